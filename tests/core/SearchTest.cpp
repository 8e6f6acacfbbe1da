#include "core/plan/LayoutSpace.h"
#include "core/plan/Remedies.h"
#include "core/plan/Scaling.h"
#include "core/plan/Validity.h"
#include "core/search/RankedSearch.h"
#include "io/frameworks/Frameworks.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/plan/LayoutErrorText.h"

#include <QRandomGenerator>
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

void keepLeaner(std::optional<Estimate>& best, const Estimate& estimate)
{
    const bool byRam = best && estimate.shortOfRam && best->shortOfRam && estimate.hostPeak != best->hostPeak;
    if (!best || (byRam ? estimate.hostPeak < best->hostPeak : estimate.need() < best->need()))
        best = estimate;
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
                framework != test::framework("deepspeed") || (layout->pp() == 1 && layout->ep() == 1);
            if (estimate.fits() && evenRounds && hasFolder
                && (layout->pp() == 1 || layout->zero() <= ZeroStage::Optimizer
                    || framework == test::framework("torchtitan"))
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

/// Estimates every layout by itself, with no shared terms, no bounds and no threads.
std::vector<std::vector<Estimate>> estimatesByFamily(const CostModel& costs, const Pins& pins)
{
    const LayoutSpace space(costs, pins);
    std::vector<std::vector<Estimate>> families;
    for (const Layout& family : space.families()) {
        families.emplace_back();
        space.forEachIn(family,
                        [&](const Layout& layout) { families.back().push_back(costs.estimate(layout)); });
    }
    return families;
}

Ranking exhaustiveRanking(const CostModel& costs, const Pins& pins)
{
    Ranking ranking;
    for (const std::vector<Estimate>& family : estimatesByFamily(costs, pins)) {
        std::optional<Estimate> best;
        std::optional<Estimate> miss;
        for (const Estimate& estimate : family) {
            ++ranking.estimated;
            keepLeaner(ranking.leanest, estimate);
            if (!estimate.fits())
                continue;
            ranking.fastest.push_back(estimate);
            keepFaster(best, estimate);
        }
        for (const Estimate& estimate : family) {
            if (!estimate.fits() && !estimate.shortOfRam
                && (!best || estimate.step.total() < best->step.total()))
                keepLeaner(miss, estimate);
        }
        if (best)
            ranking.contenders.push_back(
                {*best, static_cast<int>(std::ranges::count_if(family, &Estimate::fits)) - 1});
        if (miss)
            ranking.tooLarge.push_back(*miss);
    }
    std::ranges::stable_sort(ranking.fastest, isFaster);
    std::ranges::stable_sort(ranking.contenders, isFaster, &Contender::estimate);
    std::ranges::stable_sort(ranking.tooLarge, isFaster);
    return ranking;
}

bool isSame(const Estimate& one, const Estimate& other)
{
    return one.layout == other.layout && one.step.total() == other.step.total()
           && one.memory.need() == other.memory.need() && one.reserved == other.reserved
           && one.verdict == other.verdict;
}

/// Another kind of job: serving a batch on so many GPUs. A larger batch takes less time for each request, and
/// more memory.
struct Serving {
    struct Priced {
        std::pair<int, int> layout; ///< The GPUs and the batch.
        FitVerdict verdict = FitVerdict::Fits;

        [[nodiscard]] Seconds time() const { return layout.first + (64.0 / layout.second); }
        [[nodiscard]] Bytes need() const { return (100.0 + (10 * layout.second)) / layout.first; }
    };

    struct Family {
        using Candidate = int;
        using Fit = MemoryFit;

        int gpus = 1;

        static void forEach(const auto& visit)
        {
            std::ranges::for_each(std::array{1, 2, 4, 8, 16, 32}, visit);
        }
        [[nodiscard]] MemoryFit fitOf(int batch, bool /*exact*/) const
        {
            const Bytes need = Priced{{gpus, batch}}.need();
            return {.need = need, .verdict = need <= 80 ? FitVerdict::Fits : FitVerdict::TooLarge};
        }
        [[nodiscard]] Seconds leastTime(int /*batch*/, const MemoryFit& /*fit*/) const { return gpus; }
        [[nodiscard]] Priced price(int batch, const MemoryFit& fit) const
        {
            return {{gpus, batch}, fit.verdict};
        }
    };

    [[nodiscard]] static std::size_t familyCount() { return 4; }
    [[nodiscard]] static double layoutCount() { return 24; }
    [[nodiscard]] static Family family(std::size_t index) { return {1 << index}; }
    [[nodiscard]] static Seconds guardedTime(const Priced& priced) { return priced.time(); }
};

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void anotherKindOfJobIsRankedByTheSameSearch()
    {
        const auto ranking = RankedSearch<Serving>::run({}, 2);
        QCOMPARE(ranking.estimated, 24);
        QCOMPARE(ranking.fitting, 3 + 5 + 6);
        QCOMPARE(ranking.recommended->layout, std::pair(4, 16));
        QCOMPARE(ranking.fastest.back().layout, std::pair(8, 32));
        QCOMPARE(ranking.contenders.size(), 3);
        QCOMPARE(ranking.leanest->layout, std::pair(8, 1));
        QCOMPARE(ranking.tooLarge.front().layout, std::pair(4, 32));
    }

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
             {std::optional<Framework>(), {test::framework("deepspeed")}, {test::framework("torchtitan")}}) {
            if (framework && objectionOf(*framework, costs))
                continue;
            const Ranking ranking = search(costs, {.framework = framework});
            QVERIFY(ranking.fitting > 0);
            QCOMPARE(ranking.fastest.front().step.total(), fastestByBruteForce(costs, framework).value());
        }
    }

    void theRankingIsThatOfAnExhaustiveSearch_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 150; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theRankingIsThatOfAnExhaustiveSearch()
    {
        QFETCH(const int, seed);
        QRandomGenerator random(seed);
        const auto anyOf = [&random]<typename Value>(std::initializer_list<Value> values) {
            return values.begin()[random.bounded(static_cast<int>(values.size()))];
        };
        Job job{.sequenceLength = anyOf({1024, 4096, 32'768}),
                .globalBatch = anyOf({8, 96, 512}),
                .technique = {.method = anyOf({Method::Full, Method::Full, Method::Lora}),
                              .offload =
                                  anyOf({Offload::None, Offload::None, Offload::Optimizer, Offload::All})}};
        if (const int framework = random.bounded(7); framework < std::ssize(io::frameworks()))
            job.framework = io::frameworks().at(framework);
        const char* model =
            anyOf({"Llama 3 8B", "Llama 3 70B", "Qwen3 30B-A3B", "Mixtral 8x7B", "Nemotron 3 Nano"});
        const CostModel costs = test::costs(model, anyOf({2, 8, 24, 64}), job);
        Pins pins = random.bounded(4) == 0 ? pinned({{Setting::Pp, 2}}) : Pins();
        pins.framework = job.framework;
        const int keep = anyOf({1, 10, 300});

        Ranking found = search(costs, pins, keep);
        Ranking expected = exhaustiveRanking(costs, pins);
        QCOMPARE(found.estimated, expected.estimated);
        QCOMPARE(found.fitting, std::ssize(expected.fastest));
        QVERIFY(std::ranges::equal(found.tooLarge, expected.tooLarge, isSame));
        if (expected.fastest.empty()) {
            QVERIFY(!found.recommended && (!expected.leanest || isSame(*found.leanest, *expected.leanest)));
            return;
        }
        const Estimate safest = std::ranges::min(expected.fastest, {}, [&](const Estimate& each) {
            return std::pair(!each.surelyFits(), guardedStep(costs, each));
        });
        QVERIFY(isSame(*found.recommended, safest));
        const auto withRoom = std::ranges::find(expected.fastest, FitVerdict::Fits, &Estimate::verdict);
        QVERIFY(withRoom == expected.fastest.end() ? !found.fastestWithRoom
                                                   : isSame(*found.fastestWithRoom, *withRoom));
        expected.fastest.resize(std::min<std::size_t>(expected.fastest.size(), keep));
        QVERIFY(std::ranges::equal(found.fastest, expected.fastest, isSame));
        if (found.contenders.size() > expected.contenders.size())
            std::erase_if(found.contenders,
                          [&](const Contender& each) { return each.estimate.layout == safest.layout; });
        QVERIFY(std::ranges::equal(
            found.contenders, expected.contenders, [](const Contender& one, const Contender& other) {
                return isSame(one.estimate, other.estimate) && one.twins == other.twins;
            }));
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
        QCOMPARE(why({.values = pinned({{Setting::VirtualStages, 2}}).values,
                      .framework = test::framework("deepspeed")}),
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
        const Remedies remedies = remediesFor(
            io::frameworks(), planFor(io::frameworks(), costs.model(), costs.hardware(), inputs), inputs);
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

const test::Suite<SearchTest> searchSuite;
#include "SearchTest.moc"
