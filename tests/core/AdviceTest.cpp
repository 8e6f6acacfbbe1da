#include "core/decide/Decide.h"
#include "core/plan/Nearest.h"
#include "core/plan/Remedies.h"
#include "core/plan/Validity.h"
#include "io/frameworks/Frameworks.h"
#include "io/model/ModelSource.h"
#include "io/settings/PlanSettings.h"
#include "support/RandomJobs.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/Format.h"
#include "text/decide/VerdictText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"
#include "text/plan/PlanText.h"

#include <QTest>

using namespace shardwise;
using test::Request;

namespace {

Ranking rankingOf(const Request& request)
{
    return planFor(io::frameworks(), request.model, request.hardware, request.inputs).ranking;
}

Remedies remediesOf(const Request& request)
{
    return remediesFor(io::frameworks(),
                       planFor(io::frameworks(), request.model, request.hardware, request.inputs),
                       request.inputs);
}

/// The request as it stands after each of the remedies.
std::vector<Request> followed(const Request& request, const Remedies& remedies)
{
    std::vector<Request> all;
    const auto next = [&]() -> Request& { return all.emplace_back(request); };
    for (const Remedy& remedy : remedies.cheapestFirst) {
        next().inputs = remedy.inputs;
        all.back().hardware.gpus = remedy.gpus;
    }
    for (const Setting setting : remedies.unpinning)
        next().inputs.pins[setting].reset();
    if (remedies.unpinningAll)
        next().inputs.pins.values = {};
    if (remedies.anyFramework)
        io::frameworkSetting(next().inputs).value.set(io::frameworks().size());
    for (const Framework framework : remedies.frameworks)
        next().inputs.pins.framework = framework;
    return all;
}

bool fitsAs(const CostModel& costs, const LayoutSettings& settings)
{
    const auto layout = layoutFor(costs, settings);
    return layout && costs.estimate(*layout).fits();
}

} // namespace

