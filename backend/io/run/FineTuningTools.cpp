#include "io/run/Trainer.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

Spellings whenOn(const QString& on, const QString& off)
{
    return {{u"on"_s, on}, {u"off"_s, off}};
}

Spellings asWritten(const QStringList& words)
{
    Spellings spellings;
    for (const QString& word : words)
        spellings.emplace_back(word, word);
    return spellings;
}

Edits setting(const QString& key, const QString& value)
{
    return {{key, {value}}};
}

bool hasKeyOf(const Reading& run, const QStringList& keys)
{
    return std::ranges::any_of(keys, [&run](const QString& key) { return run.files.keys.contains(key); });
}

QList<KeyRule> trainerRules(const QString& microBatch, const QString& accumulation = u"1"_s)
{
    return {{u"micro_batch"_s,
             {u"per_device_train_batch_size"_s, u"ds.train_micro_batch_size_per_gpu"_s},
             microBatch},
            {u"accumulation"_s,
             {u"gradient_accumulation_steps"_s, u"ds.gradient_accumulation_steps"_s},
             accumulation},
            {u"packing"_s, {u"packing"_s, u"sample_packing"_s}, {}, whenOn(u"packed"_s, u"padded"_s)},
            {u"attention"_s,
             {u"attn_implementation"_s, u"attn_impl"_s, u"flash_attn"_s},
             {},
             {{u"eager"_s, u"standard"_s},
              {u"disabled"_s, u"standard"_s},
              {u"on"_s, u"flash"_s},
              {u"off"_s, u"flash"_s}}}};
}

Tool llamaFactory()
{
    return {.name = u"LLaMA-Factory"_s,
            .isUsedBy =
                [](const Reading& run) {
                    return run.files.launch.has(u"llamafactory-cli") || run.files.launch.has(u"lmf")
                           || hasKeyOf(run, {u"finetuning_type"_s, u"cutoff_len"_s});
                },
            .modelKeys = {u"model_name_or_path"_s},
            .rules = trainerRules(u"8"_s)
                     << QList<KeyRule>{{u"seq_len"_s, {u"cutoff_len"_s}, u"2048"_s},
                                       {u"objective"_s,
                                        {u"stage"_s},
                                        u"sft"_s,
                                        asWritten({u"sft"_s, u"dpo"_s, u"kto"_s, u"ppo"_s, u"rm"_s})
                                            << std::pair(u"pt"_s, u"pretrain"_s)},
                                       {u"method"_s,
                                        {u"finetuning_type"_s},
                                        u"lora"_s,
                                        asWritten({u"lora"_s, u"full"_s})},
                                       {u"lora_rank"_s, {u"lora_rank"_s}, u"8"_s},
                                       {u"lora_targets"_s, {}, u"all"_s},
                                       {u"recompute"_s,
                                        {u"disable_gradient_checkpointing"_s},
                                        u"full"_s,
                                        whenOn(u"none"_s, u"full"_s)},
                                       {u"loss"_s,
                                        {u"enable_liger_kernel"_s},
                                        u"plain"_s,
                                        whenOn(u"chunked"_s, u"plain"_s)}},
            .readRest = readTrainer,
            .levers = {{RunLever::Loss, setting(u"enable_liger_kernel"_s, u"true"_s)},
                       {RunLever::Shard, setting(u"deepspeed"_s, u"examples/deepspeed/ds_z3_config.json"_s)},
                       {RunLever::Recompute, setting(u"disable_gradient_checkpointing"_s, u"false"_s)},
                       {RunLever::SmallOptimizer, setting(u"optim"_s, u"adamw_bnb_8bit"_s)},
                       {RunLever::Offload,
                        setting(u"deepspeed"_s, u"examples/deepspeed/ds_z3_offload_config.json"_s)},
                       {RunLever::Lora, setting(u"finetuning_type"_s, u"lora"_s)},
                       {RunLever::Qlora, setting(u"finetuning_type"_s, u"lora"_s)
                                             << setting(u"quantization_bit"_s, u"4"_s)}},
            .weights = TrainedWeights::Fp32,
            .hasOwnDpo = true};
}

