#include "io/frameworks/megatron/Megatron.h"
#include "io/frameworks/torchtitan/Torchtitan.h"
#include "io/run/Tool.h"
#include "io/settings/PlanSettings.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// A table's flag, with the other keys that mean the same.
using Aliases = QMap<QString, QStringList>;

QVariant flagValueOf(const Given& given)
{
    const QString text = given.text().toLower();
    if (given.values.size() > 1 || given.written.endsWith(u"converters"))
        return given.values;
    return text == u"true" || text == u"false" ? QVariant(text == u"true") : QVariant(given.text());
}

/// Reads a framework's flags with the table that writes them. `stated` replaces keys of the files.
void readByTable(Reading& run, const FlagTable& table, const Aliases& aliases,
                 const QMap<QString, Given>& stated)
{
    QMap<QString, Given> given = stated;
    QVariantMap values;
    QStringList names{u"num-layers"_s};
    std::ranges::transform(table, std::back_inserter(names), &Flag::name);
    for (const QString& name : std::as_const(names)) {
        if (const Given* found = run.find(QStringList{normalKey(name)} + aliases.value(name));
            found != nullptr && !given.contains(name))
            given.insert(name, *found);
        if (given.contains(name) && given[name].state == Given::State::Known)
            values.insert(name, flagValueOf(given[name]));
    }
    auto [inputs, flagOf, refused] = readFlagsApart(table, values, 1);
    for (const SettingRow& row : planSettings(inputs)) {
        const QString flag = flagOf.value(row.key);
        const Given from = given.value(flag);
        if (!flag.isEmpty())
            run.set(row.key, refused.contains(flag) ? QString() : row.typed(), &from);
    }
    for (const QString& flag : refused.keys()) {
        const Given from = given.value(flag);
        run.leaveOut(&from);
    }
    // A degree that is not given is 1.
    for (const auto& [setting, part] : {std::pair{u"tp"_s, u"tensor"_s},
                                        {u"pp"_s, u"pipeline"_s},
                                        {u"cp"_s, u"context"_s},
                                        {u"ep"_s, u"expert"_s}}) {
        const QStringList flags{part + u"-model-parallel-size"_s, part + u"-parallel-size"_s,
                                u"parallelism."_s + part + u"_parallel_degree"_s};
        if (std::ranges::none_of(flags, [&given](const QString& name) { return given.contains(name); }))
            run.set(setting, u"1"_s, nullptr);
    }
}

Given saying(const QString& value, const Given* from = nullptr)
{
    Given given = from != nullptr ? *from : Given();
    given.values = {value};
    return given;
}

/// `defaults` are for flags that the files do not give.
void readMegatronFlags(Reading& run, const QMap<QString, QString>& defaults)
{
    QMap<QString, Given> stated;
    for (const auto& [flag, value] : defaults.asKeyValueRange()) {
        if (run.find({normalKey(flag)}) == nullptr)
            stated.insert(flag, saying(value));
    }
    if (const Given none = run.files.keys.value(u"recompute_granularity"_s); none.text() == u"none")
        stated.insert(u"recompute-granularity"_s, saying(u"false"_s, &none));
    if (const Given* selective = run.findOn({u"recompute_activations"_s}))
        stated.insert(u"recompute-granularity"_s, saying(u"selective"_s, selective));
    if (const Given* old = run.findOn({u"checkpoint_activations"_s, u"activations_checkpoint_method"_s}))
        stated.insert(u"recompute-granularity"_s, saying(u"full"_s, old));
    // The strategy is printed even where FSDP is off.
    const Given* fsdp = run.findOn({u"use_megatron_fsdp"_s, u"use_custom_fsdp"_s, u"use_torch_fsdp2"_s});
    const QString strategy = u"data-parallel-sharding-strategy"_s;
    if (fsdp == nullptr)
        stated.insert(strategy, {.state = Given::State::Unset});
    else if (run.find({normalKey(strategy)}) == nullptr)
        stated.insert(strategy, saying(u"optim_grads_params"_s, fsdp));
    if (fsdp != nullptr)
        stated.insert(u"use-megatron-fsdp"_s, *fsdp);

    readByTable(run, megatronFlags(), {{u"seq-length"_s, {u"max_length"_s}}, {u"fp8-format"_s, {u"fp8"_s}}},
                stated);
    if (fsdp != nullptr && fsdp->state == Given::State::Unknown)
        run.facts.remove(u"zero"_s);
    run.facts.insert(u"framework"_s, {u"megatron"_s, RunFact::Origin::WorkedOut});
    run.apply({u"virtual_stages"_s,
               {u"virtual_pipeline_model_parallel_size"_s, u"num_virtual_stages_per_pipeline_rank"_s}});
    run.apply({u"optimizer"_s, {u"optimizer"_s}, u"adam"_s, {{u"adam"_s, u"adam"_s}}});
    if (const Given* half = run.findOn({u"bf16"_s, u"fp16"_s}); run[u"precision"_s] == u"bf16")
        run.set(u"precision"_s, half != nullptr ? half->written : QString(), half);
    if (run.find({u"global_batch_size"_s}) == nullptr && !run.facts.contains(u"global_batch"_s))
        run.set(u"accumulation"_s, u"1"_s, nullptr);
    if (run.textOf({u"recompute_method"_s}) == u"block")
        run.leaveOut(run.find({u"recompute_method"_s}));
    for (const QString& key : {u"recompute_modules"_s, u"mtp_num_layers"_s, u"cpu_offloading_num_layers"_s,
                               u"rampup_batch_size"_s}) {
        if (run.textOf({key}) != u"['core_attn']")
            run.leaveOut(run.findOn({key}));
    }
}

