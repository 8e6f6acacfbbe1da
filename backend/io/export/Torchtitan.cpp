#include "core/plan/TorchtitanFlavors.h"
#include "core/schedule/Schedule.h"
#include "io/export/Recipe.h"
#include "io/export/Writers.h"
#include "io/plan/PlanKeys.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString scheduleKey(Schedule::Kind kind)
{
    switch (kind) {
    case Schedule::Kind::GPipe: return u"GPipe"_s;
    case Schedule::Kind::OneForwardOneBackward: return u"1F1B"_s;
    case Schedule::Kind::ZeroBubble: return u"InterleavedZeroBubble"_s;
    case Schedule::Kind::Interleaved: break;
    }
    return u"Interleaved1F1B"_s;
}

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
                      entry("pipeline_parallel_degree", layout.pp()),
                      u"enable_async_tensor_parallel = false"_s};
    if (costs.model().shape.experts)
        lines << entry("expert_parallel_degree", layout.ep()) << entry("expert_tensor_parallel_degree", 1);
    if (layout.zero() >= ZeroStage::Gradients)
        lines << entry("fsdp_reshard_after_forward",
                       layout.zero() == ZeroStage::Weights ? u"always"_s : u"never"_s);
    if (layout.pp() > 1) {
        lines << entry("pipeline_parallel_schedule", scheduleKey(scheduleOf(layout).kind()))
              << entry("pipeline_parallel_microbatch_size", layout.microBatch())
              << modulesOfChunks(costs, layout);
    }
    return lines;
}

/// Where the flavor is not quite the config's model.
QStringList differences(const TorchtitanFlavor& flavor, const Model& model, const Recipe& recipe)
{
    QStringList list;
    if (recipe.rotary.base != flavor.rotaryBase)
        list << Tr::tr("a rotary base of %1").arg(text::number(flavor.rotaryBase));
    if (const QLatin1StringView scaling(flavor.rotaryScaling); recipe.rotary.scaling.kind != scaling)
        list << (scaling.isEmpty() ? Tr::tr("no rotary scaling") : Tr::tr("%1 rotary scaling").arg(scaling));
    if (recipe.normEpsilon != flavor.normEpsilon)
        list << Tr::tr("a norm epsilon of %1").arg(text::number(flavor.normEpsilon));
    if (model.shape.experts)
        list << Tr::tr("no loss that balances the experts");
    if (std::ranges::count(recipe.quirks, Quirk::PredictionLayers) > 0)
        list << Tr::tr("no multi-token prediction");
    return list;
}

QStringList notesFor(const CostModel& costs, const Layout& layout, const TorchtitanFlavor& flavor)
{
    return text::applicable(
        {{true, Tr::tr("Merge it into %1, point hf_assets_path at your tokenizer, and start that on %2. "
                       "Later versions of torchtitan take Python instead.")
                    .arg(u"torchtitan/models/%1/train_configs/%2.toml"_s.arg(QLatin1StringView(flavor.name),
                                                                             QLatin1StringView(flavor.file)),
                         text::gpuCount(layout.gpus()))},
         {layout.zero() == ZeroStage::Gradients && layout.pp() == 1,
          Tr::tr("Its closest match for ZeRO-2 gathers the weights for every micro-batch, while the estimate "
                 "gathers them once per step.")},
         {layout.cp() > 1, Tr::tr("Its CP gathers the keys and values, while the estimate is for a ring.")},
         {layout.recompute() == Recompute::Selective,
          Tr::tr("Its selective mode recomputes more than the attention scores, which are all that the "
                 "estimate counts.")},
         {costs.job().technique.gradients == GradientPrecision::Bf16,
          Tr::tr("It has no setting for bf16 gradients, so they are counted as fp32.")},
         {costs.job().technique.attention == AttentionKernel::Standard,
          Tr::tr("It has no setting for standard attention, and uses a flash kernel.")}});
}

} // namespace

Read<Exported> writeTorchtitan(const CostModel& costs, const Estimate& estimate)
{
    const Read<Recipe> recipe = recipeOf(costs.model());
    if (!recipe)
        return std::unexpected(recipe.error());
    const TorchtitanFlavor& flavor = *torchtitanFlavorOf(costs.model());
    const Layout& layout = estimate.layout;
    const Job& job = costs.job();
    // A pipeline cuts the local batch into micro-batches. Without one, gradients add up over local batches.
    const int localBatch = layout.microBatch() * (layout.pp() > 1 ? estimate.microBatches : 1);

    QStringList lines{headingComment(Framework::Torchtitan, costs)};
    // Some of the shipped files turn on float8 and compiling, which were not priced.
    lines << QString() << u"[model]"_s << entry("name", QLatin1StringView(flavor.name))
          << entry("flavor", QLatin1StringView(flavor.flavor)) << u"converters = []"_s;
    lines << QString() << u"[compile]"_s << u"enable = false"_s;
    lines << QString() << u"[training]"_s << entry("local_batch_size", localBatch)
          << entry("global_batch_size", job.globalBatch) << entry("seq_len", job.sequenceLength);
    lines << QString() << u"[parallelism]"_s << parallelism(costs, layout);
    lines << QString() << u"[activation_checkpoint]"_s
          << entry("mode", valueKeys(Setting::Recompute)[static_cast<int>(layout.recompute())]);
    if (layout.recompute() == Recompute::Selective)
        lines << entry("selective_ac_option", u"op"_s);

    const QStringList unlike = differences(flavor, costs.model(), *recipe);
    return Exported{
        .text = lines.join(u'\n'),
        .cautions = text::applicable(
            {{!unlike.isEmpty(),
              Tr::tr("Unlike the config, torchtitan's model has %1.").arg(text::listOf(unlike))}}),
        .notes = notesFor(costs, layout, flavor)};
}

} // namespace shardwise::io