void readAxolotl(Reading& run)
{
    const Given* plugins = run.find({u"plugins"_s});
    const QString names = plugins != nullptr ? plugins->values.join(u' ') : QString();
    const bool chunked =
        (names.contains(u"CutCrossEntropy") && run.textOf({u"cut_cross_entropy"_s}) != u"false")
        || (names.contains(u"Liger") && run.findOn({u"liger_fused_linear_cross_entropy"_s}) != nullptr);
    run.set(u"loss"_s, chunked ? u"chunked"_s : u"plain"_s, chunked ? plugins : nullptr);
    readTrainer(run);
    const auto degree = [&run](const QString& key) { return std::max(1.0, run.textOf({key}).toDouble()); };
    run.workOut(u"gpus"_s, run.textOf({u"dp_shard_size"_s}).toDouble() * degree(u"dp_replicate_size"_s)
                               * degree(u"tensor_parallel_size"_s) * degree(u"context_parallel_size"_s));
}

Tool axolotl()
{
    const Edits lora = setting(u"lora_r"_s, u"16"_s)
                       << setting(u"lora_alpha"_s, u"32"_s) << setting(u"lora_target_linear"_s, u"true"_s);
    return {
        .name = u"Axolotl"_s,
        .isUsedBy =
            [](const Reading& run) {
                return run.files.launch.has(u"axolotl")
                       || run.files.keys.value(u"base_model"_s, {.syntax = Syntax::Flag}).syntax
                              == Syntax::Yaml;
            },
        .modelKeys = {u"base_model"_s},
        .rules =
            trainerRules({})
            << QList<KeyRule>{{u"micro_batch"_s, {u"micro_batch_size"_s}, u"1"_s},
                              {u"seq_len"_s, {u"sequence_len"_s}, u"512"_s},
                              {u"objective"_s,
                               {u"rl"_s, u"pretraining_dataset"_s},
                               u"sft"_s,
                               asWritten({u"dpo"_s, u"grpo"_s, u"kto"_s, u"orpo"_s})},
                              {u"method"_s, {u"adapter"_s}, u"full"_s, asWritten({u"lora"_s, u"qlora"_s})},
                              {u"lora_rank"_s, {u"lora_r"_s}},
                              {u"recompute"_s,
                               {u"gradient_checkpointing"_s},
                               u"none"_s,
                               whenOn(u"full"_s, u"none"_s)},
                              {u"tp"_s, {u"tensor_parallel_size"_s}},
                              {u"cp"_s, {u"context_parallel_size"_s, u"sequence_parallel_degree"_s}}},
        .readRest = readAxolotl,
        .levers = {{RunLever::Loss, setting(u"plugins"_s, u"axolotl.integrations.liger.LigerPlugin"_s)
                                        << setting(u"liger_fused_linear_cross_entropy"_s, u"true"_s)},
                   {RunLever::Shard, setting(u"deepspeed"_s, u"deepspeed_configs/zero3_bf16.json"_s)},
                   {RunLever::Recompute, setting(u"gradient_checkpointing"_s, u"true"_s)},
                   {RunLever::SmallOptimizer, setting(u"optimizer"_s, u"adamw_bnb_8bit"_s)},
                   {RunLever::Lora, setting(u"adapter"_s, u"lora"_s) << lora},
                   {RunLever::Qlora, setting(u"adapter"_s, u"qlora"_s)
                                         << setting(u"load_in_4bit"_s, u"true"_s) << lora}},
        .weights = TrainedWeights::Bf16,
        .shardsBySection = true};
}

