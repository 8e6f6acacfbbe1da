#include "cli/Arguments.h"
#include "cli/PlanOptions.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/export/Export.h"
#include "io/plan/PlanKeys.h"
#include "io/plan/PlanReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"
#include "text/plan/PlanText.h"

#include <QElapsedTimer>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

constexpr Range allowedTop{.least = 1, .most = 100'000};

struct Request {
    int top = 10;
    bool distinct = false;
    std::optional<Framework> framework;
    bool exportsBest = false;
    bool exportsTable = false;
};

QStringList exportKeys()
{
    return io::frameworkKeys() << u"csv"_s;
}

Read<Request> readRequest(const QCommandLineParser& parser)
{
    Request request{.distinct = parser.isSet(u"distinct"_s)};
    if (parser.isSet(u"top"_s)) {
        const Read<int> top = io::readCount(parser.value(u"top"_s), allowedTop, u"--top"_s);
        if (!top)
            return std::unexpected(top.error());
        request.top = *top;
    }
    if (parser.isSet(u"framework"_s)) {
        const Read<int> index =
            io::readChoice(parser.value(u"framework"_s), io::frameworkKeys(), u"--framework"_s);
        if (!index)
            return std::unexpected(index.error());
        request.framework = static_cast<Framework>(*index);
    }
    if (parser.isSet(u"export"_s)) {
        // Beside --framework, only that one or the table makes sense.
        const QStringList keys =
            request.framework ? QStringList{exportKeys()[static_cast<int>(*request.framework)], u"csv"_s}
                              : exportKeys();
        const Read<int> index = io::readChoice(parser.value(u"export"_s), keys, u"--export"_s);
        if (!index)
            return std::unexpected(index.error());
        request.exportsTable = *index == keys.size() - 1;
        request.exportsBest = !request.exportsTable;
        if (request.exportsBest)
            request.framework = static_cast<Framework>(exportKeys().indexOf(keys[*index]));
    }
    return request;
}

std::vector<Estimate> listed(const Ranking& ranking, const Request& request)
{
    if (!request.distinct)
        return ranking.fastest;
    std::vector<Estimate> layouts;
    for (const Contender& contender : ranking.contenders) {
        if (std::ssize(layouts) < request.top)
            layouts.push_back(contender.estimate);
    }
    return layouts;
}

QStringList tableOf(const CostModel& costs, const std::vector<Estimate>& layouts)
{
    QList<QStringList> rows{
        {QString(), Tr::tr("Step"), Tr::tr("MFU"), Tr::tr("Peak"), QString(), Tr::tr("Layout")}};
    for (const Estimate& estimate : layouts) {
        rows << QStringList{text::number(static_cast<double>(rows.size())),
                            text::duration(estimate.step.total()),
                            text::percent(costs.utilisation(estimate)),
                            text::memory(estimate.memory.need()),
                            text::verdictName(estimate.verdict),
                            text::layoutInFull(estimate.layout)};
    }
    return columns(rows);
}

void explain(Answer& answer, const GivenPlan& plan, const Pins& pins, const Ranking& ranking)
{
    const CostModel& costs = plan.costs;
    const double budget = plan.inputs.tokenBudget;
    if (ranking.fitting == 0) {
        const Remedies remedies = remediesFor(costs, pins);
        answer.json.insert(u"closest", io::toJson(costs, *ranking.leanest, budget));
        answer.json.insert(u"would_fit_with", io::toJson(remedies));
        answer.lines << text::whyNothingFits(costs, ranking, remedies) << notes(plan.warnings);
        return;
    }
    const Estimate& best = ranking.fastest.front();
    answer.lines << QString() << Tr::tr("The first: %1").arg(text::throughputSentence(costs, best, budget))
                 << text::whyBest(costs, ranking)
                 << notes(QStringList{text::accuracySentence(), text::unvalidatedSentence(costs, best.layout)}
                          + plan.warnings);
}

Read<Answer> answer(const QCommandLineParser& parser)
{
    const Read<GivenPlan> plan = readPlan(parser);
    if (!plan)
        return std::unexpected(plan.error());
    const Read<Request> request = readRequest(parser);
    if (!request)
        return std::unexpected(request.error());
    const CostModel& costs = plan->costs;
    const Pins pins{.values = plan->inputs.pins.values, .framework = request->framework};

    QElapsedTimer clock;
    clock.start();
    const Ranking ranking = search(costs, pins, request->top);
    const Seconds took = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (ranking.estimated == 0)
        return io::refuse(Tr::tr("No layout"), whyNoLayout(costs, pins));

    const std::vector<Estimate> layouts = listed(ranking, *request);
    QJsonArray list;
    for (const Estimate& estimate : layouts)
        list << io::toJson(costs, estimate, plan->inputs.tokenBudget);
    Answer result{.json = {{u"layouts"_s, list},
                           {u"estimated"_s, static_cast<qint64>(ranking.estimated)},
                           {u"fitting"_s, static_cast<qint64>(ranking.fitting)},
                           {u"search_seconds"_s, took},
                           {u"closest"_s, QJsonValue()},
                           {u"would_fit_with"_s, QJsonValue()},
                           {u"warnings"_s, QJsonArray::fromStringList(plan->warnings)}},
                  .lines = QStringList(plan->heading) << text::closed(text::fitCount(ranking)) << QString()};
    if (!layouts.empty())
        result.lines << tableOf(costs, layouts);
    explain(result, *plan, pins, ranking);

    // What is redirected into a settings file must never be prose.
    if (layouts.empty() && (request->exportsBest || request->exportsTable))
        result.asides = std::exchange(result.lines, {});
    else if (request->exportsTable)
        putExport(result, io::toCsv(costs, layouts, plan->inputs.tokenBudget), plan->warnings);
    else if (request->exportsBest) {
        const io::Exported exported = io::exportLayout(*pins.framework, costs, layouts.front()).value();
        putExport(result, exported.text,
                  QStringList{text::closed(text::layoutInFull(layouts.front().layout))} + exported.notes
                      + plan->warnings);
    }
    return result;
}

} // namespace

Command planCommand()
{
    const QList<QCommandLineOption> own{
        {u"top"_s, Tr::tr("How many layouts to list. 10 by default."), u"N"_s},
        {u"distinct"_s, Tr::tr("List only the fastest of those with the same TP, PP, CP and EP.")},
        {u"framework"_s, Tr::tr("Search only what this framework can run."), io::frameworkKeys().join(u'|')},
        {u"export"_s, Tr::tr("Print the settings of a framework's best layout, or the list."),
         exportKeys().join(u'|')}};
    return {.name = u"plan"_s,
            .summary = Tr::tr("Rank every layout that fits. A layout option pins that setting."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE [options]"_s,
            .example = u"--model llama-3-70b --gpus 256 --gpu H100-80GB --seq-len 8192 --distinct"_s,
            .required = {modelOption()},
            .optional = planOptions() + own,
            .answer = answer};
}

} // namespace shardwise::cli
