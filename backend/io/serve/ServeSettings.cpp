#include "io/serve/ServeSettings.h"

#include "io/settings/PlanSettings.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

SettingRow degreeRow(const QString& key, std::optional<int>& degree, const QString& help)
{
    return {.key = key,
            .value = bindTo(degree),
            .type = SettingType::count(allowedServingDegree),
            .label = key.toUpper(),
            .help = help,
            .hint = Tr::tr("Leave it empty to search it."),
            .tucked = true};
}

} // namespace

SettingTable workloadSettings(Workload& workload)
{
    const Workload usual;
    const SettingType tokens = SettingType::count(allowedServedTokens, readSequenceLength);
    return {{.key = u"weights"_s,
             .value = bindTo(workload.weights),
             .type = SettingType::choice({{u"bf16"_s, u"BF16"_s},
                                          {u"fp8"_s, u"FP8"_s},
                                          {u"int4"_s, u"INT4"_s},
                                          {u"mxfp4"_s, u"MXFP4"_s},
                                          {u"nvfp4"_s, u"NVFP4"_s}}),
             .label = Tr::tr("Weights"),
             .help = Tr::tr("The format of the weights. By default it is the checkpoint's own.")},
            {.key = u"kv_cache"_s,
             .value = bindTo(workload.cache, usual.cache),
             .type = SettingType::choice({{u"bf16"_s, u"BF16"_s}, {u"fp8"_s, u"FP8"_s}}),
             .label = Tr::tr("KV cache"),
             .help = Tr::tr("The format of the KV cache. bf16 by default.")},
            {.key = u"engine"_s,
             .value = bindTo(workload.engine, usual.engine),
             .type = SettingType::choice({{u"vllm"_s, u"vLLM"_s}, {u"sglang"_s, u"SGLang"_s}}),
             .label = Tr::tr("Engine")},
            {.key = u"prompt"_s,
             .value = bindTo(workload.prompt, usual.prompt),
             .type = tokens,
             .label = Tr::tr("Prompt"),
             .help = Tr::tr("The tokens of a typical prompt. %1 by default.").arg(text::number(usual.prompt)),
             .hint = Tr::tr("The tokens of a typical prompt, with all of the chat so far."),
             .unit = Tr::tr("tokens")},
            {.key = u"answer"_s,
             .value = bindTo(workload.answer, usual.answer),
             .type = tokens,
             .label = Tr::tr("Answer", "of a served model"),
             .help = Tr::tr("The tokens of a typical answer. %1 by default.").arg(text::number(usual.answer)),
             .unit = Tr::tr("tokens")},
            {.key = u"max_len"_s,
             .value = bindTo(workload.context),
             .type = SettingType::count(allowedContext, readSequenceLength),
             .label = Tr::tr("Longest context"),
             .help = Tr::tr("The longest request that the server accepts. 32,768 tokens by default, or the "
                            "model's limit if that is less."),
             .hint = Tr::tr("The longest request that the server accepts. It starts only if one such fits."),
             .unit = Tr::tr("tokens")},
            {.key = u"users"_s,
             .value = bindTo(workload.users, usual.users),
             .type = SettingType::count(allowedUsers),
             .label = Tr::tr("Users at once"),
             .help = Tr::tr("The requests that are open at the same time. %1 by default.").arg(usual.users)},
            {.key = u"utilization"_s,
             .value = bindTo(workload.utilization, usual.utilization),
             .type = SettingType::amount(allowedUtilization),
             .label = Tr::tr("Share of the GPU's memory"),
             .help = Tr::tr("The share of each GPU's memory that the engine takes. %1 by default.")
                         .arg(text::number(usual.utilization)),
             .valueName = u"U"_s,
             .tucked = true},
            {.key = u"max_seqs"_s,
             .value = bindTo(workload.mostRequests),
             .type = SettingType::count(allowedUsers),
             .label = Tr::tr("Most requests in a step"),
             .help = Tr::tr(
                 "The most requests that one copy runs at once. By default it is vLLM's for this GPU."),
             .hint = Tr::tr("Leave it empty for vLLM's default."),
             .tucked = true},
            {.key = u"max_batched_tokens"_s,
             .value = bindTo(workload.mostTokens),
             .type = tokens,
             .label = Tr::tr("Most tokens in a step"),
             .help = Tr::tr("The most tokens in one step of a copy. By default it is vLLM's for this GPU."),
             .hint = Tr::tr("Leave it empty for vLLM's default."),
             .tucked = true},
            degreeRow(u"tp"_s, workload.tp, Tr::tr("Tensor parallelism.")),
            degreeRow(u"pp"_s, workload.pp, Tr::tr("Pipeline stages.")),
            degreeRow(u"ep"_s, workload.ep, Tr::tr("Expert parallelism.")),
            {.key = u"listen"_s,
             .value = bindTo(workload.isPublic, usual.isPublic),
             .type = SettingType::choice(
                 {{u"loopback"_s, Tr::tr("This machine only")}, {u"network"_s, Tr::tr("The network")}}),
             .label = Tr::tr("Who can connect"),
             .help = Tr::tr("Where the exported server listens. loopback by default."),
             .tucked = true}};
}

Read<void> checkWorkload(const Workload& workload)
{
    if (workload.context && *workload.context < workload.length())
        return refuse(Tr::tr("Longest context"),
                      Tr::tr("it is %1 tokens, but a prompt and its answer have %2.")
                          .arg(text::number(*workload.context), text::number(workload.length())));
    return {};
}

} // namespace shardwise::io
