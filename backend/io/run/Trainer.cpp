#include "io/run/Trainer.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

void readDpo(Reading& run)
{
    if (run[u"objective"_s] != u"dpo")
        return;
    const Given* loss = run.find({u"pref_loss"_s});
    const Given* without = loss != nullptr && (loss->text() == u"orpo" || loss->text() == u"simpo")
                               ? loss
                               : run.findOn({u"precompute_ref_log_probs"_s});
    run.set(u"reference"_s, without != nullptr ? u"off"_s : u"on"_s, without);
    run.leaveOut(run.findOn({u"ref_model"_s, u"ref_model_name_or_path"_s}));
    // Only newer releases of TRL chunk the logits, and no key tells which one runs.
    run.set(u"loss"_s, run.tool->hasOwnDpo ? u"plain"_s : QString(), nullptr);
}

} // namespace

void readPrecision(Reading& run)
{
    const Given* mixed = run.findOn({u"mixed_precision"_s, u"accelerate.mixed_precision"_s});
    const Given* dtype = run.find({u"dtype"_s, u"torch_dtype"_s});
    if (const Given* fp8 = run.findOn({u"fp8"_s}))
        run.set(u"precision"_s, u"fp8"_s, fp8);
    else if (const Given* bf16 = run.findOn({u"bf16"_s, u"pure_bf16"_s, u"ds.bf16.enabled"_s}))
        run.set(u"precision"_s, u"bf16"_s, bf16);
    else if (const Given* fp16 = run.findOn({u"fp16"_s, u"ds.fp16.enabled"_s}))
        run.set(u"precision"_s, u"fp16"_s, fp16);
    else if (mixed != nullptr)
        run.set(u"precision"_s, mixed->text(), mixed);
    else if (dtype != nullptr && (dtype->text() == u"bfloat16" || dtype->text() == u"bf16"))
        run.set(u"precision"_s, u"bf16"_s, dtype);
    else if (run.tool->weights == TrainedWeights::Bf16 && run.find({u"bf16"_s}) == nullptr)
        run.set(u"precision"_s, u"bf16"_s, nullptr);
}

void readOptimizer(Reading& run)
{
    static const QRegularExpression plain(
        uR"(^(paged_|torch\.optim\.|fused)?adamw?(_torch|_hf|_apex|_fused|_32bit)*$)"_s);
    static const QRegularExpression small(uR"(^(?!galore|apollo|lion).*adam.*8bit$)"_s);
    const Given* named =
        run.find({u"optim"_s, u"optimizer"_s, u"optimizer._component_"_s, u"ds.optimizer.type"_s});
    const QString name = named != nullptr ? named->text().left(100).toLower() : u"adam"_s;
    if (name.contains(small)) {
        run.set(u"optimizer"_s, u"adam-8bit"_s, named);
        return;
    }
    if (!name.contains(plain)) {
        run.leaveOut(named);
        return;
    }
    // Adam's state has the type of the trained weights, which DeepSpeed, FSDP and PEFT raise to 32 bits.
    const Given* narrow = run.findOn({u"pure_bf16"_s});
    const Given* dtype = run.find({u"dtype"_s, u"torch_dtype"_s});
    const bool raised =
        run[u"framework"_s] == u"deepspeed" || run[u"zero"_s] != u"0" || run[u"method"_s] != u"full";
    const bool mixes = run.find({u"bf16"_s}) == nullptr || run.find({u"bf16"_s})->isOn()
                       || run.findOn({u"fp16"_s}) != nullptr;
    if (dtype != nullptr
        && (dtype->text() == u"bf16" || (dtype->text() == u"bfloat16" && (!raised || !mixes))))
        narrow = dtype;
    if (narrow != nullptr || (!raised && run.tool->weights == TrainedWeights::Bf16))
        run.set(u"optimizer"_s, u"adam-bf16"_s, narrow != nullptr ? narrow : named);
    else if (raised || dtype != nullptr || run.tool->weights == TrainedWeights::Fp32)
        run.set(u"optimizer"_s, u"adam"_s, named);
}

void readAdapters(Reading& run)
{
    const Given* bits = run.findOn({u"quantization_bit"_s, u"quant_bits"_s});
    const Given* four =
        bits != nullptr && bits->text() == u"4" ? bits : run.findOn({u"load_in_4bit"_s, u"q_lora"_s});
    if (four != nullptr && run[u"method"_s] == u"lora")
        run.set(u"method"_s, u"qlora"_s, four);
    else if (four == nullptr)
        run.leaveOut(bits);

    const Given* targets = run.findOn({u"lora_target_linear"_s, u"model.apply_lora_to_mlp"_s,
                                       u"lora_targets"_s, u"lora_target"_s, u"lora_target_modules"_s,
                                       u"target_modules"_s, u"model.lora_attn_modules"_s});
    if (targets == nullptr)
        return;
    static const QRegularExpression beyondAttention(u"all|true|gate|up_|down_|fc|mlp"_s,
                                                    QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression beyondQueries(u"attention|k_proj|o_proj|output_proj|qkv"_s);
    const QString names = targets->values.join(u' ');
    run.set(u"lora_targets"_s,
            names.contains(beyondAttention) ? u"all"_s
            : names.contains(beyondQueries) ? u"attention"_s
                                            : u"qv"_s,
            targets);
}

void readUnpriced(Reading& run)
{
    for (const QString& key :
         {u"use_unsloth"_s, u"use_unsloth_gc"_s, u"unsloth_lora_mlp"_s, u"load_in_8bit"_s,
          u"activation_offloading"_s, u"enable_activation_offloading"_s, u"tiled_mlp"_s,
          u"optimizer_in_bwd"_s, u"use_galore"_s, u"use_badam"_s, u"use_dora"_s, u"use_vllm"_s,
          u"predict_with_generate"_s, u"lora_modules_to_save"_s, u"additional_target"_s, u"modules_to_save"_s,
          u"processor_type"_s, u"image_max_pixels"_s, u"unfrozen_parameters"_s})
        run.leaveOut(run.findOn({key}));
    // Evaluation can run out of memory by itself, if its batch is the larger.
    const Given* evaluates = run.findOn({u"eval_strategy"_s, u"evaluation_strategy"_s});
    if (const Given* batch = run.find({u"per_device_eval_batch_size"_s});
        evaluates != nullptr && batch != nullptr && batch->text().toInt() > run.numberOf(u"micro_batch"_s)) {
        run.leaveOut(batch);
        run.evaluatesMore = true;
    }
}

void readTrainer(Reading& run)
{
    readDpo(run);
    readSharding(run);
    readAdapters(run);
    readPrecision(run);
    readOptimizer(run);
    readUnpriced(run);
}

void readObjectiveOfCommand(Reading& run)
{
    static const QRegularExpression named(uR"(^(?:\w*_)?(sft|dpo|grpo|kto|orpo|ppo)(?:(?:_\w*)?\.py)?$)"_s);
    for (const QString& word : std::as_const(run.files.launch.words)) {
        const Given command{.file = run.files.launch.file};
        if (const QRegularExpressionMatch match = named.match(word.left(100));
            match.hasMatch() && !run.facts.contains(u"objective"_s))
            run.set(u"objective"_s, match.captured(1), &command);
    }
}

} // namespace shardwise::io
