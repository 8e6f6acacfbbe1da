#include "io/plan/PlanReport.h"

#include "core/cost/Accuracy.h"
#include "core/cost/Parts.h"
#include "io/JsonValues.h"
#include "io/plan/JobSettings.h"
#include "io/plan/PlanKeys.h"
#include "text/ScenarioText.h"

#include <QJsonArray>
#include <QStringBuilder>
#include <QVariant>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

using Fields = QList<std::pair<QString, QJsonValue>>;

QJsonObject objectOf(const Fields& fields)
{
    QJsonObject object;
    for (const auto& [key, value] : fields)
        object.insert(key, value);
    return object;
}

Fields partsOf(const StepTime& step)
{
    Fields parts;
    for (const TimePart part : timeParts)
        parts.emplaceBack(keyOf(part), partOf(step, part));
    return parts;
}

Fields partsOf(const StageMemory& memory)
{
    Fields parts;
    for (const MemoryPart part : memoryParts) {
        parts.emplaceBack(keyOf(part), whole(partOf(memory, part)));
    }
    return parts;
}

Fields totalsOf(const StageMemory& memory)
{
    return {{u"model_state_bytes"_s, whole(memory.state.total())},
            {u"allocated_bytes"_s, whole(memory.allocated())},
            {u"needed_bytes"_s, whole(memory.need())}};
}

/// In the order of the CSV's columns.
Fields figuresOf(const CostModel& costs, const Estimate& estimate, double tokenBudget)
{
    const Layout& layout = estimate.layout;
    const Seconds time = costs.timeFor(tokenBudget, estimate);
    Fields fields;
    for (const Setting setting : allSettings)
        fields.emplaceBack(keyOf(setting), toJson(setting, valueOf(layout.settings(), setting)));
    fields.emplace(2, u"dp"_s, layout.dp());
    return fields
           + Fields{{u"verdict"_s, keyOf(estimate.verdict)},
                    {u"step_seconds"_s, estimate.step.total()},
                    {u"tokens_per_second"_s, costs.tokensPerSecond(estimate)},
                    {u"tokens_per_second_per_gpu"_s, costs.tokensPerSecond(estimate) / layout.gpus()},
                    {u"mfu"_s, costs.utilisation(estimate)},
                    {u"days"_s, time / day},
                    {u"gpu_hours"_s, time / hour * layout.gpus()}}
           + totalsOf(estimate.memory)
           + Fields{{u"reserved_bytes"_s, whole(estimate.reserved)},
                    {u"capacity_bytes"_s, whole(costs.capacity())},
                    {u"micro_batches"_s, estimate.microBatches}};
}

/// What all layouts of a job have in common.
Fields jobOf(const CostModel& costs, double tokenBudget)
{
    Fields fields{{u"model"_s, text::modelName(costs.model())},
                  {u"gpu"_s, text::gpuName(costs.hardware().gpu)},
                  {u"gpus"_s, costs.hardware().gpus}};
    for (const JobSetting& setting : jobSettings())
        fields.emplaceBack(setting.key, setting.jsonIn(PlanInputs::of(costs.job(), tokenBudget)));
    return fields;
}

QString cellOf(const QJsonValue& value)
{
    if (!value.isString())
        return value.toVariant().toString();
    QString text = value.toString();
    // A spreadsheet would run these as a formula.
    if (!text.isEmpty() && QStringView(u"=+-@").contains(text.front()))
        text.prepend(u'\'');
    const bool plain = !text.contains(u'"') && !text.contains(u',') && !text.contains(u';');
    return plain ? text : u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

} // namespace

QJsonObject toJson(const CostModel& costs, const Estimate& estimate, double tokenBudget)
{
    QJsonArray stages;
    for (const Stage& stage : costs.stages(estimate.layout)) {
        stages << objectOf(totalsOf(stage.memory)
                           + Fields{{u"layers"_s, stage.contents.layers},
                                    {u"memory_parts_bytes"_s, objectOf(partsOf(stage.memory))},
                                    {u"forward_seconds"_s, stage.forward},
                                    {u"backward_seconds"_s, stage.backward}});
    }
    QJsonArray unvalidated;
    for (const Unvalidated what : unvalidatedIn(costs, estimate.layout)) {
        unvalidated << keyOf(what);
    }
    const std::optional<Framework> framework = costs.job().framework;
    return objectOf(
        figuresOf(costs, estimate, tokenBudget) + jobOf(costs, tokenBudget)
        + Fields{{u"fits"_s, estimate.fits()},
                 {u"framework"_s, framework ? keyOf(*framework) : QJsonValue()},
                 {u"flops_per_token"_s, whole(flopsPerToken(costs.model(), costs.job().sequenceLength))},
                 {u"time_parts_seconds"_s, objectOf(partsOf(estimate.step))},
                 {u"memory_parts_bytes"_s, objectOf(partsOf(estimate.memory))},
                 {u"fullest_stage"_s, estimate.fullestStage},
                 {u"stages"_s, stages},
                 {u"not_validated"_s, unvalidated}});
}

QJsonObject toJson(const Remedies& remedies)
{
    QJsonArray unpin;
    for (const Setting setting : remedies.unpinning)
        unpin << keyOf(setting);
    QJsonArray frameworks;
    for (const Framework framework : remedies.frameworks)
        frameworks << keyOf(framework);
    return {{u"frameworks"_s, frameworks},
            {u"gpus"_s, orNull(remedies.gpus)},
            {u"seq_len"_s, orNull(remedies.sequenceLength)},
            {u"unpin"_s, unpin},
            {u"unpin_all"_s, remedies.unpinningAll},
            {u"any_framework"_s, remedies.anyFramework}};
}

QString toCsv(const CostModel& costs, const std::vector<Estimate>& layouts, const Layout& recommended,
              double tokenBudget)
{
    QStringList header{u"rank"_s};
    const auto addKeys = [&header](const Fields& fields, const QString& suffix) {
        for (const auto& [key, value] : fields)
            header << key + suffix;
    };
    const Fields job = jobOf(costs, tokenBudget);
    addKeys(figuresOf(costs, costs.estimate(Layout()), tokenBudget) + job, {});
    addKeys(partsOf(StepTime()), u"_seconds"_s);
    addKeys(partsOf(StageMemory()), u"_bytes"_s);

    const auto cellsOf = [](const Fields& fields) {
        QString cells;
        for (const auto& [key, value] : fields)
            cells.append(u',').append(cellOf(value));
        return cells;
    };
    const QString jobCells = cellsOf(job);
    QString csv = header.join(u',') + u",recommended"_s;
    for (int rank = 1; const Estimate& estimate : layouts) {
        csv += u'\n' % QString::number(rank++) % cellsOf(figuresOf(costs, estimate, tokenBudget)) % jobCells
               % cellsOf(partsOf(estimate.step)) % cellsOf(partsOf(estimate.memory)) % u','
               % cellOf(estimate.layout == recommended);
    }
    return csv;
}

} // namespace shardwise::io
