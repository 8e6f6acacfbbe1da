#include "core/plan/Remedies.h"
#include "core/plan/Scaling.h"
#include "core/plan/Validity.h"
#include "support/Samples.h"
#include "text/plan/LayoutErrorText.h"

#include <QTest>

using namespace shardwise;

namespace {

Pins pinned(std::initializer_list<std::pair<Setting, int>> values)
{
    Pins pins;
    for (const auto& [setting, value] : values)
        pins[setting] = value;
    return pins;
}

/// Counts through every value of every setting, and knows nothing of how the search walks them.
std::optional<Seconds> fastestByBruteForce(const CostModel& costs, std::optional<Framework> framework)
{
    const int gpus = costs.hardware().gpus;
    const int layers = costs.model().shape.layers();
    const std::array most{
        gpus, gpus, gpus, costs.model().shape.hasExperts() ? gpus : 1, costs.job().globalBatch, layers / 2,
        3,    2,    1};
    std::optional<Seconds> fastest;
    LayoutSettings settings{.sequenceParallel = false};
    for (std::size_t digit = 0; digit < most.size();) {
        if (const auto layout = layoutFor(costs, settings)) {
            const Estimate estimate = costs.estimate(*layout);
            const int chunks = layout->virtualStages();
            const bool evenRounds = chunks == 1
                                    || (divideRoundingUp(layers, layout->pp()) % chunks == 0
                                        && estimate.microBatches % layout->pp() == 0);
            const bool hasFolder =
                framework != Framework::DeepSpeed || (layout->pp() == 1 && layout->ep() == 1);
            if (estimate.fits() && evenRounds && hasFolder
                && (layout->pp() == 1 || layout->zero() <= ZeroStage::Optimizer
                    || framework == Framework::Torchtitan)
                && !(framework && objectionOf(*framework, costs, *layout)))
                fastest = std::min(estimate.step.total(), fastest.value_or(estimate.step.total()));
        }
        for (digit = 0; digit < most.size(); ++digit) {
            const Setting setting = allSettings.at(digit);
            const int next = valueOf(settings, setting) + 1;
            settings =
                with(settings, setting, next <= most.at(digit) ? next : qRound(allowedValues(setting).least));
            if (next <= most.at(digit))
                break;
        }
    }
    return fastest;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void theBestIsThatOfBruteForce_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<int>("gpus");
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<int>("batch");
        QTest::addRow("roomy") << "GPT-2" << 4 << "H100-80GB" << 8;
        QTest::addRow("cramped") << "Llama 3 8B" << 8 << "RTX4090" << 8;
        QTest::addRow("six") << "Llama 3.2 1B" << 6 << "L40S" << 6;
        QTest::addRow("experts") << "Qwen3 30B-A3B" << 4 << "B200" << 4;
    }

    void theBestIsThatOfBruteForce()
    {
        QFETCH(const QString, model);
        QFETCH(const int, gpus);
        QFETCH(const QString, gpu);
        QFETCH(const int, batch);
        const CostModel costs = test::costs(model, gpus, {.sequenceLength = 3072, .globalBatch = batch}, gpu);
        for (const auto framework :
             {std::optional<Framework>(), {Framework::DeepSpeed}, {Framework::Torchtitan}}) {
            if (framework && objectionOf(*framework, costs))
                continue;
            const Ranking ranking = search(costs, {.framework = framework});
            QVERIFY(ranking.fitting > 0);
            QCOMPARE(ranking.fastest.front().step.total(), fastestByBruteForce(costs, framework).value());
        }
    }

    void twinsAreFoldedAndNoneIsLost()
    {
        const Ranking ranking = search(test::costs("Llama 3 70B", 128), {}, 1'000'000);
        std::int64_t counted = 0;
        for (int place = 0; const Contender& contender : ranking.contenders) {
            QCOMPARE(ranking.placeOf(contender.estimate.layout), place++);
            if (contender.estimate.layout != ranking.recommended->layout)
                counted += 1 + contender.twins;
        }
        // The recommended layout is a twin of the first, and has a row besides.
        QCOMPARE(counted, ranking.fitting);
        QCOMPARE(std::ssize(ranking.fastest), ranking.fitting);
        QVERIFY(std::ranges::is_sorted(ranking.fastest, {},
                                       [](const Estimate& each) { return each.step.total(); }));
        QCOMPARE(search(test::costs("Llama 3 70B", 128), {}, 7).fastest.back().layout,
                 ranking.fastest[6].layout);
    }

    void everyPinHolds()
    {
        const CostModel costs = test::costs("Mixtral 8x7B", 64);
        for (const Setting setting : allSettings) {
            const int value = setting == Setting::SequenceParallel ? 0 : 2;
            const Ranking ranking = search(costs, pinned({{setting, value}}), 50);
            QCOMPARE(ranking.fastest.size(), 50U);
            for (const Estimate& estimate : ranking.fastest)
                QCOMPARE(valueOf(estimate.layout.settings(), setting), value);
        }
    }

