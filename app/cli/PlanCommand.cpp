#include "cli/Arguments.h"
#include "cli/PlanOutput.h"
#include "cli/ProgressLine.h"
#include "core/plan/Validity.h"
#include "io/JsonValues.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/plan/PlanKeys.h"
#include "io/plan/PlanReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"
#include "text/plan/PlanText.h"

#include <QElapsedTimer>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

constexpr Range allowedTop{.least = 1, .most = 100'000};

QStringList exportKeys()
{
    return targetKeys() << u"csv"_s;
}

Ranking searchWithProgress(const CostModel& costs, const Pins& pins, int top)
{
    ProgressLine progress;
    return search(costs, pins, top, [&progress](double done) {
        progress.show(done);
        return true;
    });
}

struct Listing {
    std::vector<Estimate> layouts;
    std::optional<int> recommended;
    bool skips = false; ///< Faster layouts were left out before the last.
};

/// The fastest few. If the recommended layout is not among them, it takes the last place, or with a single
/// place follows it.
Listing listingOf(const Ranking& ranking, int top, bool distinct)
{
    Listing listing;
    std::vector<Estimate>& layouts = listing.layouts;
    if (distinct)
        std::ranges::transform(ranking.contenders, std::back_inserter(layouts), &Contender::estimate);
    else
        layouts = ranking.fastest;
    if (layouts.empty())
        return listing;

    layouts.resize(std::min<std::size_t>(layouts.size(), top));
    const auto place = [&] {
        return std::ranges::find(layouts, ranking.recommended->layout, &Estimate::layout) - layouts.begin();
    };
    listing.skips = place() == std::ssize(layouts);
    if (listing.skips) {
        layouts.resize(std::max(1, top - 1));
        layouts.push_back(*ranking.recommended);
    }
    listing.recommended = static_cast<int>(place());
    return listing;
}

QStringList tableOf(const CostModel& costs, const Listing& listing)
{
    QList<QStringList> rows{
        {QString(), Tr::tr("Step"), Tr::tr("MFU"), Tr::tr("Peak"), QString(), Tr::tr("Layout")}};
    for (int place = 0; const Estimate& estimate : listing.layouts) {
        const bool recommended = place++ == listing.recommended;
        const QString rank = recommended && listing.skips ? u"…"_s : text::number(place);
        rows << QStringList{recommended ? rank + u" *"_s : rank,        text::duration(estimate.step.total()),
                            text::percent(costs.utilisation(estimate)), text::memory(estimate.memory.need()),
                            text::verdictName(estimate.verdict),        text::layoutInFull(estimate.layout)};
    }
    return columns(rows);
}

void explain(Answer& answer, const GivenPlan& plan, const Ranking& ranking)
{
    const CostModel& costs = plan.costs;
    const Budget budget = plan.inputs.budget();
    if (!ranking.recommended) {
        const Remedies remedies = remediesFor(costs.model(), costs.hardware(), plan.inputs);
        answer.json.insert(u"closest", io::toJson(costs, *ranking.leanest, budget));
        answer.json.insert(u"would_fit_with", io::toJson(remedies, plan.inputs));
        answer.lines << text::whyNothingFits(costs, ranking, remedies) << notes(plan.warnings);
        return;
    }
    const Estimate& best = *ranking.recommended;
    answer.lines << QString() << Tr::tr("* Recommended: %1.").arg(text::layoutInFull(best.layout))
                 << text::throughputSentence(costs, best, budget) << text::whyRecommended(costs, ranking)
                 << notes(QStringList{text::checkedSentence(costs),
                                      text::unvalidatedSentence(costs, best.layout)}
                          + plan.warnings);
}

Read<Answer> withExport(Answer answer, const GivenPlan& plan, const Listing& listing)
{
    // What is redirected into a settings file must never be prose.
    if (!listing.recommended) {
        answer.asides = std::exchange(answer.lines, {});
        return answer;
    }
    const Layout& best = listing.layouts[*listing.recommended].layout;
    if (plan.exportsTable) {
        putExport(answer, io::toCsv(plan.costs, listing.layouts, best, plan.inputs.budget()), plan.warnings);
        return answer;
    }
    return withExportOf(best, answer, plan, {text::closed(text::layoutInFull(best))});
}

Read<Answer> answerPlan(const QCommandLineParser& parser)
{
    constexpr int usualTop = 10;
    const Read<GivenPlan> plan = readPlan(parser, exportKeys());
    if (!plan)
        return std::unexpected(plan.error());
    const Read<int> top =
        parser.isSet(u"top"_s) ? io::readCount(parser.value(u"top"_s), allowedTop, u"--top"_s) : usualTop;
    if (!top)
        return std::unexpected(top.error());
    const CostModel& costs = plan->costs;
    Pins pins = plan->inputs.pins;
    // A pipeline in DeepSpeed has no launch files.
    if (plan->launchFolder && pins.framework == Framework::DeepSpeed)
        pins[Setting::Pp] = pins[Setting::Pp].value_or(1);
    if (const auto objection = plan->exportTarget ? objectionOf(*pins.framework, costs) : std::nullopt)
        return io::refuse(Tr::tr("Export"), *objection);

    QElapsedTimer clock;
    clock.start();
    const Ranking ranking = searchWithProgress(costs, pins, *top);
    const Seconds took = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (ranking.estimated == 0)
        return io::refuse(Tr::tr("No layout"), whyNoLayout(costs, pins));

    const Listing listing = listingOf(ranking, *top, parser.isSet(u"distinct"_s));
    // A long list takes far more room as JSON or as a table than the search did, so it is made only if it is
    // shown.
    const bool asJson = parser.isSet(u"json"_s);
    const bool exports = plan->exportTarget || plan->exportsTable;
    QJsonArray list;
    for (std::size_t index = 0; asJson && index < listing.layouts.size(); ++index)
        list << io::toJson(costs, listing.layouts[index], plan->inputs.budget());
    Answer result{.json = {{u"layouts"_s, list},
                           {u"recommended"_s, io::orNull(listing.recommended)},
                           {u"estimated"_s, static_cast<qint64>(ranking.estimated)},
                           {u"fitting"_s, static_cast<qint64>(ranking.fitting)},
                           {u"search_seconds"_s, took},
                           {u"closest"_s, QJsonValue()},
                           {u"would_fit_with"_s, QJsonValue()}},
                  .lines = QStringList(plan->heading) << text::closed(text::fitCount(ranking)) << QString()};
    putCaveats(result, *plan);
    if (listing.recommended && !asJson && !exports)
        result.lines << tableOf(costs, listing);
    explain(result, *plan, ranking);
    return exports ? withExport(result, *plan, listing) : result;
}

} // namespace

Command planCommand()
{
    const QList<QCommandLineOption> own{
        {u"top"_s, Tr::tr("How many layouts to list. 10 by default."), u"N"_s},
        {u"distinct"_s, Tr::tr("List only the fastest of those with the same TP, PP, CP and EP.")},
        {u"framework"_s, Tr::tr("Search only what this framework can run, and estimate it as it runs."),
         io::frameworkKeys().join(u'|')},
        {u"export"_s, Tr::tr("Print the settings of a framework's recommended layout, or the list."),
         exportKeys().join(u'|')}};
    return {.name = u"plan"_s,
            .summary = Tr::tr("Rank every layout that fits. A layout option pins that setting."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE [options]"_s,
            .example = u"--model llama-3-70b --gpus 256 --gpu H100-80GB --seq-len 8192 --distinct"_s,
            .required = {modelOption()},
            .optional = planOptions() + own,
            .answer = answerPlan};
}

} // namespace shardwise::cli
