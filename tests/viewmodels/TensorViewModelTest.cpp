#include "viewmodels/tensor/TensorViewModel.h"
#include "support/Suite.h"
#include "support/WholeSession.h"
#include "text/Language.h"
#include "viewmodels/tensor/RingViewModel.h"

#include <QAbstractItemModelTester>
#include <QTest>

#include <span>

using namespace shardwise;

class TensorViewModelTest : public QObject {
    Q_OBJECT

    struct Shown : test::WholeSession {
        Shown() { session.director()->setScreen("tensor"); }

        [[nodiscard]] QList<int> litIn(const CellTable* table) const
        {
            QList<int> lit;
            for (int index = 0; index < table->cellCount(); ++index) {
                if (table->toneAt(index) == CellTable::Lit)
                    lit << index;
            }
            return lit;
        }

        Scenario& scenario = *session.scenario();
        Announcer& announcer = *session.announcer();
        PassTables& tables = *pass.tables();
        TensorViewModel& tensor = *session.tensor();
        Asker& asker = *tensor.quiz()->asker();
    };

private slots:
    void initTestCase() { text::installLanguage(); }

    void aCellLightsItsSourcesAndSpellsItsSum()
    {
        Shown screen;
        const QAbstractItemModelTester tester(screen.tables.w());
        screen.pass.setPhase(PassPlayer::Done);
        screen.tables.focus(screen.tables.partials(), 1);
        QCOMPARE(screen.litIn(screen.tables.w()), (QList{2, 3}));
        QCOMPARE(screen.litIn(screen.tables.x()), (QList{2, 3}));
        QCOMPARE(screen.tables.equation().simplified(), "GPU 1, row 0 = −1 × 1 + 2 × 2 = 3");
        QCOMPARE(screen.tables.partials()->speechAt(1),
                 "Row 0, on GPU 1: 3. It is −1 times 1, plus 2 times 2.");

        screen.tables.focus(screen.tables.y(), 0);
        QCOMPARE(screen.litIn(screen.tables.partials()), (QList{0, 1, 2, 3}));
        QCOMPARE(screen.tables.equation().simplified(),
                 "Y[0] = [3 × (−2) + 4 × 1] + [−1 × 1 + 2 × 2] + [−2 × 1 + (−1) × 2] + [4 × 2 + 2 × 1] "
                 "= −2 + 3 + (−4) + 10 = 7");
        screen.pass.setColumns(20);
    }

    void aResultAppearsOnlyOnceItIsComputed()
    {
        Shown screen;
        screen.pass.setOneAtATime(true);
        screen.pass.player()->stepForward();
        QCOMPARE(screen.announcer.caption(),
                 "Compute. GPU 0 multiplies columns 0 to 1 of W by its slice of x.");
        QCOMPARE(screen.tables.partials()->textAt(0), "−2");
        QCOMPARE(screen.tables.partials()->textAt(1), "");
        QCOMPARE(screen.tables.y()->speechAt(0), "Row 0: not computed yet.");
    }

    void aRefusedShapeSaysWhyAndChangesNothing()
    {
        Shown screen;
        screen.pass.setPhase(PassPlayer::Done);
        screen.pass.choose(TensorPass::ColumnCount, "3");
        QCOMPARE(screen.announcer.caption(),
                 "Not changed: 4 GPUs cannot share 3 columns: each needs at least one.");
        screen.pass.choose(TensorPass::RowCount, "65");
        QCOMPARE(screen.pass.problem(), "Rows: give a whole number from 1 to 64, not \"65\".");
        QCOMPARE(screen.pass.phase(), PassPlayer::Done);
        QVERIFY(!screen.tensor.canUndo());

        screen.pass.choose(TensorPass::ColumnCount, " 10");
        QCOMPARE(screen.announcer.caption(), "W is 8 × 10, on 4 GPUs with 2 columns each and 4 on the last.");
        QCOMPARE(screen.pass.phase(), PassPlayer::Idle);
        QCOMPARE(screen.pass.problem(), "");
    }

