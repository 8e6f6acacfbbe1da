#include "io/frameworks/megatron/Megatron.h"

#include "core/cost/Collectives.h"
#include "io/export/Recipe.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool hasEvenChunks(const PlannedRun& run)
{
    return run.costs.model().shape.layers() % run.layout().chunks() == 0;
}

/// E is the embedding, t a layer and L the loss.
QString pipelineLayoutOf(const PlannedRun& run)
{
    QStringList chunks;
    for (const LayerSpan& chunk : chunksOf(run.costs, run.layout()))
        chunks << (chunk.count > 0 ? u"t*%1"_s.arg(chunk.count) : QString());
    return u"'E%1L'"_s.arg(chunks.join(u'|'));
}

void readChunks(qint64 chunks, FlagReader& reader)
{
    reader.set(u"virtual_stages", chunks / reader.count(u"pipeline-model-parallel-size"_s));
}

/// CP all-gathers keys and values under a sliding window, unless that covers the whole sequence.
bool gathersKeys(const PlannedRun& run)
{
    const std::optional<Window> window = recipeOf(run.costs.model()).value_or(Recipe()).window;
    return run.layout().cp() > 1 && window && window->tokens < run.job().sequenceLength;
}

bool hasWideGradients(const PlannedRun& run)
{
    return gradientsOf(run.job()) == GradientPrecision::Fp32;
}

/// Reads the gradient precision, whose flag and default differ between BF16, FP16 and FSDP.
void readGradients(const QVariant& /*value*/, FlagReader& reader)
{
    const auto has = [&reader](const QString& name) { return reader.given(name).toBool(); };
    const QVariant ofFsdp = reader.given(u"megatron-fsdp-main-grads-dtype"_s);
    const bool wide = ofFsdp.isValid() ? ofFsdp == u"fp32"_s
                      : has(u"bf16"_s) ? !has(u"grad-reduce-in-bf16"_s)
                                       : has(u"accumulate-allreduce-grads-in-fp32"_s);
    reader.set(u"grad_precision", wide ? u"fp32"_s : u"bf16"_s);
}

FlagTable megatronLayoutFlags()
{
    const auto recomputesFully = [](const PlannedRun& run) {
        return run.layout().recompute() == Recompute::Full;
    };
    return {flag::number("tensor-model-parallel-size", "tp"),
            flag::number("pipeline-model-parallel-size", "pp"), flag::number("context-parallel-size", "cp"),
            flag::number("expert-model-parallel-size", "ep").when(&PlannedRun::hasExperts),
            flag::fixed("expert-tensor-parallel-size", 1).when(&PlannedRun::hasExperts),
            flag::choice("sequence-parallel", "sequence_parallel", {{}, true}),
            flag::derived("num-layers-per-virtual-pipeline-stage",
                          [](const PlannedRun& run) {
                              return run.costs.model().shape.layers() / run.layout().chunks();
                          })
                .when([](const PlannedRun& run) {
                    return hasEvenChunks(run) && run.layout().virtualStages() > 1;
                })
                .reading([](const QVariant& value, FlagReader& reader) {
                    if (value.toInt() > 0)
                        readChunks(reader.count(u"num-layers"_s) / value.toInt(), reader);
                }),
            flag::derived("pipeline-model-parallel-layout", pipelineLayoutOf)
                .when(std::not_fn(hasEvenChunks))
                .reading([](const QVariant& value, FlagReader& reader) {
                    if (value.isValid())
                        readChunks(value.toString().count(u'|') + 1, reader);
                }),
            flag::on("use-megatron-fsdp", usesMegatronFsdp),
            flag::fixed("ckpt-format", u"fsdp_dtensor"_s).when(usesMegatronFsdp),
            flag::choice("data-parallel-sharding-strategy", "zero",
                         {{}, {}, u"optim_grads"_s, u"optim_grads_params"_s}),
            // Without it, each GPU first builds the whole model.
            flag::on("init-model-with-meta-device",
                     [](const PlannedRun& run) { return run.layout().zero() == ZeroStage::Weights; }),
            flag::on("use-distributed-optimizer",
                     [](const PlannedRun& run) {
                         return run.layout().zero() != ZeroStage::None
                                || run.technique().offload == Offload::Optimizer;
                     })
                .reading([](const QVariant& value, FlagReader& reader) {
                    if (!reader.given(u"use-megatron-fsdp"_s).toBool())
                        reader.set(u"zero", value.toBool() ? 1 : 0);
                }),
            flag::on("overlap-grad-reduce",
                     [](const PlannedRun& run) { return run.layout().dataGroup().size > 1; }),
            flag::on("overlap-param-gather",
                     [](const PlannedRun& run) {
                         return run.layout().dataGroup().size > 1 && run.layout().zero() != ZeroStage::None;
                     }),
            flag::choice("recompute-granularity", "recompute", {{}, u"selective"_s, u"full"_s}),
            flag::fixed("recompute-method", u"uniform"_s).when(recomputesFully),
            flag::fixed("recompute-num-layers", 1).when(recomputesFully),
            flag::fixed("cp-comm-type", u"all_gather"_s).when(gathersKeys)};
}

