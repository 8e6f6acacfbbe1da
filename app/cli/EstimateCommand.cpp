#include "cli/Arguments.h"
#include "cli/PlanOptions.h"
#include "core/plan/Validity.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/export/Export.h"
#include "io/plan/PlanKeys.h"
#include "io/plan/PlanReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/FormulaText.h"
#include "text/plan/LayoutText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QCommandLineOption exportOption()
{
    return {u"export"_s, Tr::tr("Print a framework's settings instead."), io::frameworkKeys().join(u'|')};
}

QStringList formulaLines(const QList<text::Formula>& formulas)
{
    QList<QStringList> rows;
    for (const text::Formula& formula : formulas)
        rows << QStringList{formula.name, formula.value, formula.working};
    return columns(rows);
}

QStringList linesOf(const GivenPlan& plan, const Estimate& estimate)
{
    const CostModel& costs = plan.costs;
    const Layout& layout = estimate.layout;
    const Stage fullest = costs.stages(layout)[estimate.fullestStage];
    return QStringList(plan.heading)
           << text::layoutInFull(layout) << QString() << text::memorySentence(costs, estimate)
           << Tr::tr("Stage %1 of %2:")
                  .arg(text::number(estimate.fullestStage + 1), text::number(layout.pp()))
           << formulaLines(text::memoryFormulas(costs, layout, fullest)) << QString()
           << Tr::tr("A step takes %1:").arg(text::duration(estimate.step.total()))
           << formulaLines(text::timeFormulas(costs, estimate, plan.inputs.tokenBudget)) << QString()
           << notes(QStringList{text::accuracySentence(), text::unvalidatedSentence(costs, layout)}
                    + plan.warnings);
}

Read<Answer> answer(const QCommandLineParser& parser)
{
    const Read<GivenPlan> plan = readPlan(parser);
    if (!plan)
        return std::unexpected(plan.error());
    std::optional<Framework> target;
    if (parser.isSet(exportOption())) {
        const Read<int> index =
            io::readChoice(parser.value(exportOption()), io::frameworkKeys(), flagOf(exportOption()));
        if (!index)
            return std::unexpected(index.error());
        target = static_cast<Framework>(*index);
    }

    // Nobody who asks for DeepSpeed's TP means the sequence parallelism that it lacks.
    const Degrees defaults{.zero = ZeroStage::Optimizer, .sequenceParallel = target != Framework::DeepSpeed};
    const auto layout = layoutFor(plan->costs, plan->inputs.pins.over(defaults));
    if (!layout)
        return io::refuse(Tr::tr("Layout"), layout.error());
    const Estimate estimate = plan->costs.estimate(*layout);
    Answer result{.json = io::toJson(plan->costs, estimate, plan->inputs.tokenBudget),
                  .lines = linesOf(*plan, estimate)};
    result.json.insert(u"warnings", QJsonArray::fromStringList(plan->warnings));
    if (target) {
        const Read<io::Exported> exported = io::exportLayout(*target, plan->costs, estimate);
        if (!exported)
            return std::unexpected(exported.error());
        putExport(result, exported->text, exported->notes + plan->warnings);
    }
    return result;
}

} // namespace

Command estimateCommand()
{
    return {.name = u"estimate"_s,
            .summary = Tr::tr("Price one layout: its memory and its step time, part by part."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE [options]"_s,
            .example = u"--model llama-3-70b --gpus 256 --gpu H100-80GB --tp 8 --pp 2"_s,
            .required = {modelOption()},
            .optional = planOptions() << exportOption(),
            .answer = answer};
}

} // namespace shardwise::cli