    void editsShapesAndReshufflesUndoAndRedo()
    {
        Shown screen;
        const TensorSetup start = screen.pass.setup();
        screen.tables.focus(screen.tables.w(), 0);
        QVERIFY(screen.pass.type("9") && screen.pass.type("-") && !screen.pass.type("a"));
        screen.pass.nudge(-1);
        QCOMPARE(screen.pass.numbers().partials[0][0], 22);
        screen.pass.chooseSplit(TensorPass::Rows);
        QCOMPARE(screen.tables.w()->textAt(0), "−9");
        screen.pass.reshuffle();
        const TensorSetup end = screen.pass.setup();

        int steps = 0;
        for (; screen.tensor.canUndo(); ++steps)
            screen.tensor.undo();
        QCOMPARE(steps, 4);
        QVERIFY(screen.pass.setup() == start);
        while (screen.tensor.canRedo())
            screen.tensor.redo();
        QVERIFY(screen.pass.setup() == end);
    }

    void aPredictionIsHiddenThenMarkedThenPlayed()
    {
        Shown screen;
        screen.tensor.setMode(TensorViewModel::Predict);
        QCOMPARE(screen.tables.w()->shardCount(), 1);
        screen.asker.check({});
        QCOMPARE(screen.asker.problem(), "Choose an answer first.");
        screen.asker.choose(static_cast<int>(screen.asker.options().indexOf("8 rows × 2 columns")));
        screen.asker.check({});
        QCOMPARE(screen.asker.outcome(), Asker::Right);
        QCOMPARE(screen.tables.w()->shardCount(), 4);
        QVERIFY(screen.pass.playing());

        screen.tensor.quiz()->next();
        QVERIFY(!screen.pass.playing());
        screen.asker.check("many");
        QCOMPARE(screen.asker.outcome(), Asker::Open);
        screen.asker.check("−999");
        QCOMPARE(screen.asker.outcome(), Asker::Wrong);
        QVERIFY(screen.announcer.caption().contains("Multiply pair by pair"));

        screen.tensor.quiz()->next();
        QVERIFY(!screen.pass.phaseNames().contains("All-reduce"));
    }

    void aChallengeIsScoredAndGivesTheFigureBack()
    {
        Shown screen;
        screen.pass.setRows(5);
        const TensorSetup own = screen.pass.setup();
        screen.tensor.setMode(TensorViewModel::Challenge);
        screen.tensor.chooseRound("42");
        const auto round = challengeRound(42, screen.tensor.scaling()->scalings());
        screen.asker.showAnswer();
        for (const TensorQuestion& question : std::span(round).subspan(1)) {
            screen.tensor.quiz()->next();
            screen.asker.choose(question.answer);
            screen.asker.check(QString::number(question.answer));
        }
        QCOMPARE(screen.tensor.quiz()->score(), "The round is over: 4 of 5 right.");
        screen.tensor.quiz()->next();
        QCOMPARE(screen.tensor.roundSeed(), 43);

        screen.tensor.setMode(TensorViewModel::Explore);
        QVERIFY(screen.pass.setup() == own);
        screen.tensor.undo();
        QCOMPARE(screen.pass.rows(), 8);
    }

    void theRingEndsWithYOnEveryGpu()
    {
        Shown screen;
        RingViewModel& ring = *screen.pass.ring();
        screen.pass.openRing();
        ring.goToStep(3);
        QCOMPARE(ring.title(), "Reduce-scatter, step 3 of 6");
        ring.goToStep(12);
        QCOMPARE(ring.bytesSent(), QStringList(4, "24"));
        for (int gpu = 0; gpu < 4; ++gpu)
            QCOMPARE(ring.buffers()->textAt(gpu), "7");
    }

    void theTimingFollowsTheScenario()
    {
        Shown screen;
        ScalingViewModel& scaling = *screen.tensor.scaling();
        QCOMPARE(scaling.links(), (QStringList{"NVLink", "PCIe", "Network"}));
        scaling.setLinkIndex(2);
        screen.scenario.setGpu("L40S-48GB");
        screen.scenario.setModel("1B");
        QCOMPARE(scaling.links().value(scaling.linkIndex()), "Network");
        QCOMPARE(scaling.verdict(),
                 "It is fastest on 1 GPU: more make it slower. The network's speed is assumed.");
    }
};

const test::Suite<TensorViewModelTest> tensorViewModelSuite;
#include "TensorViewModelTest.moc"
