#include "io/Causes.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Spoken.h"
#include "text/Terminal.h"
#include "text/decide/DiagramText.h"
#include "text/decide/VerdictText.h"
#include "text/decide/WalkText.h"

#include <QTest>

using namespace shardwise;
using test::decision;

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void columnsLineUpInChinese()
    {
        QCOMPARE(text::columns({{"显存", "a"}, {"abcd", "b"}}), QStringList({"  显存  a", "  abcd  b"}));
    }

    void formatsNumbers()
    {
        QCOMPARE(text::memory(16 * 70e9), "1,043 GiB");
        QCOMPARE(text::memory(38.5e9), "35.9 GiB");
        QCOMPARE(text::memory(80 * gibibyte), "80 GiB");
        QCOMPARE(text::memory(16e6), "0.015 GiB");
        QCOMPARE(text::parameterCount(70'553'706'496), "70.6B");
        QCOMPARE(text::parameterCount(999.9e6), "1B");
        QCOMPARE(text::exactParameterCount(7.125e9), "7.125B");
        QCOMPARE(text::gpuCount(1), "1 GPU");
        QCOMPARE(text::gpuCount(16'384), "16,384 GPUs");
    }

    void onlyNoneOrAllReadsAsZeroOrAHundredPercent()
    {
        QCOMPARE(text::percent(0), "0%");
        QCOMPARE(text::percent(0.0002), "<0.1%");
        QCOMPARE(text::percent(0.144), "14%");
        QCOMPARE(text::percent(0.9998), ">99.9%");
        QCOMPARE(text::percent(1), "100%");
    }

    void aCloseCallShowsItsDifference()
    {
        QCOMPARE(text::gibibytesCompared(56.004 * gibibyte, 56 * gibibyte),
                 (std::pair<QString, QString>("56.004", "56")));
        QCOMPARE(text::gibibytesCompared(126.3 * gibibyte, 126 * gibibyte),
                 (std::pair<QString, QString>("126.3", "126")));
    }

    void aSumClaimsEqualityOnlyWhenItsPartsAddUp()
    {
        QCOMPARE(text::stateSum(decision("13B", 8).fit()->perGpu),
                 "24.2 weights + 3.0 gradients + 18.2 optimizer = 45.4 GiB");
        VERIFY_CONTAINS(text::stateSum(decision("7B", 8).fit()->perGpu),
                        "13.0 gradients + 9.8 optimizer ≈ 35.9 GiB");
    }

    void cardsShowTheirArithmetic()
    {
        const Decision large = decision("405B", 256);
        QCOMPARE(text::wordCheck(large, WalkQuestion::FitsOneGpu).arithmetic, "405B parameters × 16 bytes");
        QCOMPARE(text::wordCheck(large, WalkQuestion::ZeroShardsIt).arithmetic,
                 "ZeRO-2: 754 + 5,281 ÷ 256 GPUs");
        QCOMPARE(text::wordCheck(large, WalkQuestion::WeightsFitGroup).arithmetic,
                 "754 GiB ÷ 8 GPUs on NVLink");
        QCOMPARE(text::wordCheck(decision("7B", 8), WalkQuestion::WeightsFitGroup).arithmetic,
                 "Question 2 settled it");
    }

    void aHeadlineLeavesOutAxesOfDegreeOne()
    {
        QCOMPARE(text::headline(decision("405B", 256)), "TP + PP + DP");
        QCOMPARE(text::headline(decision("70B", 64, "A100-80GB-PCIe")), "PP + DP");
        QCOMPARE(text::headline(decision("405B", 112)), "TP + PP");
    }

    void theVerdictSaysWhatToBeCarefulOf()
    {
        VERIFY_CONTAINS(text::spokenVerdict(decision("80B", 24)), "last resort");
        QCOMPARE(text::wordCheck(decision("80B", 24), WalkQuestion::ZeroShardsIt).remark,
                 "Only stage 3 fits, over slow links");
        VERIFY_CONTAINS(text::spokenVerdict(decision("mixtral-8x7b", 64)), "expert parallelism");
        VERIFY_CONTAINS(text::spokenVerdict(decision("405B", 113)), "do not divide into 113 equal stages");
        VERIFY_CONTAINS(text::spokenVerdict(decision("70B", 252)), "TP 8 would not divide the 252 GPUs");
        QVERIFY(text::cautions(decision("70B", 256)).isEmpty());
    }

    void theVerdictSaysWhatItsLayoutNeeds()
    {
        const QString spoken = text::spokenVerdict(decision("405B", 256, "H100"));
        VERIFY_CONTAINS(spoken, "Result: TP 8 by PP 8 by DP 4 with ZeRO-1, full recompute.");
        VERIFY_CONTAINS(spoken, "only with full recompute, which makes a step 36% longer");
        QVERIFY(!text::explanation(decision("7B", 8)).contains("recompute"));
        VERIFY_CONTAINS(text::assumptions(decision("70B", 64)),
                        "Assumed: a typical shape and the usual wiring.");
    }

    void aStageThreeThatWasPassedOverIsNamedWithItsCost()
    {
        const Decision passedOver = decision("70B", 64);
        VERIFY_CONTAINS(text::explanation(passedOver),
                        "ZeRO-3 alone (FSDP) would fit with recompute, but its weights cross the network, "
                        "for 6% overhead. It would be 12% slower.");
        QCOMPARE(text::wordCheck(passedOver, WalkQuestion::ZeroShardsIt).remark,
                 "Stage 3 fits, over slow links: 6% overhead");
        VERIFY_CONTAINS(text::explanation(decision("70B", 83)), "ZeRO-3 alone (FSDP) would fit");
        VERIFY_CONTAINS(text::explanation(decision("405B", 8192)),
                        "It needs a larger batch, of 8,192 sequences.");
        QVERIFY(!decision("70B", 8).stageThree && !decision("13B", 8).stageThree);
    }

    void aShortfallSaysItsCauseAndTheWayOut()
    {
        VERIFY_CONTAINS(text::explanation(decision("70B", 8)), "By this rule it needs 24 GPUs.");
        VERIFY_CONTAINS(text::spokenVerdict(decision("70B", 8)),
                        "BF16 training of all weights. Plan tries cheaper ways first");
        VERIFY_CONTAINS(text::explanation(decision("70B", 83)), "83 GPUs divide badly");
        VERIFY_CONTAINS(text::explanation(decision("10T", 8, "RTX4090")), "No count up to 1,048,576 GPUs");
    }

    void unitsAndRangesAreSpokenInWords()
    {
        QCOMPARE(text::spoken("GPUs 0–3 hold 8 KiB, 1 KiB and 1,024–2,048 MiB for tokens A–D."),
                 "GPUs 0 to 3 hold 8 kibibytes, 1 kibibyte and 1,024 to 2,048 mebibytes for tokens A to D.");
        QCOMPARE(text::spoken("H100-80GB – all-to-all"), "H100-80GB – all-to-all");
    }

    void aUsersTextStaysText()
    {
        QCOMPARE(text::describe({.source = "%2\x1b[31m\n.json", .cause = io::cause::missing("%1")}),
                 "%2 [31m .json: \"%1\" is missing or empty.");
    }
};

const test::Suite<WordingTest> wordingSuite;
#include "WordingTest.moc"
