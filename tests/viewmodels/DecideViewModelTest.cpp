#include "viewmodels/decide/DecideViewModel.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;

namespace {

struct Rig {
    Announcer announcer;
    DecideViewModel decide;

    Rig()
    {
        decide.setAnnouncer(&announcer);
        decide.setModel("7B");
        decide.setGpuCount(8);
        decide.setGpuType("A100-80GB");
    }

    QVariantList ofCards(WalkCards::Role role)
    {
        QVariantList values;
        for (int row = 0; row < decide.cards()->rowCount(); ++row)
            values << decide.cards()->index(row).data(role);
        return values;
    }
};

} // namespace

class DecideViewModelTest : public QObject {
    Q_OBJECT

private slots:
    void saysHowMuchQuickerPlanIsAndForgetsItAfterAChange()
    {
        Rig rig;
        rig.decide.setModel("405B");
        rig.decide.setGpuCount(256);
        rig.decide.setGpuType("H100-80GB");
        rig.decide.evaluate();
        QVERIFY(QTest::qWaitFor([&rig] { return !rig.decide.lead().isEmpty(); }, 60'000));
        VERIFY_CONTAINS(rig.decide.lead(),
                        "In Megatron-LM, 1T tokens take 269 days with this one and 195 days");
        rig.decide.setGpuCount(8);
        QCOMPARE(rig.decide.lead(), "");
    }

    void saysWhatIsMissing()
    {
        DecideViewModel decide;
        decide.setGpuCount(8);
        decide.evaluate();
        QCOMPARE(decide.missing(), "Choose a model size and a GPU type first.");
        QCOMPARE(decide.stepper()->phase(), WalkStepper::Idle);
    }

    void summarisesTheMemory()
    {
        const MemorySummary memory = Rig().decide.memory();
        QCOMPARE((QStringList{memory.total, memory.gpuMemory, memory.usableMemory}),
                 (QStringList{"104", "80 GiB", "56 GiB"}));
    }

    void cardsRevealTheWalkStepByStep()
    {
        Rig rig;
        const QAbstractItemModelTester tester(rig.decide.cards());
        using enum WalkCards::Status;
        rig.decide.stepper()->stepForward();
        QCOMPARE(rig.ofCards(WalkCards::StatusRole), (QVariantList{Checking, Waiting, Waiting}));
        QCOMPARE(rig.ofCards(WalkCards::NeedRole), (QVariantList{"", "", ""}));
        rig.decide.stepper()->stepForward();
        QCOMPARE(rig.ofCards(WalkCards::StatusRole), (QVariantList{No, Checking, Waiting}));
        rig.decide.stepper()->stepForward();
        QCOMPARE(rig.ofCards(WalkCards::StatusRole), (QVariantList{No, Yes, Skipped}));
        QCOMPARE(rig.ofCards(WalkCards::NeedRole), (QVariantList{"104 GiB", "35.9 GiB", ""}));
    }

    void anyChangedChoiceReturnsToIdle()
    {
        Rig rig;
        DecideViewModel& decide = rig.decide;
        for (ChoiceStrip* strip : {decide.modelStrip(), decide.gpuCountStrip(), decide.gpuTypeStrip()}) {
            decide.evaluate();
            strip->choose(strip->currentIndex());
            QCOMPARE(decide.stepper()->phase(), WalkStepper::Deciding);
            strip->choose(0);
            QCOMPARE(decide.stepper()->phase(), WalkStepper::Idle);
        }
    }

    void aWalkByHandIsToldInFullSentences()
    {
        Rig rig;
        rig.decide.stepper()->stepForward();
        rig.decide.stepper()->stepForward();
        QCOMPARE(rig.announcer.caption(),
                 "No. 7B parameters at 16 bytes each take 104 GiB, more than the usable 56. "
                 "Question 2 of 3: Can ZeRO shard it?");
    }

    void aRefusedChoiceChangesNothing()
    {
        Rig rig;
        rig.decide.stepper()->stepForward();
        QVERIFY(!rig.decide.scenario()->openModel(QUrl::fromLocalFile("/nowhere/config.json")));
        VERIFY_CONTAINS(rig.announcer.caption(), "/nowhere/config.json: there is no such file");
        QCOMPARE(rig.decide.model(), "7B");
        QCOMPARE(rig.decide.stepper()->phase(), WalkStepper::Deciding);
    }

    void anImportedModelOutlivesItsFileAndTheNextChoice()
    {
        Rig rig;
        ChoiceStrip& strip = *rig.decide.modelStrip();
        {
            const QTemporaryDir folder;
            rig.decide.setModel(
                test::writeFile(folder, "toy.json", test::readFile(test::fixture("toy-llama.json"))));
        }
        strip.choose(0);
        QCOMPARE(strip.labels().constLast(), "toy");
        strip.choose(5);
        QCOMPARE(rig.decide.scenario()->model().value_or(Model()).parameters, test::toyLlamaParameters);
    }

    void anotherSpellingSelectsTheSameChip()
    {
        Rig rig;
        rig.decide.setModel("70e9");
        QCOMPARE(rig.decide.modelStrip()->currentIndex(), 3);
        QCOMPARE(rig.decide.modelStrip()->labels().size(), 5);
    }

    void takesTheCountThatFits()
    {
        Rig rig;
        rig.decide.setModel("70B");
        QCOMPARE(rig.decide.verdict().fittingCounts, QList{24});
        rig.decide.takeGpuCount(24);
        QVERIFY(rig.decide.verdict().fits);
        QCOMPARE(rig.decide.stepper()->phase(), WalkStepper::Deciding);
    }

    void twoViewsShareAScenarioAndSurviveIt()
    {
        DecideViewModel one;
        DecideViewModel other;
        {
            Scenario shared;
            one.setScenario(&shared);
            other.setScenario(&shared);
            one.setGpuCount(64);
            QCOMPARE(other.gpuCount(), 64);
        }
        QCOMPARE(other.gpuCount(), 0);
    }
};

const test::Suite<DecideViewModelTest> decideViewModelSuite;
#include "DecideViewModelTest.moc"
