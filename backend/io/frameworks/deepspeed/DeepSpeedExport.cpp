#include "io/frameworks/deepspeed/DeepSpeed.h"

#include "io/frameworks/transformers/Trl.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// DeepSpeed offloads only under ZeRO, so offload raises the stage even on one GPU.
ZeroStage stageOf(const PlannedRun& run)
{
    const Offload offload = run.technique().offload;
    const ZeroStage least = offload == Offload::All         ? ZeroStage::Weights
                            : offload == Offload::Optimizer ? ZeroStage::Optimizer
                                                            : ZeroStage::None;
    return std::max(run.layout().zero(), least);
}

QString gradientTypeOf(const PlannedRun& run)
{
    return gradientsOf(run.job()) == GradientPrecision::Fp32 ? u"fp32"_s
           : run.hasBf16()                                   ? u"bf16"_s
                                                             : u"fp16"_s;
}

FlagTable deepSpeedFlags()
{
    const auto splitsLayers = [](const PlannedRun& run) { return run.layout().tp() > 1; };
    const auto splitsExperts = [](const PlannedRun& run) { return run.layout().ep() > 1; };
    const auto offloadsAll = [](const PlannedRun& run) { return run.technique().offload == Offload::All; };
    return {flag::number("train_micro_batch_size_per_gpu", "micro_batch"),
            flag::derived("gradient_accumulation_steps",
                          [](const PlannedRun& run) { return run.estimate.microBatches; })
                .reading([](const QVariant& value, FlagReader& reader) {
                    const qint64 replicas = reader.gpus() / reader.count(u"tensor_parallel.autotp_size"_s);
                    if (!reader.given(u"train_batch_size"_s).isValid())
                        reader.setBatch(value, replicas, u"train_micro_batch_size_per_gpu"_s);
                }),
            // Omitted with TP, because DeepSpeed's batch check counts every TP rank as a replica.
            flag::number("train_batch_size", "global_batch").when(std::not_fn(splitsLayers)),
            flag::on("bf16.enabled", &PlannedRun::hasBf16),
            flag::on("fp16.enabled", std::not_fn(&PlannedRun::hasBf16)),
            flag::derived("data_types.grad_accum_dtype", gradientTypeOf)
                .reading([](const QVariant& value, FlagReader& reader) {
                    reader.set(u"grad_precision", value == u"fp32"_s ? u"fp32"_s : u"bf16"_s);
                }),
            flag::derived("communication_data_type", gradientTypeOf), flag::fixed("gradient_clipping", 1.0),
            flag::derived("zero_optimization.stage",
                          [](const PlannedRun& run) { return static_cast<int>(stageOf(run)); })
                .reading([](const QVariant& value, FlagReader& reader) {
                    reader.set(u"zero", value.isValid() ? value : 0);
                }),
            flag::on("zero_optimization.overlap_comm",
                     [](const PlannedRun& run) { return stageOf(run) != ZeroStage::None; }),
            // Without this, the sharded weights cannot be saved as one consolidated model.
            flag::on("zero_optimization.stage3_gather_16bit_weights_on_model_save",
                     [](const PlannedRun& run) {
                         return stageOf(run) == ZeroStage::Weights || run.layout().tp() > 1;
                     }),
            flag::choice("zero_optimization.offload_optimizer.device", "offload", {{}, u"cpu"_s, u"cpu"_s}),
            flag::on("zero_optimization.offload_optimizer.pin_memory",
                     [](const PlannedRun& run) { return run.technique().offload != Offload::None; }),
            flag::fixed("zero_optimization.offload_param.device", u"cpu"_s)
                .when(offloadsAll)
                .reading([](const QVariant& value, FlagReader& reader) {
                    if (value == u"cpu"_s)
                        reader.set(u"offload", u"all"_s);
                }),
            flag::on("zero_optimization.offload_param.pin_memory", offloadsAll),
            flag::number("tensor_parallel.autotp_size", "tp").when(splitsLayers),
            flag::on("expert_parallel.enabled", splitsExperts),
            flag::number("expert_parallel.autoep_size", "ep").when(splitsExperts),
            flag::fixed("pipeline.activation_checkpoint_interval", 1)
                .when([](const PlannedRun& run) {
                    return run.layout().pp() > 1 && run.layout().recompute() == Recompute::Full;
                })
                .reading([](const QVariant& value, FlagReader& reader) {
                    if (value.toInt() > 0)
                        reader.set(u"recompute", u"full"_s);
                })};
}

QJsonObject asJson(const FlagValues& flags)
{
    QJsonObject config;
    for (const FlagValue& flag : flags) {
        const QStringList path = flag.name.split(u'.');
        QList<QJsonObject> nested{config};
        for (const QString& section : path.first(path.size() - 1))
            nested << nested.last().value(section).toObject();
        QJsonValue value = QJsonValue::fromVariant(flag.value);
        for (qsizetype depth = path.size() - 1; depth >= 0; --depth) {
            nested[depth].insert(path[depth], value);
            value = nested[depth];
        }
        config = nested.first();
    }
    return config;
}