void readSwift(Reading& run)
{
    if (run.files.launch.has(u"rlhf"))
        run.apply({u"objective"_s,
                   {u"rlhf_type"_s},
                   u"dpo"_s,
                   asWritten({u"dpo"_s, u"grpo"_s, u"kto"_s, u"orpo"_s, u"ppo"_s})});
    readObjectiveOfCommand(run);
    readTrainer(run);
    const double batch = run.numberOf(u"micro_batch"_s) * run.numberOf(u"gpus"_s);
    if (run.find({u"gradient_accumulation_steps"_s}) == nullptr && batch > 0)
        run.set(u"accumulation"_s, QString::number(std::ceil(16 / batch)), nullptr);
}

Tool swift()
{
    return {
        .name = u"ms-swift"_s,
        .isUsedBy =
            [](const Reading& run) {
                return run.files.launch.has(u"swift") || hasKeyOf(run, {u"tuner_type"_s, u"train_type"_s});
            },
        .modelKeys = {u"model"_s},
        .rules = trainerRules(u"1"_s, {})
                 << QList<KeyRule>{{u"seq_len"_s, {u"max_length"_s}},
                                   {u"method"_s,
                                    {u"tuner_type"_s, u"train_type"_s, u"sft_type"_s},
                                    u"lora"_s,
                                    asWritten({u"lora"_s, u"full"_s})},
                                   {u"lora_rank"_s, {u"lora_rank"_s}, u"8"_s},
                                   {u"lora_targets"_s, {}, u"all"_s},
                                   {u"recompute"_s,
                                    {u"gradient_checkpointing"_s},
                                    u"full"_s,
                                    whenOn(u"full"_s, u"none"_s)},
                                   {u"loss"_s,
                                    {u"use_liger_kernel"_s},
                                    u"plain"_s,
                                    whenOn(u"chunked"_s, u"plain"_s)},
                                   {u"cp"_s, {u"sequence_parallel_size"_s}}},
        .readRest = readSwift,
        .levers = {{RunLever::Loss, setting(u"use_liger_kernel"_s, u"true"_s)},
                   {RunLever::Shard, setting(u"deepspeed"_s, u"zero3"_s)},
                   {RunLever::Recompute, setting(u"gradient_checkpointing"_s, u"true"_s)},
                   {RunLever::SmallOptimizer, setting(u"optim"_s, u"adamw_bnb_8bit"_s)},
                   {RunLever::Offload, setting(u"deepspeed"_s, u"zero3_offload"_s)},
                   {RunLever::Lora, setting(u"tuner_type"_s, u"lora"_s)},
                   {RunLever::Qlora, setting(u"tuner_type"_s, u"lora"_s) << setting(
                                         u"quant_method"_s, u"bnb"_s) << setting(u"quant_bits"_s, u"4"_s)}}};
}

void readTorchtune(Reading& run)
{
    const Given* model = run.find({u"model._component_"_s});
    const QString builder = run[u"model_name"_s].section(u'.', -1);
    run.set(u"method"_s,
            builder.startsWith(u"qlora")  ? u"qlora"_s
            : builder.startsWith(u"lora") ? u"lora"_s
            : builder.isEmpty()           ? QString()
                                          : u"full"_s,
            model);
    const Given* loss = run.find({u"loss._component_"_s});
    const QString lossName = loss != nullptr ? loss->text() : QString();
    run.set(u"objective"_s,
            lossName.contains(u"DPO")    ? u"dpo"_s
            : lossName.contains(u"GRPO") ? u"grpo"_s
                                         : u"sft"_s,
            loss);
    run.set(u"loss"_s,
            lossName.contains(u"Linear") || lossName.contains(u"Chunked") ? u"chunked"_s : u"plain"_s, loss);

    // Only the recipe's name tells whether it shards.
    const Given command{.file = run.files.launch.file};
    const QStringList& words = run.files.launch.words;
    if (std::ranges::any_of(words, [](const QString& word) { return word.endsWith(u"_distributed"); })) {
        run.set(u"zero"_s,
                run.textOf({u"fsdp_reshard_after_forward"_s}).toLower() == u"false" ? u"2"_s : u"3"_s,
                &command);
    } else if (std::ranges::any_of(words,
                                   [](const QString& word) { return word.endsWith(u"_single_device"); })) {
        run.set(u"zero"_s, u"0"_s, &command);
        run.set(u"gpus"_s, u"1"_s, &command);
    }

    run.facts.insert(u"framework"_s, {u"transformers"_s, RunFact::Origin::WorkedOut});
    readAdapters(run);
    readPrecision(run);
    readOptimizer(run);
    readUnpriced(run);
}