QMap<RunLever, Edits> megatronLevers()
{
    const QStringList on{u"true"_s};
    return {{RunLever::Loss, {{u"cross_entropy_loss_fusion"_s, on}}},
            {RunLever::Shard, {{u"use_distributed_optimizer"_s, on}}},
            {RunLever::Recompute,
             {{u"recompute_granularity"_s, {u"full"_s}},
              {u"recompute_method"_s, {u"uniform"_s}},
              {u"recompute_num_layers"_s, {u"1"_s}}}},
            {RunLever::Offload,
             {{u"use_distributed_optimizer"_s, on},
              {u"optimizer_cpu_offload"_s, on},
              {u"optimizer_offload_fraction"_s, {u"1"_s}},
              {u"use_precision_aware_optimizer"_s, on}}}};
}

Tool megatronTool()
{
    return {.name = u"Megatron-LM"_s,
            .isUsedBy =
                [](const Reading& run) {
                    return run.find({u"seq_length"_s, u"tensor_model_parallel_size"_s}) != nullptr
                           && run.find({u"micro_batch_size"_s, u"num_layers"_s}) != nullptr;
                },
            .rules = {{u"micro_batch"_s, {u"micro_batch_size"_s}},
                      {u"seq_len"_s, {u"seq_length"_s}},
                      {u"method"_s, {}, u"full"_s}},
            .readRest =
                [](Reading& run) {
                    readMegatronFlags(run, {});
                    if (const Given command{.file = run.files.launch.file};
                        !run.files.launch.words.filter(u"pretrain_"_s).isEmpty())
                        run.set(u"objective"_s, u"pretrain"_s, &command);
                },
            .levers = megatronLevers(),
            .hasSwitches = true,
            .hyphenates = true};
}

Tool megatronSwift()
{
    return {.name = u"Megatron-SWIFT"_s,
            .isUsedBy =
                [](const Reading& run) {
                    return run.files.launch.has(u"megatron")
                               ? run.find({u"num_layers"_s}) == nullptr
                               : run.find({u"model"_s}) != nullptr && run.find({u"max_length"_s}) != nullptr
                                     && run.find({u"global_batch_size"_s}) != nullptr;
                },
            .modelKeys = {u"model"_s},
            .rules = {{u"micro_batch"_s, {u"micro_batch_size"_s}, u"1"_s},
                      {u"seq_len"_s, {u"max_length"_s}},
                      {u"method"_s,
                       {u"tuner_type"_s, u"train_type"_s},
                       u"full"_s,
                       {{u"full"_s, u"full"_s}, {u"lora"_s, u"lora"_s}}},
                      {u"lora_rank"_s, {u"lora_rank"_s}, u"8"_s},
                      {u"lora_targets"_s, {}, u"all"_s}},
            .readRest =
                [](Reading& run) {
                    readMegatronFlags(run, {{u"global-batch-size"_s, u"16"_s},
                                            {u"recompute-granularity"_s, u"selective"_s},
                                            {u"use-distributed-optimizer"_s, u"true"_s},
                                            {u"cross-entropy-loss-fusion"_s, u"true"_s}});
                    if (const Given command{.file = run.files.launch.file}; run.files.launch.has(u"sft"))
                        run.set(u"objective"_s, u"sft"_s, &command);
                    run.leaveOut(run.find({u"rlhf_type"_s}));
                },
            .levers = megatronLevers()};
}