FlagTable megatronJobFlags()
{
    const auto inFp8 = [](const PlannedRun& run) { return run.technique().precision == Precision::Fp8; };
    const auto offloadsOptimizer = [](const PlannedRun& run) {
        return run.technique().offload == Offload::Optimizer;
    };
    return {
        flag::number("micro-batch-size", "micro_batch"), flag::number("global-batch-size", "global_batch"),
        flag::number("seq-length", "seq_len"),
        flag::derived("max-position-embeddings",
                      [](const PlannedRun& run) {
                          return std::max(run.job().sequenceLength,
                                          run.costs.model().shape.embedding.learnedPositions);
                      }),
        // Without this, the data loader builds a mask of sequence² bytes for every sample.
        flag::fixed("no-create-attention-mask-in-dataloader", true),
        flag::choice("attention-backend", "attention", {{}, u"unfused"_s})
            .reading([](const QVariant& value, FlagReader& reader) {
                reader.set(u"attention",
                           value == u"unfused"_s || value == u"local"_s ? u"standard"_s : u"flash"_s);
            }),
        flag::on("bf16", &PlannedRun::hasBf16).reading(readGradients),
        flag::on("fp16", std::not_fn(&PlannedRun::hasBf16)),
        flag::derived("megatron-fsdp-main-grads-dtype",
                      [](const PlannedRun& run) {
                          return hasWideGradients(run) ? u"fp32"_s : run.hasBf16() ? u"bf16"_s : u"fp16"_s;
                      })
            .when(usesMegatronFsdp),
        flag::on("grad-reduce-in-bf16",
                 [](const PlannedRun& run) {
                     return !usesMegatronFsdp(run) && run.hasBf16() && !hasWideGradients(run);
                 }),
        flag::on("accumulate-allreduce-grads-in-fp32",
                 [](const PlannedRun& run) {
                     return !usesMegatronFsdp(run) && !run.hasBf16() && hasWideGradients(run);
                 }),
        flag::choice("fp8-format", "precision", {{}, u"hybrid"_s})
            .reading([](const QVariant& value, FlagReader& reader) {
                reader.set(u"precision", value.isValid() ? u"fp8"_s : u"bf16"_s);
            }),
        // One scale for each tensor, as in most of the measured runs.
        flag::fixed("fp8-recipe", u"tensorwise"_s).when(inFp8),
        flag::on("fp8-param-gather",
                 [](const PlannedRun& run) {
                     return run.layout().zero() != ZeroStage::None
                            && run.technique().offload == Offload::None;
                 })
            .when(inFp8),
        flag::choice("cross-entropy-loss-fusion", "loss", {{}, true}),
        flag::choice("optimizer-cpu-offload", "offload", {{}, true}),
        flag::fixed("optimizer-offload-fraction", 1).when(offloadsOptimizer),
        flag::fixed("use-precision-aware-optimizer", true).when(offloadsOptimizer),
        flag::on("moe-grouped-gemm", &PlannedRun::hasBf16).when(&PlannedRun::hasExperts),
        flag::derived("moe-token-dispatcher-type",
                      [](const PlannedRun& run) {
                          return usesDeepEp(run.costs, run.layout()) ? u"flex"_s : u"alltoall"_s;
                      })
            .when(&PlannedRun::hasExperts),
        flag::derived("moe-flex-dispatcher-backend",
                      [](const PlannedRun& run) {
                          return run.costs.hardware().hasRacks() ? u"hybridep"_s : u"deepep"_s;
                      })
            .when([](const PlannedRun& run) { return usesDeepEp(run.costs, run.layout()); }),
        flag::on("tp-comm-overlap", [](const PlannedRun& run) {
            return run.estimate.overlapsTensor;
        }).reading([](const QVariant& value, FlagReader& reader) {
            reader.set(u"tp_overlap", value.toBool() ? u"on"_s : u"off"_s);
        })};
}

} // namespace

bool usesMegatronFsdp(const PlannedRun& run)
{
    return run.layout().zero() >= ZeroStage::Gradients;
}

bool usesDeepEp(const CostModel& costs, const Layout& layout)
{
    return reachOf(layout.expertGroup(), costs.hardware()) == Reach::Network
           && dispatchesByNode(costs.job(), costs.hardware(), layout);
}

FlagTable megatronFlags()
{
    return megatronLayoutFlags() + megatronJobFlags();
}

} // namespace shardwise::io