Tool torchtune()
{
    return {.name = u"torchtune"_s,
            .isUsedBy =
                [](const Reading& run) {
                    return run.files.launch.has(u"tune") || hasKeyOf(run, {u"model._component_"_s});
                },
            .modelKeys = {u"model._component_"_s},
            .rules = {{u"micro_batch"_s, {u"batch_size"_s}},
                      {u"accumulation"_s, {u"gradient_accumulation_steps"_s}},
                      {u"seq_len"_s, {u"tokenizer.max_seq_len"_s}},
                      {u"lora_rank"_s, {u"model.lora_rank"_s}},
                      {u"recompute"_s,
                       {u"enable_activation_checkpointing"_s},
                       u"none"_s,
                       whenOn(u"full"_s, u"none"_s)},
                      {u"offload"_s, {u"fsdp_cpu_offload"_s}, u"none"_s, whenOn(u"all"_s, u"none"_s)},
                      {u"tp"_s, {u"tensor_parallel_dim"_s}},
                      {u"cp"_s, {u"context_parallel_dim"_s}}},
            .readRest = readTorchtune,
            .levers = {{RunLever::Recompute, setting(u"enable_activation_checkpointing"_s, u"true"_s)}},
            .overrides = Syntax::Assignment,
            .hasOwnLoop = true};
}

void readTrl(Reading& run)
{
    readObjectiveOfCommand(run);
    if (const Given* generates = run.find({u"num_generations"_s, u"reward_funcs"_s})) {
        run.set(u"objective"_s, u"grpo"_s, generates);
        run.facts.remove(u"seq_len"_s);
        if (const double prompt = run.textOf({u"max_prompt_length"_s}).toDouble(),
            answer = run.textOf({u"max_completion_length"_s}).toDouble();
            prompt > 0 && answer > 0)
            run.workOut(u"seq_len"_s, prompt + answer);
    }
    // These two are the keys of a launch folder.
    if (const Given* whole = run.find({u"full_logits"_s}))
        run.set(u"loss"_s,
                !whole->isOn()                        ? u"chunked"_s
                : run.findOn({u"liger"_s}) != nullptr ? u"fused"_s
                                                      : u"plain"_s,
                whole);
    else if (run.find({u"max_seq_length"_s}) != nullptr && !run.facts.contains(u"loss"_s))
        run.set(u"loss"_s, u"plain"_s, nullptr);
    readTrainer(run);
}

