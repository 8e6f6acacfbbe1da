#include "io/run/Tool.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

void takeAsWritten(Reading& run, const QString& setting, const QString& key)
{
    if (const Given* given = run.find({key}))
        run.set(setting, given->text().left(100), given);
}

void readVllm(Reading& run)
{
    for (const QString& figure :
         {u"weights_gib"_s, u"kv_gib"_s, u"kv_tokens"_s, u"longest_len"_s, u"server_error"_s})
        takeAsWritten(run, figure, u"log."_s + figure);
    // "auto" and -1 take the longest context that fits.
    takeAsWritten(run, u"max_len"_s, u"max_model_len"_s);
    takeAsWritten(run, u"utilization"_s, u"gpu_memory_utilization"_s);
    if (const Given* method = run.findOn({u"quantization"_s});
        method != nullptr && method->text().startsWith(u"fp8"))
        run.set(u"weights"_s, u"fp8"_s, method);
    else if (method != nullptr
             && (method->text().contains(u"awq") || method->text().contains(u"gptq")
                 || method->text() == u"bitsandbytes"))
        run.set(u"weights"_s, u"int4"_s, method);

    // Only a command, or the log's list of arguments, shows what was left at its default.
    if (!run.files.launch.words.isEmpty() || run.find({u"log.all_arguments"_s}) != nullptr) {
        for (const KeyRule& rule :
             QList<KeyRule>{{u"tp"_s, {u"tensor_parallel_size"_s, u"tp"_s}, u"1"_s},
                            {u"pp"_s, {u"pipeline_parallel_size"_s, u"pp"_s}, u"1"_s},
                            {u"dp"_s, {u"data_parallel_size"_s, u"dp"_s}, u"1"_s},
                            {u"kv_cache"_s, {u"kv_cache_dtype"_s}, u"bf16"_s},
                            {u"utilization"_s, {u"gpu_memory_utilization"_s}, u"0.92"_s}}) {
            if (run.find(rule.keys) == nullptr)
                run.set(rule.setting, rule.usual, nullptr);
        }
        run.facts.insert(u"engine"_s, {u"vllm"_s, RunFact::Origin::WorkedOut});
    }
    run.workOut(u"gpus"_s, run.numberOf(u"tp"_s) * run.numberOf(u"pp"_s) * run.numberOf(u"dp"_s));
    for (const QString& key : {u"speculative_config"_s, u"enable_lora"_s, u"cpu_offload_gb"_s,
                               u"kv_cache_memory_bytes"_s, u"decode_context_parallel_size"_s})
        run.leaveOut(run.findOn({key}));
}

} // namespace

Tool vllmTool()
{
    return {.name = u"vLLM"_s,
            .isUsedBy =
                [](const Reading& run) {
                    const Launch& launch = run.files.launch;
                    // A trainer that generates with vLLM prints its lines too.
                    return launch.has(u"vllm") || launch.has(u"vllm.entrypoints.openai.api_server")
                           || (run.find({u"log.server"_s}) != nullptr && launch.words.isEmpty()
                               && run.files.config.isEmpty());
                },
            .modelKeys = {u"model"_s},
            .rules = {{u"tp"_s, {u"tensor_parallel_size"_s, u"tp"_s}},
                      {u"pp"_s, {u"pipeline_parallel_size"_s, u"pp"_s}},
                      {u"dp"_s, {u"data_parallel_size"_s, u"dp"_s}},
                      {u"expert_parallel"_s,
                       {u"enable_expert_parallel"_s},
                       {},
                       {{u"on"_s, u"on"_s}, {u"off"_s, u"off"_s}}},
                      {u"max_seqs"_s, {u"max_num_seqs"_s}},
                      {u"max_batched_tokens"_s, {u"max_num_batched_tokens"_s}},
                      {u"kv_cache"_s,
                       {u"kv_cache_dtype"_s},
                       {},
                       {{u"auto"_s, u"bf16"_s},
                        {u"bfloat16"_s, u"bf16"_s},
                        {u"float16"_s, u"bf16"_s},
                        {u"fp8"_s, u"fp8"_s},
                        {u"fp8_e4m3"_s, u"fp8"_s},
                        {u"fp8_e5m2"_s, u"fp8"_s}}}},
            .readRest = readVllm,
            .hasSwitches = true,
            .hyphenates = true,
            .serves = true};
}

} // namespace shardwise::io
