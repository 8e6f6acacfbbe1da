#include "io/frameworks/transformers/Trl.h"

#include "core/cost/StatePlacement.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString attentionOf(const PlannedRun& run)
{
    if (run.technique().attention == AttentionKernel::Standard)
        return u"eager"_s;
    return usesSdpa(run.costs.model()) ? u"sdpa"_s : u"flex_attention"_s;
}

QString halfOf(const PlannedRun& run)
{
    return run.hasBf16() ? u"bfloat16"_s : u"float16"_s;
}

bool adapts(const PlannedRun& run)
{
    return run.technique().adapts();
}

bool quantises(const PlannedRun& run)
{
    return run.technique().method == Method::Qlora;
}

bool onFsdp(const PlannedRun& run)
{
    return usesFsdp2(run.job(), run.layout());
}

bool isNative(const PlannedRun& run)
{
    return profileOf(run.job().framework).native;
}

/// PyTorch's Adam keeps no master copy, so the trained weights themselves are FP32.
bool hasWideWeights(const PlannedRun& run)
{
    return isNative(run) && run.technique().optimizer == Optimizer::Adam && !adapts(run);
}

/// Mixed precision would upcast the weights that the other optimizers keep in 16 bits.
bool mixesPrecision(const PlannedRun& run)
{
    return !isNative(run) || hasWideWeights(run)
           || (adapts(run) && run.technique().optimizer != Optimizer::AdamBf16);
}

void readTrlOptimizer(const QVariant& value, FlagReader& reader)
{
    const bool mixed = reader.given(u"bf16"_s).toBool() || reader.given(u"fp16"_s).toBool();
    const bool narrow = !mixed && reader.given(u"dtype"_s) == u"bfloat16"_s;
    reader.set(u"optimizer", value.toString().contains(u"8bit") ? u"adam-8bit"_s
                             : narrow                           ? u"adam-bf16"_s
                                                                : u"adam"_s);
}

FlagTable trlPricedFlags()
{
    return {
        flag::number("max_length", "seq_len"),
        flag::number("per_device_train_batch_size", "micro_batch"),
        flag::derived("per_device_eval_batch_size",
                      [](const PlannedRun& run) { return run.layout().microBatch(); }),
        flag::derived("gradient_accumulation_steps",
                      [](const PlannedRun& run) { return run.estimate.microBatches; })
            .reading([](const QVariant& value, FlagReader& reader) {
                reader.setBatch(value, reader.gpus(), u"per_device_train_batch_size"_s);
            }),
        flag::choice("activation_checkpointing", "recompute", {false, false, true}),
        flag::derived("attn_implementation", attentionOf)
            .reading([](const QVariant& value, FlagReader& reader) {
                reader.set(u"attention", value == u"eager"_s ? u"standard"_s : u"flash"_s);
            }),
        flag::derived("dtype",
                      [](const PlannedRun& run) { return hasWideWeights(run) ? u"float32"_s : halfOf(run); }),
        flag::derived("bf16", [](const PlannedRun& run) { return run.hasBf16() && mixesPrecision(run); }),
        flag::on("fp16", std::not_fn(&PlannedRun::hasBf16)),
        flag::derived("optim",
                      [](const PlannedRun& run) {
                          return run.technique().optimizer == Optimizer::Adam8Bit ? u"adamw_bnb_8bit"_s
                                                                                  : u"adamw_torch_fused"_s;
                      })
            .reading(readTrlOptimizer),
        flag::choice("use_peft", "method", {{}, true, true}),
        flag::number("lora_r", "lora_rank").when(adapts),
        flag::derived("lora_alpha", [](const PlannedRun& run) { return 2 * run.technique().loraRank; })
            .when(adapts),
        flag::fixed("lora_dropout", u"0.0"_s).when(adapts),
        flag::fixed("router_aux_loss_coef", u"0.0"_s)
            .when(adapts)
            .when(&PlannedRun::hasExperts)
            .remarking(u"the router is frozen"_s),
        flag::on("load_in_4bit", quantises).reading([](const QVariant& value, FlagReader& reader) {
            if (value.toBool())
                reader.set(u"method", u"qlora"_s);
        }),
        flag::on("use_bnb_nested_quant", quantises),
        flag::derived("bnb_4bit_quant_storage", halfOf)
            .when(quantises)
            .when(onFsdp)
            .remarking(u"so that FSDP can shard them"_s),
        flag::on("ddp_find_unused_parameters", isNative).when(std::not_fn(onFsdp)),
        flag::on("fsdp", onFsdp).reading([](const QVariant& value, FlagReader& reader) {
            reader.set(u"zero", value.toBool() ? 3 : 0);
        }),
        flag::derived("fsdp_config.reshard_after_forward",
                      [](const PlannedRun& run) { return run.layout().zero() != ZeroStage::Gradients; })
            .when(onFsdp)
            .reading([](const QVariant& value, FlagReader& reader) {
                if (value.isValid() && !value.toBool())
                    reader.set(u"zero", 2);
            }),
        flag::choice("fsdp_config.cpu_offload", "offload", {false, false, true}).when(onFsdp),
        flag::on("fsdp_config.cpu_ram_efficient_loading", onFsdp),
        flag::fixed("fsdp_config.state_dict_type", u"SHARDED_STATE_DICT"_s).when(onFsdp),
        flag::fixed("accelerator_config.gradient_accumulation_kwargs", u"{sync_each_batch: true}"_s)
            .when(onFsdp)
            .remarking(u"or each GPU keeps all the gradients"_s)};
}

