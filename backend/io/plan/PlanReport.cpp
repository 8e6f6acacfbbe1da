#include "io/plan/PlanReport.h"

#include "core/cost/Accuracy.h"
#include "core/cost/Parts.h"
#include "io/Csv.h"
#include "io/JsonValues.h"
#include "io/plan/PlanKeys.h"
#include "io/settings/PlanSettings.h"
#include "text/ScenarioText.h"

#include <QJsonArray>
#include <QSet>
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
    for (const MemoryPart part : memoryParts)
        parts.emplaceBack(keyOf(part), whole(partOf(memory, part)));
    return parts;
}

Fields totalsOf(const StageMemory& memory)
{
    return {{u"model_state_bytes"_s, whole(memory.modelState())},
            {u"allocated_bytes"_s, whole(memory.allocated())},
            {u"needed_bytes"_s, whole(memory.need())}};
}

/// In the order of the CSV's columns.
Fields figuresOf(const CostModel& costs, const Estimate& estimate, const Budget& budget)
{
    const Layout& layout = estimate.layout;
    const Seconds time = costs.timeFor(budget.tokens, estimate);
    Fields fields;
    Pins pins = Pins::of(layout.settings());
    for (const SettingRow& row : layoutSettings(pins))
        fields.emplaceBack(row.key, row.json());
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
                    {u"micro_batches"_s, estimate.microBatches},
                    {u"host_bytes"_s, estimate.host > 0 ? whole(estimate.host) : QJsonValue()},
                    {u"cost"_s, orNull(budget.costOf(time, layout.gpus()))}};
}

/// The job's settings as this estimate used them.
Fields jobOf(const CostModel& costs, const Estimate& estimate, const Budget& budget)
{
    const std::optional<Framework> framework = costs.job().framework;
    PlanInputs inputs = PlanInputs::of(costs.jobOf(estimate), budget);
    Fields fields{{u"model"_s, text::modelName(costs.model())},
                  {u"gpu"_s, text::gpuName(costs.hardware().gpu)},
                  {u"gpus"_s, costs.hardware().gpus},
                  {u"framework"_s, framework ? keyOf(*framework) : QJsonValue()}};
    for (const SettingRow& row : jobSettings(inputs)) {
        if (row.key != u"assume_mfu" && row.key != u"examples")
            fields.emplaceBack(row.key, row.json());
    }
    std::ranges::stable_partition(fields, [](const auto& field) { return field.first != u"tokens"; });
    return fields;
}

QJsonValue jsonOf(const Checked* checked)
{
    if (checked == nullptr)
        return {};
    const auto percentOf = [](const Checked::Error& error) {
        return error.runs > 0 ? error.meanPercent : QJsonValue();
    };
    return QJsonObject{{u"time_runs"_s, checked->time.runs},
                       {u"time_error_percent"_s, percentOf(checked->time)},
                       {u"memory_runs"_s, checked->memory.runs},
                       {u"memory_error_percent"_s, percentOf(checked->memory)}};
}

/// The command-line options that apply the remedy.
QJsonObject optionsOf(const Remedy& remedy, const PlanInputs& before)
{
    QJsonObject options = changedSettings(before, remedy.inputs);
    if (remedy.levers.back() == Lever::MoreGpus)
        options.insert(u"gpus", remedy.gpus);
    return options;
}

/// Newer columns go last, so that existing columns keep their positions.
Fields csvRowOf(const CostModel& costs, const Estimate& estimate, const Budget& budget, bool recommended)
{
    static const QSet<QString> newer{u"host_bytes"_s,     u"cost"_s,    u"job"_s,       u"method"_s,
                                     u"precision"_s,      u"price"_s,   u"lora_rank"_s, u"lora_targets"_s,
                                     u"optimizer"_s,      u"offload"_s, u"loss"_s,      u"tp_overlap"_s,
                                     u"offload_seconds"_s};
    Fields row = figuresOf(costs, estimate, budget) + jobOf(costs, estimate, budget);
    for (const auto& [key, value] : partsOf(estimate.step))
        row.emplaceBack(key + u"_seconds"_s, value);
    for (const auto& [key, value] : partsOf(estimate.memory))
        row.emplaceBack(key + u"_bytes"_s, value);
    row.emplaceBack(u"recommended"_s, recommended);
    std::ranges::stable_partition(row, [](const auto& field) { return !newer.contains(field.first); });
    std::ranges::stable_partition(
        row, [](const auto& field) { return field.first != u"framework" && field.first != u"node_ram"; });
    static const QSet<QString> newest{u"objective"_s, u"reference"_s, u"typical_len"_s, u"packing"_s,
                                      u"epochs"_s};
    std::ranges::stable_partition(row, [](const auto& field) { return !newest.contains(field.first); });
    return row;
}

