#include "core/plan/Validity.h"
#include "io/model/ModelSource.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QTest>

using namespace shardwise;
using test::estimateOf;

namespace {

Model gpt(int layers, int hidden, int heads)
{
    ModelShape shape{
        .hidden = hidden,
        .mlpWidth = 4 * hidden,
        .embedding = {.vocabulary = 51'200, .width = hidden, .learnedPositions = 2048, .tied = true},
        .norms = {.vectorsEach = 2}};
    const Attention attention{.heads = heads,
                              .keyValueHeads = heads,
                              .headSize = hidden / heads,
                              .inputBias = true,
                              .outputBias = true};
    shape.append({.parts = {attention, Mlp{.width = 4 * hidden, .gated = false, .bias = true}}}, layers);
    return modelOfShape(shape);
}

} // namespace

#define VERIFY_WITHIN(estimated, measured, share)                                                            \
    QVERIFY2(std::abs(((estimated) / (measured)) - 1) <= (share),                                            \
             qPrintable(QString("%1 for a measured %2").arg(estimated).arg(measured)))

/// Absolute figures that others measured. The constants were fitted to these among others, so they guard
/// against drift and prove no accuracy.
class PublishedRunsTest : public QObject {
    Q_OBJECT

private slots:
    /// Korthikanti et al. 2022, "Reducing Activation Recomputation in Large Transformer Models", table 5.
    void gptOnA100s()
    {
        struct Run {
            Model model;
            int pp;
            int chunks;
            int batch;
            int microBatch;
            Seconds withFullRecompute;
            Seconds withSelectiveAndSequenceParallel;
        };
        for (const Run& run : {Run{gpt(48, 6144, 64), 1, 1, 4, 4, 1.42, 1.10},
                               Run{gpt(96, 12'288, 96), 8, 3, 64, 1, 18.13, 13.75},
                               Run{gpt(128, 25'600, 160), 64, 1, 512, 1, 94.42, 71.49}}) {
            const CostModel costs(run.model, test::hardware(8 * run.pp, "A100-80GB"),
                                  {2048, run.batch, AttentionKernel::Standard});
            LayoutSettings settings{.tp = 8,
                                    .pp = run.pp,
                                    .microBatch = run.microBatch,
                                    .virtualStages = run.chunks,
                                    .recompute = Recompute::Selective};
            const Estimate selective = estimateOf(costs, settings);
            settings.recompute = Recompute::Full;
            settings.sequenceParallel = false;
            const Estimate full = estimateOf(costs, settings);
            QVERIFY(selective.fits() && full.fits());
            VERIFY_WITHIN(full.step.total(), run.withFullRecompute, 0.09);
            VERIFY_WITHIN(selective.step.total(), run.withSelectiveAndSequenceParallel, 0.09);
        }
    }

    /// Moore Threads, SimuMax: Megatron-LM with 12 layers of Llama 3 70B. The memory is the allocated peak.
    void llamaOnB200s()
    {
        struct Run {
            Job job;
            LayoutSettings settings;
            Seconds step;
            double gibibytes;
        };
        ModelShape shape = io::findModel("Llama 3 70B")->shape;
        shape.sequence.resize(12);
        constexpr ZeroStage zero = ZeroStage::Optimizer;
        for (const Run& run : {Run{{4096, 16}, {.pp = 2, .zero = zero}, 0.843, 66.55},
                               Run{{4096, 8}, {.tp = 4, .zero = zero}, 0.4098, 39.07},
                               Run{{131'072, 4}, {.tp = 2, .zero = zero, .cp = 4}, 11.3157, 112.67}}) {
            const Estimate estimate =
                estimateOf({modelOfShape(shape), test::hardware(8, "B200"), run.job}, run.settings);
            VERIFY_WITHIN(estimate.step.total(), run.step, 0.08);
            VERIFY_WITHIN(estimate.memory.allocated() / gibibyte, run.gibibytes, 0.03);
        }
    }

    /// NVIDIA, Megatron-MoE-ModelZoo: three layouts of one job, from the fastest to the slowest.
    void expertsOnH100sKeepTheirOrder()
    {
        const CostModel costs = test::costs(
            "Qwen3 235B-A22B", 256,
            {.sequenceLength = 4096, .globalBatch = 2048, .framework = test::framework("megatron")});
        const auto stepOf = [&](int tp, int pp, int ep, int chunks) {
            return estimateOf(
                       costs,
                       {.tp = tp, .pp = pp, .zero = ZeroStage::Optimizer, .ep = ep, .virtualStages = chunks})
                .step.total();
        };
        const std::array steps{stepOf(2, 8, 32, 4), stepOf(2, 32, 8, 3), stepOf(4, 8, 8, 4)};
        VERIFY_WITHIN(steps[0], 19.7, 0.12);
        VERIFY_WITHIN(steps[1], 24.2, 0.12);
        VERIFY_WITHIN(steps[2], 29.0, 0.12);
        QVERIFY(std::ranges::is_sorted(steps));
    }
};

const test::Suite<PublishedRunsTest> publishedRunsSuite;
#include "PublishedRunsTest.moc"
