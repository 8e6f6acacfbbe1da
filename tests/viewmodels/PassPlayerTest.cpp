#include "viewmodels/tensor/PassPlayer.h"
#include "support/ManualClock.h"
#include "support/Suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace shardwise;
using namespace std::chrono_literals;

class PassPlayerTest : public QObject {
    Q_OBJECT

    test::ManualClock m_clock;
    std::optional<PassPlayer> m_player;

    /// "C2": the phase's initial, and the active GPU if there is one.
    [[nodiscard]] QString stop() const
    {
        const int gpu = m_player->activeGpu();
        return QString("ICAD")[m_player->phase()] + (gpu < 0 ? QString() : QString::number(gpu));
    }

    QString trail(int steps, const std::function<void()>& step)
    {
        QStringList stops;
        for (; steps > 0; --steps) {
            step();
            stops << stop();
        }
        return stops.join(' ');
    }

private slots:
    void init()
    {
        m_clock = {};
        m_player.emplace(nullptr, m_clock.alarm());
        m_player->load(3);
    }

    void stepsEitherWay_data()
    {
        QTest::addColumn<int>("gpus");
        QTest::addColumn<bool>("oneAtATime");
        QTest::addColumn<QString>("forward");
        QTest::addColumn<QString>("back");
        QTest::newRow("all at once") << 3 << false << "C A D D" << "A C I I";
        QTest::newRow("one at a time") << 3 << true << "C0 C1 C2 A D D" << "A C2 C1 C0 I I";
        QTest::newRow("one GPU") << 1 << false << "C D D" << "C I I";
    }

    void stepsEitherWay()
    {
        QFETCH(const int, gpus);
        QFETCH(const bool, oneAtATime);
        QFETCH(const QString, forward);
        QFETCH(const QString, back);
        m_player->load(gpus);
        m_player->setOneAtATime(oneAtATime);
        const int steps = static_cast<int>(forward.count(' ')) + 1;
        QCOMPARE(trail(steps, [this] { m_player->stepForward(); }), forward);
        QCOMPARE(trail(steps, [this] { m_player->stepBack(); }), back);
    }

    void playsEvery420MillisecondsAndStopsAtTheEnd()
    {
        const QSignalSpy phases(&*m_player, &PassPlayer::phaseChanged);
        const QSignalSpy playing(&*m_player, &PassPlayer::playingChanged);
        m_player->toggle();
        m_clock.advance(419ms);
        QCOMPARE(stop(), "C");
        QCOMPARE(trail(3, [this] { m_clock.advance(420ms); }), "A D D");
        QVERIFY(!m_player->playing());
        QCOMPARE(phases.size(), 3);
        QCOMPARE(playing.size(), 2);
        m_player->toggle();
        QCOMPARE(stop(), "C");
    }

    void aPauseOrAStepHoldsIt()
    {
        m_player->toggle();
        m_player->toggle();
        m_clock.advance(10s);
        QCOMPARE(stop(), "C");
        m_player->toggle();
        m_player->stepBack();
        m_clock.advance(10s);
        QCOMPARE(stop(), "C");
    }

    void aStepTakesAtLeast80Milliseconds()
    {
        m_player->setStepDuration(1);
        QCOMPARE(m_player->stepDuration(), 80);
    }

    void reducedMotionNeverAutoplays()
    {
        m_player->toggle();
        m_player->setReducedMotion(true);
        m_player->setPlaying(true);
        m_clock.advance(10s);
        QCOMPARE(stop(), "C");
        QCOMPARE(trail(3, [this] { m_player->toggle(); }), "A D I");
        QVERIFY(!m_player->playing());
    }

    void aNewShapeReturnsToIdle()
    {
        m_player->setOneAtATime(true);
        m_player->toggle();
        m_player->load(2);
        m_clock.advance(10s);
        QCOMPARE(stop(), "I");
    }

    void scrubsToTheNearestStop()
    {
        m_player->setOneAtATime(true);
        QStringList stops;
        for (const double progress : {1.0, 0.7, 0.45, 0.33, 0.2, -1.0}) {
            m_player->scrub(progress);
            stops << stop();
        }
        QCOMPARE(stops.join(' '), "D A C2 C1 C0 I");
    }

    void whatThePassLacksCannotBeSet()
    {
        m_player->load(1);
        m_player->setPhase(PassPlayer::AllReduce);
        m_player->setActiveGpu(1);
        QCOMPARE(stop(), "D");
    }

    void anActiveGpuThatIsSetStays()
    {
        m_player->setActiveGpu(2);
        QCOMPARE(trail(2, [this] { m_player->stepForward(); }), "C2 A2");
    }
};

const test::Suite<PassPlayerTest> passPlayerSuite;
#include "PassPlayerTest.moc"
