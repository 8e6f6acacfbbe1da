#include "core/cost/FrameworkProfile.h"
#include "core/cost/StatePlacement.h"
#include "core/model/LayerFeatures.h"
#include "io/export/Writers.h"
#include "text/Notes.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString yamlLine(QStringView key, const QString& value)
{
    return u"%1: %2"_s.arg(key, value);
}

QString yamlLine(QStringView key, int value)
{
    return yamlLine(key, QString::number(value));
}

QString yamlFlag(QStringView key, bool on)
{
    return yamlLine(key, on ? u"true"_s : u"false"_s);
}

QString attentionOf(const CostModel& costs)
{
    if (costs.job().technique.attention == AttentionKernel::Standard)
        return u"eager"_s;
    return needsFlexAttention(costs.model()) ? u"flex_attention"_s : u"sdpa"_s;
}

QString halfOf(const PlannedRun& run)
{
    return run.costs.hardware().gpu.hasBf16() ? u"bfloat16"_s : u"float16"_s;
}

QStringList precisionLines(const PlannedRun& run)
{
    const Technique& technique = run.costs.job().technique;
    const bool bf16 = run.costs.hardware().gpu.hasBf16();
    const bool native = run.target == Target::Transformers;
    // PyTorch's Adam has no master copy, so what it trains has 32 bits itself. Mixed precision would make
    // them so.
    const bool wide = native && technique.optimizer == Optimizer::Adam && !technique.adapts();
    const bool narrow =
        native && (technique.optimizer == Optimizer::AdamBf16 || (!wide && !technique.adapts()));
    return text::applicable(
        {{true, yamlLine(u"dtype", wide ? u"float32"_s : halfOf(run))},
         {true, yamlFlag(u"bf16", bf16 && !narrow)},
         {!bf16, yamlFlag(u"fp16", true)},
         {true, yamlLine(u"optim", technique.optimizer == Optimizer::Adam8Bit ? u"adamw_bnb_8bit"_s
                                                                              : u"adamw_torch_fused"_s)}});
}

QStringList adapterLines(const PlannedRun& run)
{
    const Technique& technique = run.costs.job().technique;
    if (!technique.adapts())
        return {};
    const bool quantised = technique.method == Method::Qlora;
    return text::applicable(
        {{true, yamlFlag(u"use_peft", true)},
         {true, yamlLine(u"lora_r", technique.loraRank)},
         {true, yamlLine(u"lora_alpha", 2 * technique.loraRank)},
         {true, yamlLine(u"lora_dropout", u"0.0"_s)},
         {run.costs.model().shape.hasExperts(),
          yamlLine(u"router_aux_loss_coef", u"0.0  # the router is frozen"_s)},
         {quantised, yamlFlag(u"load_in_4bit", true)},
         {quantised, yamlFlag(u"use_bnb_nested_quant", true)},
         {quantised && usesFsdp2(run.costs.job(), run.estimate.layout),
          yamlLine(u"bnb_4bit_quant_storage", halfOf(run) + u"  # so that FSDP can shard them"_s)}});
}

QStringList replicaLines(const PlannedRun& run)
{
    if (!usesFsdp2(run.costs.job(), run.estimate.layout))
        return text::applicable(
            {{run.target == Target::Transformers, yamlFlag(u"ddp_find_unused_parameters", true)}});
    return {yamlFlag(u"fsdp", true),
            u"fsdp_config:"_s,
            yamlFlag(u"  reshard_after_forward", run.estimate.layout.zero() != ZeroStage::Gradients),
            yamlFlag(u"  cpu_offload", run.costs.job().technique.offload == Offload::All),
            yamlFlag(u"  cpu_ram_efficient_loading", true),
            yamlLine(u"  state_dict_type", u"SHARDED_STATE_DICT"_s),
            u"accelerator_config:"_s,
            yamlLine(u"  gradient_accumulation_kwargs",
                     u"{sync_each_batch: true}  # or each GPU keeps all the gradients"_s)};
}

QStringList ownLines(const CostModel& costs)
{
    const Technique& technique = costs.job().technique;
    const QString targets =
        QStringList{u"all"_s, u"attention"_s, u"qv"_s}[static_cast<int>(technique.loraTargets)];
    const QStringList kernels = kernelPackagesOf(costs.model().shape);
    return text::applicable(
        {{technique.adapts(), yamlLine(u"lora_targets", targets + u"  # all, attention or qv"_s)},
         {true, yamlFlag(u"full_logits", lossOf(costs.job()) != Loss::Chunked)
                    + u"  # false takes TRL's chunked loss"_s},
         {true, yamlFlag(u"liger", usesLiger(costs)) + u"  # fused kernels from Liger Kernel"_s},
         {!kernels.isEmpty(), yamlLine(u"kernels", u"[%1]  # it does not start without these packages"_s.arg(
                                                       kernels.join(u", ")))}});
}

} // namespace

bool usesLiger(const CostModel& costs)
{
    return !costs.execution(false).unfused;
}

QStringList kernelPackagesOf(const ModelShape& shape)
{
    const auto features = featuresOf(shape);
    const bool linear = features.contains(LayerFeature::LinearAttention);
    const bool mamba = features.contains(LayerFeature::Mamba);
    return text::applicable({{linear, u"flash-linear-attention"_s},
                             {linear || mamba, u"causal-conv1d"_s},
                             {mamba, u"mamba-ssm"_s}});
}

QString trlSettings(const PlannedRun& run)
{
    const Layout& layout = run.estimate.layout;
    const QStringList batch{yamlLine(u"max_length", run.costs.job().sequenceLength),
                            yamlLine(u"per_device_train_batch_size", layout.microBatch()),
                            yamlLine(u"per_device_eval_batch_size", layout.microBatch()),
                            yamlLine(u"gradient_accumulation_steps", run.estimate.microBatches),
                            yamlFlag(u"activation_checkpointing", layout.recompute() == Recompute::Full),
                            yamlLine(u"attn_implementation", attentionOf(run.costs))};
    return filledTemplate(
               u"train.yaml.in"_s, run,
               {{u"EPOCHS"_s, run.fineTunes() ? u"3"_s : u"1"_s},
                {u"WEIGHT_DECAY"_s, run.fineTunes() ? u"0.0"_s : u"0.1"_s},
                {u"PRICED"_s,
                 (batch + precisionLines(run) + adapterLines(run) + replicaLines(run)).join(u'\n')},
                {u"OWN"_s, ownLines(run.costs).join(u'\n')}})
        .trimmed();
}

Read<Exported> writeTransformers(const PlannedRun& run)
{
    return Exported{
        .text = trlSettings(run),
        .byHand = {Tr::tr("These are the settings of train.py, which comes with the launch files.")}};
}

} // namespace shardwise::io