/// The stage boundaries, as indexes into [embedding, layers..., norm, head].
QString stageBounds(const CostModel& costs, const Layout& layout)
{
    QStringList bounds;
    for (const LayerSpan& stage : chunksOf(costs, layout))
        bounds << QString::number(stage.first == 0 ? 0 : stage.first + 1);
    return (bounds << QString::number(costs.model().shape.layers() + 3)).join(u", ");
}

/// What the user's code has to do, since a DeepSpeed config covers neither the model nor the data.
QStringList byHandInDeepSpeed(const PlannedRun& run)
{
    const CostModel& costs = run.costs;
    const Layout& layout = run.layout();
    const Job& job = costs.job();
    return text::applicable(
        {{true, Tr::tr("For %1 on %2. Add your optimizer and scheduler.")
                    .arg(run.target.version(), text::gpuCount(layout.gpus()))},
         {true, Tr::tr("In your code, load the model with attn_implementation=\"%1\" and feed it sequences "
                       "of %2 tokens.")
                    .arg(job.technique.attention == AttentionKernel::Flash ? u"sdpa"_s : u"eager"_s,
                         text::number(job.sequenceLength))},
         {layout.pp() > 1, Tr::tr("PP is set in code: PipelineModule(layers, num_stages=%1, "
                                  "partition_method=\"type:DecoderLayer\").")
                               .arg(layout.pp())},
         {costs.model().shape.layers() % layout.pp() != 0,
          Tr::tr("That puts the longer stages first. To get the stages of the estimate, list the embedding, "
                 "the layers, the norm and the head, and override _partition_layers to set the bounds [%1].")
              .arg(stageBounds(costs, layout))},
         {layout.pp() == 1 && layout.recompute() == Recompute::Full,
          Tr::tr("Recompute is set in code: turn on the model's gradient checkpointing.")},
         {layout.zero() == ZeroStage::Weights,
          Tr::tr("Build the model under deepspeed.zero.Init, or each GPU first holds all of it.")},
         {layout.tp() > 1, Tr::tr("Give the GPUs of a TP group the same data.")},
         {job.technique.adapts(), Tr::tr("LoRA and QLoRA are set in code, with PEFT.")},
         {lossOf(job) != Loss::Plain,
          Tr::tr("A fused or chunked loss is set in code, with TRL or Liger Kernel.")},
         {costs.model().shape.hasExperts(),
          Tr::tr("Balancing the experts is left to the model's code, such as output_router_logits=True.")}});
}

Read<Exported> writeDeepSpeed(const PlannedRun& run)
{
    const FlagValues flags = writeFlags(deepSpeedFlags(), run);
    return Exported{
        .text = QString::fromUtf8(QJsonDocument(asJson(flags)).toJson().trimmed()),
        .flags = flags,
        .notes = text::applicable(
            {{stageOf(run) == ZeroStage::Gradients && gradientsOf(run.job()) == GradientPrecision::Fp32,
              Tr::tr("Its ZeRO-2 adds gradients up in 16 bits, whatever grad_accum_dtype says.")}}),
        .byHand = byHandInDeepSpeed(run)};
}

std::expected<LaunchParts, QString> launchDeepSpeed(const PlannedRun& run)
{
    const QString name = QString::fromStdString(deepSpeed()->name);
    if (const int pp = run.layout().pp(); pp > 1)
        return std::unexpected(
            Tr::tr("%1 runs a pipeline only on a model that is rewritten by hand as a list of layers, so "
                   "there are no launch files for PP %2. Its settings can still be exported.")
                .arg(name, text::number(pp)));
    if (const int ep = run.layout().ep(); ep > 1)
        return std::unexpected(
            Tr::tr("%1 saves the experts of EP %2 in a form that Transformers cannot load, so there are "
                   "no launch files. Its settings can still be exported.")
                .arg(name, text::number(ep)));
    LaunchParts parts = trlLaunch(run, {u"deepspeed==0.20.*"_s});
    parts.values[u"OPTIONS"_s] = uR"(--deepspeed "$here/ds_config.json" )"_s;
    parts.files.prepend({u"train.yaml"_s, trlSettings(run)});
    return parts;
}

} // namespace

QList<Target> deepSpeedTargets()
{
    return {{.key = u"deepspeed"_s,
             .framework = deepSpeed(),
             .release = u"0.20.4"_s,
             .settingsFile = u"ds_config.json"_s,
             .flags = deepSpeedFlags,
             .write = writeDeepSpeed,
             .launch = launchDeepSpeed}};
}

} // namespace shardwise::io
