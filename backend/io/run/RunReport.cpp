#include "io/run/RunReport.h"

#include "io/plan/PlanReport.h"
#include "io/run/RunText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QJsonObject jsonOfRead(const Reading& run)
{
    const QStringList always =
        u"model_name objective method lora_rank seq_len micro_batch accumulation global_batch gpus zero tp "
        u"pp cp ep "
        u"recompute offload optimizer precision step_seconds tokens_per_second_per_gpu peak_gib "
        u"tried_gib capacity_gib allocated_gib reserved_unallocated_gib cause"_s.split(u' ');
    QJsonObject read;
    for (const QString& key : always + run.facts.keys()) {
        bool isNumber = false;
        const double number = run[key].toDouble(&isNumber);
        read.insert(key, !run.facts.contains(key)           ? QJsonValue()
                         : isNumber && key != u"model_name" ? QJsonValue(number)
                                                            : run[key]);
    }
    if (const std::optional<OutOfMemory>& failure = run.files.failure) {
        read.insert(u"tried_gib", failure->tried / gibibyte);
        read.insert(u"capacity_gib", failure->capacity / gibibyte);
        read.insert(u"allocated_gib", failure->allocated / gibibyte);
        read.insert(u"reserved_unallocated_gib", failure->unallocated / gibibyte);
        read.insert(u"cause", QStringList{u"too-large"_s, u"fragmentation"_s,
                                          u"other-process"_s}[static_cast<int>(causeOf(*failure))]);
    }
    return read;
}

QJsonObject jsonOfFix(const RunFix& fix, const PricedRun& before)
{
    QJsonArray edits;
    for (const RunEdit& edit : fix.edits)
        edits << QJsonObject{{u"file"_s, edit.file},
                             {u"line"_s, edit.line > 0 ? edit.line : QJsonValue()},
                             {u"section"_s, edit.section.isEmpty() ? QJsonValue() : edit.section},
                             {u"text"_s, edit.text}};
    return {{u"title"_s, fixTitle(fix, before)},
            {u"edits"_s, edits},
            {u"estimate"_s, toJson(fix.after.costs, fix.after.estimate, fix.after.budget)}};
}

} // namespace

QJsonObject toJson(const RunCheck& check)
{
    const auto orNone = [](const QString& words) { return words.isEmpty() ? QJsonValue() : words; };
    QJsonObject origins;
    for (const auto& [setting, fact] : check.run.facts.asKeyValueRange())
        origins.insert(setting, originName(fact, check.run));
    QJsonArray fixes;
    for (const RunFix& fix : check.fixes)
        fixes << jsonOfFix(fix, *check.priced);
    return {{u"tool"_s, orNone(check.run.tool->name)},
            {u"read"_s, jsonOfRead(check.run)},
            {u"from"_s, origins},
            {u"missing"_s, QJsonArray::fromStringList(check.missing)},
            {u"not_priced"_s, QJsonArray::fromStringList(unpricedNames(check))},
            {u"why"_s, orNone(diagnosisOf(check).sentences())},
            {u"speed"_s, orNone(speedSentences(check))},
            {u"estimate"_s, check.priced
                                ? toJson(check.priced->costs, check.priced->estimate, check.priced->budget)
                                : QJsonValue()},
            {u"fixes"_s, fixes}};
}

} // namespace shardwise::io
