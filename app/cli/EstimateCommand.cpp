#include "cli/Arguments.h"
#include "cli/PlanOutput.h"
#include "cli/SettingOptions.h"
#include "core/plan/Nearest.h"
#include "core/plan/Validity.h"
#include "io/plan/PlanReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/FormulaText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QStringList formulaLines(const QList<text::Formula>& formulas)
{
    QList<QStringList> rows;
    for (const text::Formula& formula : formulas)
        rows << QStringList{formula.name, formula.value, formula.working};
    return text::columns(rows);
}

/// What to do about a layout that is too large.
QStringList advise(Answer& answer, const GivenPlan& plan, const Estimate& estimate)
{
    const CostModel& costs = plan.costs;
    answer.json.insert(u"nearest_fit", QJsonValue());
    if (estimate.surelyFits())
        return {};
    if (const auto fix = nearestThatFits(costs, estimate.layout)) {
        answer.json.insert(u"nearest_fit", io::toJson(fix->costs, fix->estimate, plan.budget()));
        return {text::fixSentence(costs, estimate, *fix)};
    }
    return {Tr::tr("No layout of this job has room. The plan command names what would help.")};
}

QStringList linesOf(const GivenPlan& plan, const Estimate& estimate, const QStringList& advice)
{
    const CostModel& costs = plan.costs;
    const Layout& layout = estimate.layout;
    return QStringList(plan.heading)
           << text::layoutInFull(layout) << QString()
           << text::paragraph({text::memorySentence(costs, estimate), text::hostSentence(costs, estimate)})
           << advice
           << Tr::tr("Stage %1 of %2:")
                  .arg(text::number(estimate.fullestStage + 1), text::number(layout.pp()))
           << formulaLines(text::memoryFormulas(costs, estimate, estimate.fullestStage)) << QString()
           << Tr::tr("A step takes %1:").arg(text::duration(estimate.step.total()))
           << formulaLines(text::timeFormulas(costs, estimate, plan.budget())) << QString()
           << notes(QStringList{text::checkedSentence(costs), text::unvalidatedSentence(costs, layout)}
                    + plan.warnings);
}

Read<Answer> answerEstimate(const QCommandLineParser& parser)
{
    Read<GivenPlan> plan = readPlan(parser, io::targetKeys());
    if (!plan)
        return std::unexpected(plan.error());
    // `estimate` does not search, so an unset TP overlap means off.
    Job job = plan->costs.job();
    job.technique.tensorOverlap = job.technique.tensorOverlap.value_or(false);
    plan->costs = plan->costs.with(job);
    const Pins& pins = plan->inputs.pins;
    const auto layout = layoutFor(plan->costs, pins.over(usualSettings(pins.framework)));
    if (!layout)
        return refuse(Tr::tr("Layout"), text::causeOf(layout.error()));
    if (const auto objection =
            pins.framework ? objectionOf(*pins.framework, plan->costs, *layout) : std::nullopt)
        plan->warnings << text::causeOf(*objection);

    const Estimate estimate = plan->costs.estimate(*layout);
    Answer result{.json = io::toJson(plan->costs, estimate, plan->budget())};
    result.lines = linesOf(*plan, estimate, advise(result, *plan, estimate));
    putCaveats(result, *plan);
    return plan->exportTarget ? withExportOf(*layout, result, *plan) : result;
}

} // namespace

Command estimateCommand()
{
    const QString framework =
        Tr::tr("Estimate it with the kernels and the memory of this framework. generic, the default, is the "
               "textbook's pricing.");
    const QList<QCommandLineOption> own{
        choiceOption(u"export"_s, Tr::tr("Print a framework's settings instead."), io::targetKeys())};
    return {.name = u"estimate"_s,
            .summary = Tr::tr("Estimate one layout's memory and step time, part by part."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE [options]"_s,
            .example = u"--model llama-3-70b --gpus 256 --gpu H100-80GB --tp 8 --pp 2"_s,
            .required = {modelOption()},
            .optional = planOptions(framework) + own,
            .answer = answerEstimate};
}

} // namespace shardwise::cli