/// Its defaults for recompute and for the loss have changed between releases, so neither is assumed.
Tool trl()
{
    return {
        .name = u"TRL"_s,
        .isUsedBy =
            [](const Reading& run) {
                return run.files.launch.has(u"trl")
                       || hasKeyOf(
                           run, {u"use_peft"_s, u"dataset_mixture"_s, u"num_generations"_s, u"full_logits"_s})
                       || (hasKeyOf(run, {u"dataset_name"_s})
                           && hasKeyOf(run, {u"max_length"_s, u"max_seq_length"_s, u"packing"_s}));
            },
        .modelKeys = {u"model_name_or_path"_s},
        .rules = trainerRules(u"8"_s)
                 << QList<KeyRule>{{u"seq_len"_s, {u"max_length"_s, u"max_seq_length"_s}, u"1024"_s},
                                   {u"method"_s, {u"use_peft"_s}, u"full"_s, whenOn(u"lora"_s, u"full"_s)},
                                   {u"lora_rank"_s, {u"lora_r"_s}, u"16"_s},
                                   {u"lora_targets"_s, {}, u"qv"_s},
                                   {u"recompute"_s,
                                    {u"activation_checkpointing"_s, u"gradient_checkpointing"_s},
                                    {},
                                    whenOn(u"full"_s, u"none"_s)},
                                   {u"loss"_s,
                                    {u"use_liger_kernel"_s, u"use_liger"_s},
                                    {},
                                    whenOn(u"chunked"_s, {})}},
        .readRest = readTrl,
        .levers = {
            {RunLever::Loss, setting(u"use_liger_kernel"_s, u"true"_s)},
            {RunLever::Recompute, setting(u"gradient_checkpointing"_s, u"true"_s)},
            {RunLever::SmallOptimizer, setting(u"optim"_s, u"adamw_bnb_8bit"_s)},
            {RunLever::Lora, setting(u"use_peft"_s, u"true"_s)},
            {RunLever::Qlora, setting(u"use_peft"_s, u"true"_s) << setting(u"load_in_4bit"_s, u"true"_s)}}};
}

void readOwnScript(Reading& run)
{
    // The user's script may turn adapters on in any way.
    const QStringList keys = run.files.keys.keys();
    if (run.facts.value(u"method"_s).origin == RunFact::Origin::Default
        && std::ranges::any_of(keys + run.files.launch.words, [](const QString& key) {
               return key.contains(u"lora") || key.contains(u"peft");
           }))
        run.facts.remove(u"method"_s);
    readObjectiveOfCommand(run);
    readTrainer(run);
}

Tool ownScript()
{
    return {.name = u"Transformers"_s,
            .isUsedBy =
                [](const Reading& run) {
                    return hasKeyOf(run, {u"per_device_train_batch_size"_s})
                           || (hasKeyOf(run, {u"model_name_or_path"_s})
                               && (!run.files.launch.words.isEmpty() || hasKeyOf(run, {u"learning_rate"_s})));
                },
            .modelKeys = {u"model_name_or_path"_s},
            .rules = trainerRules(u"8"_s)
                     << QList<KeyRule>{{u"seq_len"_s,
                                        {u"model_max_length"_s, u"max_seq_length"_s, u"max_length"_s,
                                         u"block_size"_s}},
                                       {u"method"_s,
                                        {u"use_lora"_s, u"lora_enable"_s},
                                        u"full"_s,
                                        whenOn(u"lora"_s, u"full"_s)},
                                       {u"lora_rank"_s, {u"lora_r"_s, u"lora_rank"_s}},
                                       {u"recompute"_s,
                                        {u"activation_checkpointing"_s, u"gradient_checkpointing"_s},
                                        u"none"_s,
                                        whenOn(u"full"_s, u"none"_s)},
                                       {u"loss"_s,
                                        {u"use_liger_kernel"_s},
                                        u"plain"_s,
                                        whenOn(u"chunked"_s, u"plain"_s)}},
            .readRest = readOwnScript,
            .levers = {{RunLever::Loss, setting(u"use_liger_kernel"_s, u"true"_s)},
                       {RunLever::Recompute, setting(u"gradient_checkpointing"_s, u"true"_s)},
                       {RunLever::SmallOptimizer, setting(u"optim"_s, u"adamw_bnb_8bit"_s)}}};
}

/// A log, or the config of DeepSpeed or Accelerate alone. There are no defaults to go by.
Tool noTool()
{
    return {.isUsedBy = [](const Reading&) { return true; },
            .rules = trainerRules({}, {}) << KeyRule{u"global_batch"_s, {u"ds.train_batch_size"_s}},
            .readRest =
                [](Reading& run) {
                    readSharding(run);
                    readPrecision(run);
                }};
}

} // namespace

QList<Tool> fineTuningTools()
{
    return {torchtune(), axolotl(), llamaFactory(), swift(), trl(), ownScript(), noTool()};
}

} // namespace shardwise::io
