#include "io/run/RunReport.h"

#include "io/plan/PlanReport.h"
#include "io/serve/ServeReport.h"
#include "io/serve/ServeText.h"
#include "text/Format.h"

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

QJsonObject jsonOfFix(const QString& title, const QList<RunEdit>& edits, const QJsonObject& estimate)
{
    QJsonArray entries;
    for (const RunEdit& edit : edits)
        entries << QJsonObject{{u"file"_s, edit.file},
                               {u"line"_s, edit.line > 0 ? edit.line : QJsonValue()},
                               {u"section"_s, edit.section.isEmpty() ? QJsonValue() : edit.section},
                               {u"text"_s, edit.text}};
    return {{u"title"_s, title}, {u"edits"_s, entries}, {u"estimate"_s, estimate}};
}

QJsonValue orNone(const QString& words)
{
    return words.isEmpty() ? QJsonValue() : words;
}

QJsonObject jsonOfReading(const Reading& run, const QStringList& missing, const QStringList& unpriced)
{
    QJsonObject origins;
    for (const auto& [setting, fact] : run.facts.asKeyValueRange())
        origins.insert(setting, originName(fact, run));
    return {{u"tool"_s, orNone(run.tool->name)},
            {u"read"_s, jsonOfRead(run)},
            {u"from"_s, origins},
            {u"missing"_s, QJsonArray::fromStringList(missing)},
            {u"not_priced"_s, QJsonArray::fromStringList(unpriced)},
            {u"speed"_s, QJsonValue()}};
}

} // namespace

QJsonObject toJson(const RunCheck& check)
{
    const auto estimateOf = [](const PricedRun& run) { return toJson(run.costs, run.estimate, run.budget); };
    QJsonArray fixes;
    for (const RunFix& fix : check.fixes)
        fixes << jsonOfFix(fixTitle(fix, *check.priced), fix.edits, estimateOf(fix.after));
    QJsonObject object = jsonOfReading(check.run, check.missing, unpricedNames(check));
    object.insert(u"why", orNone(diagnosisOf(check).sentences()));
    object.insert(u"speed", orNone(speedSentences(check)));
    object.insert(u"estimate", check.priced ? estimateOf(*check.priced) : QJsonValue());
    object.insert(u"fixes", fixes);
    return object;
}

QJsonObject toJson(const ServerCheck& check)
{
    QJsonArray fixes;
    for (const ServerFix& fix : check.fixes)
        fixes << jsonOfFix(fix.title, fix.edits, toJson(fix.after.served, fix.after.estimate));
    QJsonObject object = jsonOfReading(check.run, check.missing, unpricedKeys(check.run));
    object.insert(u"why", orNone(text::paragraph({check.diagnosis().sentences(),
                                                  check.fault ? faultSentence(*check.fault) : QString()})));
    object.insert(u"estimate",
                  check.priced ? toJson(check.priced->served, check.priced->estimate) : QJsonValue());
    object.insert(u"fixes", fixes);
    return object;
}

} // namespace shardwise::io
