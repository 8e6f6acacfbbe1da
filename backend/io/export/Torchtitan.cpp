#include "io/export/Writers.h"
#include "io/plan/PlanKeys.h"
#include "text/Format.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString entry(const char* key, int value)
{
    return u"%1 = %2"_s.arg(QLatin1StringView(key)).arg(value);
}

QString entry(const char* key, const QString& word)
{
    return u"%1 = \"%2\""_s.arg(QLatin1StringView(key), word);
}

/// Left to itself, torchtitan counts the embedding and the head as a layer each, and splits otherwise.
QStringList modulesOfChunks(const CostModel& costs, const Layout& layout)
{
    const int layers = costs.model().shape.layers;
    QStringList lines{u"module_fqns_per_model_part = ["_s};
    for (const LayerSpan& chunk : chunksOf(costs, layout)) {
        QStringList modules;
        if (chunk.first == 0)
            modules << u"tok_embeddings"_s;
        for (int layer = chunk.first; layer < chunk.first + chunk.count; ++layer)
            modules << u"layers.%1"_s.arg(layer);
        if (chunk.first + chunk.count == layers)
            modules << u"norm"_s << u"output"_s;
        lines << u"    [\"%1\"],"_s.arg(modules.join(u"\", \""));
    }
    return lines << u"]"_s;
}

QStringList parallelism(const CostModel& costs, const Layout& layout)
{
    const bool sharded = layout.zero() != ZeroStage::None;
    QStringList lines{entry("data_parallel_replicate_degree", sharded ? 1 : layout.dp()),
                      entry("data_parallel_shard_degree", sharded ? layout.dp() : 1),
                      entry("tensor_parallel_degree", layout.tp()),
                      entry("context_parallel_degree", layout.cp()),
                      entry("pipeline_parallel_degree", layout.pp())};
    if (costs.model().shape.experts)
        lines << entry("expert_parallel_degree", layout.ep()) << entry("expert_tensor_parallel_degree", 1);
    if (layout.zero() >= ZeroStage::Gradients)
        lines << entry("fsdp_reshard_after_forward",
                       layout.zero() == ZeroStage::Weights ? u"always"_s : u"never"_s);
    if (layout.pp() > 1) {
        lines << entry("pipeline_parallel_schedule",
                       layout.virtualStages() > 1 ? u"Interleaved1F1B"_s : u"1F1B"_s)
              << entry("pipeline_parallel_microbatch_size", layout.microBatch())
              << modulesOfChunks(costs, layout);
    }
    return lines;
}

} // namespace

Exported writeTorchtitan(const CostModel& costs, const Estimate& estimate)
{
    const Layout& layout = estimate.layout;
    const Job& job = costs.job();
    // A pipeline cuts the local batch into micro-batches. Without one, gradients add up over local batches.
    const int localBatch = layout.microBatch() * (layout.pp() > 1 ? estimate.microBatches : 1);
    QStringList lines{headingComment(Framework::Torchtitan, costs)};
    lines << QString() << u"[training]"_s << entry("local_batch_size", localBatch)
          << entry("global_batch_size", job.globalBatch) << entry("seq_len", job.sequenceLength);
    lines << QString() << u"[parallelism]"_s << parallelism(costs, layout);
    lines << QString() << u"[activation_checkpoint]"_s
          << entry("mode", valueKeys(Setting::Recompute)[static_cast<int>(layout.recompute())]);

    QStringList notes{Tr::tr("Merge it into your model's TOML file, and start that on %1. Later versions of "
                             "torchtitan take Python instead.")
                          .arg(text::gpuCount(layout.gpus()))};
    if (layout.zero() == ZeroStage::Gradients)
        notes << Tr::tr(
            "Its nearest to ZeRO-2 is FSDP that keeps the weights from forward to backward pass.");
    if (layout.recompute() == Recompute::Selective)
        notes << Tr::tr("Its selective mode recomputes more than the attention scores that were priced.");
    if (job.gradients == GradientPrecision::Bf16)
        notes << Tr::tr("It keeps gradients in fp32, while the estimate is for bf16.");
    return {.text = lines.join(u'\n'), .notes = notes};
}

} // namespace shardwise::io