void readTorchtitan(Reading& run)
{
    Aliases aliases{{u"training.local_batch_size"_s, {u"training.batch_size"_s}},
                    {u"compile.enable"_s, {u"training.compile"_s}}};
    for (const QString& degree :
         {u"data_parallel_shard"_s, u"tensor_parallel"_s, u"pipeline_parallel"_s, u"context_parallel"_s})
        aliases.insert(u"parallelism."_s + degree + u"_degree"_s,
                       {u"training."_s + degree + u"_degree"_s, u"experimental."_s + degree + u"_degree"_s});

    // The table of float8 does nothing unless a converter or an older switch asks for it.
    const Given* converters = run.find({u"model.converters"_s});
    const Given* fp8 =
        converters != nullptr && converters->values.join(u' ').contains(u"float8")
            ? converters
            : run.findOn({u"float8.enable_float8_linear"_s, u"training.enable_float8_linear"_s});
    QMap<QString, Given> stated{{u"model.converters"_s, {.state = Given::State::Unset}}};
    const bool accumulates = run.textOf({u"training.global_batch_size"_s}).toInt() > 0;
    if (run.textOf({u"training.global_batch_size"_s}) == u"-1")
        stated.insert(u"training.global_batch_size"_s, {.state = Given::State::Unset});
    if (run.find({u"activation_checkpoint.mode"_s}) == nullptr)
        stated.insert(u"activation_checkpoint.mode"_s, saying(u"selective"_s));
    if (const Given* chunks = run.find({u"parallelism.module_fqns_per_model_part"_s}))
        stated.insert(u"parallelism.module_fqns_per_model_part"_s,
                      {.values = chunks->values + QStringList(chunks->values.size() == 1 ? 1 : 0)});
    readByTable(run, torchtitanTomlFlags(), aliases, stated);

    run.facts.insert(u"framework"_s, {u"torchtitan"_s, RunFact::Origin::WorkedOut});
    run.set(u"precision"_s, fp8 != nullptr ? u"fp8"_s : u"bf16"_s, fp8);
    if (const Given* flavor = run.find({u"model.flavor"_s});
        flavor != nullptr && run.facts.contains(u"model_name"_s))
        run.set(u"model_name"_s, run[u"model_name"_s] + u' ' + flavor->text(), flavor);
    // With PP, the local batch is cut into micro-batches.
    const double local =
        run.facts.contains(u"micro_batch"_s)
            ? run.textOf({u"training.local_batch_size"_s, u"training.batch_size"_s}).toDouble()
            : 0;
    if (run.numberOf(u"pp"_s) > 1)
        run.apply({u"micro_batch"_s, {u"parallelism.pipeline_parallel_microbatch_size"_s}, u"1"_s});
    if (!accumulates && run.numberOf(u"pp"_s) > 1)
        run.workOut(u"accumulation"_s, local / run.numberOf(u"micro_batch"_s));
    else if (!accumulates)
        run.set(u"accumulation"_s, u"1"_s, nullptr);
    const double shards = run.textOf({u"parallelism.data_parallel_shard_degree"_s}).toDouble();
    const double replicas =
        std::max(1.0, run.textOf({u"parallelism.data_parallel_replicate_degree"_s}).toDouble());
    run.workOut(u"gpus"_s,
                shards * replicas * run.numberOf(u"tp"_s) * run.numberOf(u"pp"_s) * run.numberOf(u"cp"_s));
    if (replicas > 1 && shards != 1)
        run.leaveOut(run.find({u"parallelism.data_parallel_replicate_degree"_s}));
    if (const Given* option = run.find({u"activation_checkpoint.selective_ac_option"_s});
        run[u"recompute"_s] == u"selective" && (option == nullptr || option->text() != u"op"))
        run.leaveOut(option != nullptr ? option : run.find({u"activation_checkpoint.mode"_s}));
}

