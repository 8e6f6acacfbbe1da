#include "io/run/RunSettings.h"

#include "io/serve/ServeSettings.h"
#include "io/settings/PlanSettings.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool isOnlyOfServers(const QString& key)
{
    return QStringList{u"weights"_s,     u"kv_cache"_s, u"max_len"_s,
                       u"utilization"_s, u"max_seqs"_s, u"max_batched_tokens"_s}
        .contains(key);
}

} // namespace

bool appliesTo(const QString& key, bool server)
{
    return key == u"tp" || key == u"pp" || key == u"ep" || isOnlyOfServers(key) == server;
}

SettingTable runSettings(RunValues& values)
{
    SettingTable table = planSettings(values.inputs);
    table.removeIf([](const SettingRow& row) {
        return QStringList{u"job"_s, u"price"_s, u"tokens"_s, u"examples"_s, u"epochs"_s, u"assume_mfu"_s}
            .contains(row.key);
    });
    std::ranges::copy_if(workloadSettings(values.workload), std::back_inserter(table), isOnlyOfServers,
                         &SettingRow::key);
    for (SettingRow& row : table)
        row.help = Tr::tr("%1, in place of what the files say.").arg(row.label);
    return table << SettingRow{.key = u"step_seconds"_s,
                               .value = bindTo(values.stepSeconds),
                               .type = SettingType::amount(allowedStepSeconds),
                               .label = Tr::tr("Measured step"),
                               .help = Tr::tr(
                                   "The time of a step that you have measured, to see whether it is normal."),
                               .valueName = u"S"_s,
                               .unit = Tr::tr("seconds")}
                 << SettingRow{
                        .key = u"tokens_per_second_per_gpu"_s,
                        .value = bindTo(values.rate),
                        .type = SettingType::amount({.least = 0.001, .most = 1e9}),
                        .label = Tr::tr("Or a GPU's rate"),
                        .help = Tr::tr(
                            "The tokens that each GPU trains on in a second, to see whether that is normal."),
                        .unit = Tr::tr("tokens/s")};
}

QString asSetting(const QString& key, const QString& value)
{
    // FP16 takes the same memory and time.
    if (key == u"precision" && value == u"fp16")
        return u"bf16"_s;
    return key == u"objective" && value != u"dpo" && value != u"sft" ? QString() : value;
}

} // namespace shardwise::io