/// The keys that train.py reads itself, as opposed to TRL's.
FlagTable trlOwnFlags()
{
    return {
        flag::choice("lora_targets", "lora_targets", {u"all"_s, u"attention"_s, u"qv"_s})
            .when(adapts)
            .remarking(u"all, attention or qv"_s),
        flag::choice("full_logits", "loss", {true, true, false})
            .remarking(u"false takes TRL's chunked loss"_s),
        flag::derived("liger", [](const PlannedRun& run) { return usesLiger(run.costs); })
            .remarking(u"fused kernels from Liger Kernel"_s)
            .reading([](const QVariant& value, FlagReader& reader) {
                if (value.toBool() && reader.given(u"full_logits"_s).toBool())
                    reader.set(u"loss", u"fused"_s);
            }),
        flag::derived("kernels", [](const PlannedRun& run) {
            return u"[%1]"_s.arg(kernelPackagesOf(run.costs.model().shape).join(u", "));
        }).when([](const PlannedRun& run) {
              return !kernelPackagesOf(run.costs.model().shape).isEmpty();
          }).remarking(u"it does not start without these packages"_s)};
}

QString asYaml(const FlagValues& flags)
{
    QStringList lines;
    for (const auto& [name, value, remark] : flags) {
        const QString section = name.section(u'.', 0, -2);
        if (!section.isEmpty() && !lines.contains(section + u':'))
            lines << section + u':';
        lines << u"%1%2: %3%4"_s.arg(section.isEmpty() ? QString() : u"  "_s, name.section(u'.', -1),
                                     value.toString(), remark.isEmpty() ? QString() : u"  # "_s + remark);
    }
    return lines.join(u'\n');
}

} // namespace

FlagTable trlFlags()
{
    return trlPricedFlags() + trlOwnFlags();
}

QString trlSettings(const PlannedRun& run)
{
    return filled(launchTemplate(u"train.yaml.in"_s), run,
                  {{u"EPOCHS"_s, QString::number(run.budget.epochs.value_or(run.fineTunes() ? 3 : 1))},
                   {u"WEIGHT_DECAY"_s, run.fineTunes() ? u"0.0"_s : u"0.1"_s},
                   {u"PRICED"_s, asYaml(writeFlags(trlPricedFlags(), run))},
                   {u"OWN"_s, asYaml(writeFlags(trlOwnFlags(), run))}})
        .trimmed();
}

} // namespace shardwise::io