Tool torchtitanTool()
{
    return {.name = u"torchtitan"_s,
            .isUsedBy =
                [](const Reading& run) {
                    return run.findSection(u"training."_s) != nullptr
                           || run.find({u"model.flavor"_s, u"job.config_file"_s, u"env.ngpu"_s}) != nullptr;
                },
            .modelKeys = {u"model.name"_s},
            .rules = {{u"micro_batch"_s, {u"training.local_batch_size"_s, u"training.batch_size"_s}, u"8"_s},
                      {u"seq_len"_s, {u"training.seq_len"_s}, u"2048"_s},
                      {u"method"_s, {}, u"full"_s},
                      {u"objective"_s, {}, u"pretrain"_s}},
            .readRest = readTorchtitan,
            .levers = {{RunLever::Recompute, {{u"activation_checkpoint.mode"_s, {u"full"_s}}}},
                       {RunLever::Offload, {{u"training.enable_cpu_offload"_s, {u"true"_s}}}}},
            .hasSwitches = true};
}

void readTorchtitanPython(Reading& run)
{
    FlagTable table = torchtitanPythonFlags();
    table.removeIf([](const Flag& flag) { return !flag.name.contains(u'.'); });
    QMap<QString, Given> stated;
    const QString step = u"training.num_tokens_per_train_step"_s;
    const bool accumulates = run.find({step}) != nullptr && run.textOf({step}) != u"-1";
    if (!accumulates)
        stated.insert(step, {.state = Given::State::Unset});
    readByTable(run, table, {}, stated);
    run.facts.insert(u"framework"_s, {u"torchtitan"_s, RunFact::Origin::WorkedOut});
    // The batches count tokens, which tell nothing without the length.
    if (!run.facts.contains(u"seq_len"_s)) {
        run.facts.remove(u"micro_batch"_s);
        run.facts.remove(u"global_batch"_s);
    }
    if (!accumulates)
        run.apply({u"accumulation"_s, {u"parallelism.num_pp_microbatches"_s}, u"1"_s});
    if (run.textOf({u"parallelism.data_parallel_replicate_degree"_s}).toInt() > 1 && run[u"zero"_s] != u"0")
        run.leaveOut(run.find({u"parallelism.data_parallel_replicate_degree"_s}));
    run.workOut(u"gpus"_s,
                run.textOf({u"parallelism.data_parallel_shard_degree"_s}).toDouble()
                    * std::max(1.0, run.textOf({u"parallelism.data_parallel_replicate_degree"_s}).toDouble())
                    * run.numberOf(u"tp"_s) * run.numberOf(u"pp"_s) * run.numberOf(u"cp"_s));
}

/// It has no levers, since its releases spell each change in another way.
Tool torchtitanPython()
{
    const auto told = [](const QString& setting, const QStringList& values, const QString& usual = {}) {
        KeyRule rule{setting, {u"python."_s + setting}, usual};
        for (const QString& value : values)
            rule.spellings.emplace_back(value, value);
        return rule;
    };
    return {.name = u"torchtitan"_s,
            .isUsedBy = [](const Reading& run) { return run.find({u"python.job"_s}) != nullptr; },
            .modelKeys = {u"python.model"_s},
            .rules = {told(u"recompute"_s, {u"none"_s, u"selective"_s, u"full"_s}),
                      told(u"loss"_s, {u"plain"_s, u"fused"_s, u"chunked"_s}),
                      told(u"precision"_s, {u"fp8"_s}, u"bf16"_s),
                      told(u"tp_overlap"_s, {u"on"_s}),
                      {u"method"_s, {}, u"full"_s},
                      {u"objective"_s, {}, u"pretrain"_s}},
            .readRest = readTorchtitanPython};
}

} // namespace

QList<Tool> pretrainingTools()
{
    return {megatronSwift(), megatronTool(), torchtitanPython(), torchtitanTool()};
}

} // namespace shardwise::io