QString cellOf(const QJsonValue& value)
{
    return value.isString() ? csvCell(value.toString()) : value.toVariant().toString();
}

} // namespace

QJsonObject toJson(const CostModel& costs, const Estimate& estimate, const Budget& budget)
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
    for (const Unvalidated& what : unvalidatedIn(costs, estimate.layout))
        unvalidated << QString::fromStdString(std::string(what.key));
    const double spread = likelySpread(costs, estimate.layout);
    return objectOf(figuresOf(costs, estimate, budget) + jobOf(costs, estimate, budget)
                    + Fields{{u"fits"_s, estimate.fits()},
                             {u"may_not_fit"_s, estimate.verdict == FitVerdict::MayNotFit},
                             {u"host_peak_bytes"_s, whole(estimate.hostPeak)},
                             {u"flops_per_token"_s, whole(flopsPerToken(costs.model(), costs.job()))},
                             {u"days_at_assumed_mfu"_s, orNull(budget.assumedMfu.transform([&](double mfu) {
                                  return costs.timeAtUtilisation(budget.tokens, mfu) / day;
                              }))},
                             {u"trained_parameters"_s, whole(costs.trainedParameters())},
                             {u"likely_step_seconds"_s, QJsonArray{estimate.step.total() / (1 + spread),
                                                                   estimate.step.total() / (1 - spread)}},
                             {u"checked"_s, jsonOf(checkedFor(costs))},
                             {u"time_parts_seconds"_s, objectOf(partsOf(estimate.step))},
                             {u"memory_parts_bytes"_s, objectOf(partsOf(estimate.memory))},
                             {u"fullest_stage"_s, estimate.fullestStage},
                             {u"stages"_s, stages},
                             {u"not_validated"_s, unvalidated}});
}

QJsonObject toJson(const Remedies& remedies, const PlanInputs& inputs)
{
    QJsonArray changes;
    for (const Remedy& remedy : remedies.cheapestFirst)
        changes << optionsOf(remedy, inputs);
    const Remedy* moreGpus = remedies.with(Lever::MoreGpus);
    const Remedy* shorter = remedies.with(Lever::ShorterSequence);
    QJsonArray unpin;
    Pins pins;
    for (const Setting setting : remedies.unpinning)
        unpin << layoutSettings(pins)[static_cast<int>(setting)].key;
    QJsonArray frameworks;
    for (const Framework framework : remedies.frameworks)
        frameworks << keyOf(framework);
    return {{u"frameworks"_s, frameworks},
            {u"cheapest_first"_s, changes},
            {u"gpus"_s, moreGpus != nullptr ? moreGpus->gpus : QJsonValue()},
            {u"seq_len"_s, shorter != nullptr ? orNull(shorter->inputs.sequenceLength) : QJsonValue()},
            {u"unpin"_s, unpin},
            {u"unpin_all"_s, remedies.unpinningAll},
            {u"any_framework"_s, remedies.anyFramework}};
}

QString toCsv(const CostModel& costs, const std::vector<Estimate>& layouts, const Layout& recommended,
              const Budget& budget)
{
    QString csv = u"rank"_s;
    for (const auto& [key, value] : csvRowOf(costs, costs.estimate(Layout()), budget, false))
        csv += u',' + key;
    for (int rank = 1; const Estimate& estimate : layouts) {
        csv += u'\n' + QString::number(rank++);
        for (const auto& [key, value] : csvRowOf(costs, estimate, budget, estimate.layout == recommended))
            csv.append(u',').append(cellOf(value));
    }
    return csv;
}

} // namespace shardwise::io