/// Whatever the app advises is followed here, as a user would follow it.
class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void everyVerdictOfDecidesChipsRuns()
    {
        int strategies = 0;
        int recomputing = 0;
        for (const char* model : {"1B", "7B", "13B", "70B", "405B"}) {
            for (const int gpus : {1, 4, 8, 64, 256, 1024}) {
                for (const char* gpu : {"A100-40GB", "A100-80GB", "H100-80GB"}) {
                    const Decision decision = test::decision(model, gpus, gpu);
                    if (decision.fit() == nullptr)
                        continue;
                    const FitCheck& fitCheck = decision.fit()->fitCheck;
                    const CostModel costs(decision.model, decision.hardware, fitCheck.job);
                    const Layout& layout = fitCheck.estimate.layout;
                    QVERIFY(fitCheck.runs() && fitsAs(costs, layout.settings()));
                    QCOMPARE(layout.recompute() == Recompute::None,
                             fitsAs(costs, decision.fit()->layout.settings()));
                    QCOMPARE(fitCheck.estimate.step.total(), costs.estimate(layout).step.total());
                    ++strategies;
                    recomputing += layout.recompute() == Recompute::Full ? 1 : 0;
                }
            }
        }
        QCOMPARE(std::pair(strategies, recomputing), std::pair(62, 25));
    }

    void aVerdictRunsInPlanOrSaysThatItDoesNot()
    {
        SeededRandom random(1);
        for (int round = 0; round < 2000; ++round) {
            Request request = test::randomRequest(random);
            const Decision decision = decide(request.model, request.hardware);
            if (decision.fit() == nullptr)
                continue;
            const FitCheck& fitCheck = decision.fit()->fitCheck;
            request.inputs = request.inputs.asking(fitCheck.job, request.model.shape, request.hardware.gpus);
            QCOMPARE(request.costs().job(), fitCheck.job);
            QCOMPARE(fitsAs(request.costs(), fitCheck.estimate.layout.settings()), fitCheck.runs());
            QVERIFY2(fitCheck.runs() || text::cautions(decision).value(0).contains("Plan searches"),
                     request.name());
            QVERIFY(text::jobWarnings(request.costs()).isEmpty());
        }
    }

    void aVerdictOwnsUpToKvHeadsThatItsTpCannotShare()
    {
        Model model = modelOfSize(70e9);
        model.shape.kinds.front().parts.front() =
            Attention{.heads = 40, .keyValueHeads = 10, .headSize = 128};
        const Decision decision = decide(model, test::hardware(64, "H100"));
        QVERIFY(!decision.fit()->fitCheck.runs());
        VERIFY_CONTAINS(text::cautions(decision).value(0), "10 KV heads neither divide by TP 8");
    }

    void theRulesTpSharesOutExpertsToo()
    {
        const Decision decision = test::decision("Qwen3 30B-A3B", 64, "H100");
        const Fit& fit = *decision.fit();
        QVERIFY(fit.fitCheck.runs() && fit.fitCheck.toRun().ep() == fit.layout.tp());
        QVERIFY(std::abs((fit.fitCheck.estimate.memory.state.total() / fit.perGpu.total()) - 1) < 0.05);
        VERIFY_CONTAINS(text::explanation(decision), "as EP 8.");
    }

    void aCountThatTheRuleNamesRunsOrIsCalledDoubtful()
    {
        SeededRandom random(6);
        int doubtful = 0;
        for (int round = 0; round < 500; ++round) {
            Request request = test::randomRequest(random);
            const Decision decision = decide(request.model, request.hardware);
            if (decision.fit() != nullptr || !decision.shortfall()->minimumGpus)
                continue;
            request.hardware.gpus = *decision.shortfall()->minimumGpus;
            const bool warned =
                text::cautions(decision).join(' ').contains("On " + text::gpuCount(request.hardware.gpus));
            QCOMPARE(decide(request.model, request.hardware).fit()->fitCheck.runs(), !warned);
            doubtful += warned ? 1 : 0;
        }
        QVERIFY(doubtful > 0);
    }

    void everyRemedyFitsWhenFollowed()
    {
        SeededRandom random(2);
        int remedies = 0;
        for (int round = 0; round < 400; ++round) {
            const Request request = test::randomRequest(random);
            if (const Ranking ranking = rankingOf(request); ranking.estimated == 0 || ranking.surelyFits())
                continue;
            for (const Request& next : followed(request, remediesOf(request))) {
                QVERIFY2(rankingOf(next).surelyFits(), request.name() + " → " + next.name());
                const auto framework = next.inputs.pins.framework;
                QVERIFY(!framework || framework == request.inputs.pins.framework
                        || !objectionOf(*framework, next.costs()));
                ++remedies;
            }
        }
        QVERIFY2(remedies > 100, QByteArray::number(remedies));
    }

    void aRemedyIsTriedWithTheBatchThatItBrings()
    {
        const Request request{
            .model = modelOfSize(175e9),
            .hardware = test::hardware(40, "H200"),
            .inputs = {.sequenceLength = 131'072, .pins = {.framework = test::framework("megatron")}}};
        const std::vector<Request> all = followed(request, remediesOf(request));
        QVERIFY(std::ranges::any_of(all, [&](const Request& next) {
            return next.costs().job().globalBatch != request.costs().job().globalBatch;
        }));
        for (const Request& next : all)
            QVERIFY2(rankingOf(next).fitting > 0, next.name());
    }

    void aRefusalBlamesNoDegreeThatWasNotPinned()
    {
        SeededRandom random(3);
        int refusals = 0;
        for (int round = 0; round < 1000; ++round) {
            const Request request = test::randomRequest(random);
            const Pins& pins = request.inputs.pins;
            if (rankingOf(request).estimated > 0)
                continue;
            const fault::BadLayout fault = whyNoLayout(request.costs(), pins);
            const QString cause = text::causeOf(fault);
            for (const Setting axis : {Setting::Tp, Setting::Cp, Setting::Ep})
                QVERIFY2(pins[axis] || !cause.contains(QRegularExpression(text::settingName(axis) + " \\d")),
                         request.name() + ": " + cause.toUtf8());
            QVERIFY2(fault.kind != fault::BadLayout::Kind::LeftOutPair || pins[Setting::Zero] >= 2,
                     request.name());
            if (fault.kind == fault::BadLayout::Kind::Batch) {
                Request next = request;
                next.inputs.globalBatch = fault.divisor * fault.settings.microBatch * fault.leastMicroBatches;
                QVERIFY2(rankingOf(next).estimated > 0, next.name());
            }
            ++refusals;
        }
        QVERIFY2(refusals > 100, QByteArray::number(refusals));
    }

    void torchtitanPipelinesShardTheirReplicas()
    {
        Request request{.model = *io::findModel("Llama 3 70B"), .hardware = test::hardware(256, "H100")};
        request.inputs.pins[Setting::Pp] = 4;
        request.inputs.pins.framework = test::framework("torchtitan");
        const Estimate best = rankingOf(request).recommended.value();
        QVERIFY(best.layout.dp() > 1 && best.layout.zero() >= ZeroStage::Gradients);
        // Whole 32-bit gradients and their shard.
        const double parameters = request.costs().stages(best.layout)[best.fullestStage].weights.parameters;
        QCOMPARE(best.memory.state.gradients, 4 * parameters * (1 + (1.0 / best.layout.dataGroup().size)));
    }

    void theSmallestChangeFitsAndNoSingleOneIsMissed()
    {
        SeededRandom random(4);
        int fixes = 0;
        for (int round = 0; round < 600; ++round) {
            Request request = test::randomRequest(random);
            request.inputs.pins.framework.reset();
            const CostModel costs = request.costs();
            const auto layout = layoutFor(costs, request.inputs.pins.over(usualSettings({})));
            if (!layout || costs.estimate(*layout).fits())
                continue;
            const std::optional<Fix> fix = nearestThatFits(costs, *layout);
            QVERIFY2(fix || !search(costs, {}).surelyFits(), request.name());
            if (!fix)
                continue;
            QVERIFY(fitsAs(fix->costs, fix->estimate.layout.settings()));
            if (test::estimateOf(costs, with(layout->settings(), Setting::Recompute, 2)).surelyFits()) {
                const QString changes =
                    text::changesFrom(*layout, fix->estimate.layout).remove(" and sequence parallelism");
                QVERIFY2(!changes.contains(" and "), request.name() + ": " + changes.toUtf8());
            }
            ++fixes;
        }
        QVERIFY2(fixes > 50, QByteArray::number(fixes));
    }

    void roomIsWorthAHairOfSpeed()
    {
        const CostModel costs = test::costs("Llama 3 70B", 128);
        const Ranking ranking = search(costs, {});
        QVERIFY(ranking.fastest.front().tight());
        QCOMPARE(ranking.recommended->verdict, FitVerdict::Fits);
        QCOMPARE(ranking.placeOf(ranking.recommended->layout), 1);
        VERIFY_CONTAINS(
            text::whyRecommended(costs, ranking).constFirst(),
            "The same layout with 2 chunks per stage is 0.1% quicker, but has only 6.1 GiB to spare.");
    }

    void aRecommendationIsNearTheFastestAndNamesNoTwoLayoutsAlike()
    {
        const QRegularExpression subject(
            R"((?:^|\. )((?:The same layout|[TCPD]P \d|Single)[^.]*?) (?:is|has room|would be))");
        SeededRandom random(5);
        for (int round = 0; round < 400; ++round) {
            const Request request = test::randomRequest(random);
            const Ranking ranking = rankingOf(request);
            if (!ranking.recommended)
                continue;
            const Seconds step = ranking.recommended->step.total();
            QVERIFY(step <= 1.1 * ranking.fastest.front().step.total()
                    || !ranking.fastest.front().surelyFits());
            if (ranking.recommended->verdict == FitVerdict::Tight && ranking.fastestWithRoom)
                QVERIFY(ranking.fastestWithRoom->step.total() > 1.05 * step);

            const QString why =
                text::whyRecommended(request.costs().in(ranking.pins.framework), ranking).join(' ');
            QStringList names{text::layoutName(ranking.recommended->layout)};
            for (const QRegularExpressionMatch& match : subject.globalMatch(why))
                names << match.captured(1);
            QVERIFY2(names.removeDuplicates() == 0, qPrintable(why));
        }
    }

    void aRivalIsNamedWithTheSettingThatMakesItTooLarge()
    {
        const auto layout = [](LayoutSettings settings) { return Layout::create(8, settings).value(); };
        const Layout best = layout({.zero = ZeroStage::Optimizer, .microBatch = 8});
        QCOMPARE(text::nameBeside(layout({.zero = ZeroStage::Weights, .microBatch = 16}), best, {}),
                 "DP 8 with ZeRO-3 (micro-batch 16)");
        QCOMPARE(text::nameBeside(layout({.tp = 8, .microBatch = 8}), best, {}), "TP 8");
    }

    void aSequenceBeyondTheLearnedPositionsGetsAWarning()
    {
        QCOMPARE(text::jobWarnings(test::costs("GPT-2", 8, {.sequenceLength = 1025})),
                 QStringList{
                     "The model has learned positions for 1,024 tokens, so it cannot read 1,025 as it is."});
        QVERIFY(text::jobWarnings(test::costs("GPT-2", 8, {.sequenceLength = 1024})).isEmpty());
    }
};

const test::Suite<AdviceTest> adviceSuite;
#include "AdviceTest.moc"
