#include "viewmodels/walk/WalkStepper.h"
#include "support/ManualClock.h"
#include "support/Suite.h"

#include <QSignalSpy>
#include <QTest>

using namespace shardwise;
using namespace std::chrono_literals;

namespace {

struct StepperRig {
    test::ManualClock clock;
    WalkStepper stepper{nullptr, clock.alarm()};

    explicit StepperRig(int questions = 3) { stepper.load(questions); }
};

} // namespace

class WalkStepperTest : public QObject {
    Q_OBJECT

private slots:
    void visitsAQuestionEvery600Milliseconds()
    {
        StepperRig rig;
        auto& [clock, stepper] = rig;
        QList<WalkStepper::Phase> phases;
        QList<int> questions;
        connect(&stepper, &WalkStepper::phaseChanged, this, [&] { phases << rig.stepper.phase(); });
        connect(&stepper, &WalkStepper::activeQuestionChanged, this,
                [&] { questions << rig.stepper.activeQuestion(); });

        stepper.start();
        clock.advance(599ms);
        QCOMPARE(stepper.activeQuestion(), 0);
        clock.advance(1ms);
        QCOMPARE(stepper.activeQuestion(), 1);
        clock.advance(1200ms);
        QCOMPARE(phases, (QList{WalkStepper::Deciding, WalkStepper::Result}));
        QCOMPARE(questions, (QList{0, 1, 2, -1}));
        QCOMPARE(stepper.answeredCount(), 3);
    }

    void followsItsStepDuration()
    {
        StepperRig rig(2);
        rig.stepper.setStepDuration(100);
        rig.stepper.start();
        rig.clock.advance(200ms);
        QCOMPARE(rig.stepper.phase(), WalkStepper::Result);
    }

    void cannotStartWithoutAWalk()
    {
        StepperRig rig(0);
        rig.stepper.start();
        rig.stepper.stepForward();
        QCOMPARE(rig.stepper.phase(), WalkStepper::Idle);
    }

    void pausesAndResumes()
    {
        StepperRig rig;
        rig.stepper.toggle();
        rig.stepper.toggle();
        rig.clock.advance(10s);
        QVERIFY(rig.stepper.paused());
        QCOMPARE(rig.stepper.activeQuestion(), 0);
        rig.stepper.toggle();
        rig.clock.advance(600ms);
        QCOMPARE(rig.stepper.activeQuestion(), 1);
    }

    void stepsByHandEitherWayAndStopsAtTheEnds()
    {
        StepperRig rig(2);
        auto& [clock, stepper] = rig;
        stepper.stepBack();
        stepper.stepForward();
        clock.advance(10s);
        QCOMPARE(stepper.activeQuestion(), 0);

        for (int step = 0; step < 5; ++step)
            stepper.stepForward();
        QCOMPARE(stepper.phase(), WalkStepper::Result);
        QVERIFY(!stepper.paused());

        stepper.stepBack();
        QCOMPARE(stepper.activeQuestion(), 1);
        stepper.stepBack();
        stepper.stepBack();
        QCOMPARE(stepper.phase(), WalkStepper::Idle);
    }

    void aResetOrANewWalkEndsTheOldOne()
    {
        for (const bool reload : {false, true}) {
            StepperRig rig;
            rig.stepper.start();
            rig.clock.advance(900ms);
            const QSignalSpy phases(&rig.stepper, &WalkStepper::phaseChanged);
            if (reload)
                rig.stepper.load(1);
            else
                rig.stepper.reset();
            rig.clock.advance(10s);
            QCOMPARE(rig.stepper.phase(), WalkStepper::Idle);
            QCOMPARE(phases.size(), 1);
        }
    }

    void playsAgainFromTheResult()
    {
        StepperRig rig(1);
        rig.stepper.start();
        rig.clock.advance(600ms);
        rig.stepper.toggle();
        QCOMPARE(rig.stepper.activeQuestion(), 0);
    }
};

const test::Suite<WalkStepperTest> walkStepperSuite;
#include "WalkStepperTest.moc"