    void anImpossibleLayoutIsRefusedWithItsNumbers()
    {
        const auto refusal = [](const char* model, int gpus, LayoutSettings settings) {
            return text::causeOf(layoutFor(test::costs(model, gpus), settings).error());
        };
        QCOMPARE(refusal("Qwen2.5 7B", 8, {.tp = 8}), "28 heads do not divide by TP 8.");
        QCOMPARE(refusal("7B", 8, {.tp = 2, .pp = 8}), "TP 2 × PP 8 needs 16 GPUs, not 8.");
        QCOMPARE(refusal("7B", 8, {.pp = 3}), "8 GPUs do not divide into replicas of 3 (PP 3).");
        QCOMPARE(refusal("Qwen2.5 7B", 7, {.tp = 7}), "4 KV heads neither divide by TP 7 nor divide it.");
        QCOMPARE(refusal("GPT-2", 16, {.pp = 16}), "12 layers are too few for PP 16.");
        QCOMPARE(refusal("7B", 8, {.ep = 2}), "EP 2 needs experts, and this model has none.");
        QCOMPARE(refusal("Mixtral 8x7B", 16, {.ep = 16}), "8 experts do not divide by EP 16.");
        QCOMPARE(refusal("Mixtral 8x7B", 8, {.pp = 2, .ep = 8}), "EP 8 does not divide a stage's 4 GPUs.");
        VERIFY_CONTAINS(refusal("7B", 8, {.microBatch = 3}), "DP 8 × micro-batch 3. Use a multiple of 24.");
        VERIFY_CONTAINS(refusal("7B", 8, {.tp = mostGpus, .pp = mostGpus, .cp = mostGpus}), "GPUs, not 8.");
    }

    void pinsThatLeaveNothingAreExplained()
    {
        const CostModel costs = test::costs("Qwen2.5 7B", 8);
        const auto why = [&](const Pins& pins) {
            return search(costs, pins).estimated == 0 ? text::causeOf(whyNoLayout(costs, pins)) : QString();
        };
        QCOMPARE(why(pinned({{Setting::Tp, 8}})), "28 heads do not divide by TP 8.");
        VERIFY_CONTAINS(why(pinned({{Setting::Pp, 1}, {Setting::VirtualStages, 2}})), "need a PP above 1");
        VERIFY_CONTAINS(why(pinned({{Setting::Zero, 3}, {Setting::VirtualStages, 2}})), "need PP 1");
        QCOMPARE(
            why({.values = pinned({{Setting::VirtualStages, 2}}).values, .framework = Framework::DeepSpeed}),
            "DeepSpeed has no interleaved schedule.");
    }

    void whatWouldHelpDoesHelp()
    {
        const Job job{.sequenceLength = 262'144, .globalBatch = 64};
        const CostModel costs = test::costs("Llama 3 8B", 8, job);
        const Pins pins = pinned({{Setting::Recompute, 0}});
        QCOMPARE(search(costs, pins).fitting, 0);

        const PlanInputs inputs{.sequenceLength = job.sequenceLength,
                                .globalBatch = job.globalBatch,
                                .pins = pins,
                                .textbook = true};
        const Remedies remedies = remediesFor(planFor(costs.model(), costs.hardware(), inputs), inputs);
        QCOMPARE(remedies.unpinning, std::vector{Setting::Recompute});
        const auto fits = [&](int gpus, int length) {
            return search(test::costs("Llama 3 8B", gpus, {length, job.globalBatch}), pins).surelyFits();
        };
        const int gpus = remedies.with(Lever::MoreGpus)->gpus;
        const int length = remedies.with(Lever::ShorterSequence)->inputs.sequenceLength.value();
        QVERIFY(fits(gpus, job.sequenceLength) && !fits(gpus - 8, job.sequenceLength));
        QVERIFY(fits(8, length) && !fits(8, 2 * length));
    }

    void aSearchPastTheLimitIsRefusedUntilItIsNarrowed()
    {
        const CostModel costs = test::costs("DeepSeek-V3", 483'840, {5040, 122'522'400});
        QCOMPARE(search(costs, {}).estimated, 0);
        VERIFY_CONTAINS(text::causeOf(whyNoLayout(costs, {})), "the limit is 50,000,000");
        QVERIFY(search(costs, pinned({{Setting::MicroBatch, 1}, {Setting::Cp, 1}})).estimated > 0);
    }

    void aWatcherSeesProgressAndCanStop()
    {
        const CostModel costs = test::costs("Llama 3 70B", 64);
        double last = -1;
        const Ranking stopped = search(costs, {}, 1, [&](double done) {
            last = done > last ? done : 2;
            return done < 0.25;
        });
        QVERIFY(last >= 0.25 && last < 0.3);
        QVERIFY(stopped.estimated > 0 && stopped.estimated < search(costs, {}).estimated);
    }

    void scalingOutDoublesTheGpus()
    {
        const std::vector<ScalingPoint> points = scaleOut(test::costs("Llama 3 70B", 64), {});
        QCOMPARE(points.size(), 6U);
        QVERIFY(points.front().gpus == 8 && !points.front().best);
        QVERIFY(points[5].tokensPerSecond > 1.5 * points[4].tokensPerSecond);
    }

    void theDefaultBatchSuitsAnyGpuCount()
    {
        const ModelShape shape = modelOfSize(7e9).shape;
        QCOMPARE(PlanInputs().jobFor(shape, 256), Job());
        QCOMPARE(PlanInputs().jobFor(shape, 24).globalBatch, 768);
        QCOMPARE(PlanInputs().jobFor(shape, 16'384).globalBatch, 2048);
        QCOMPARE(PlanInputs().jobFor(test::costs("GPT-2", 1).model().shape, 1).sequenceLength, 1024);
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "SearchTest.moc"
