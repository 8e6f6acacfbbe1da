#include "cli/Arguments.h"
#include "cli/PlanOutput.h"
#include "cli/ProgressLine.h"
#include "cli/SettingOptions.h"
#include "io/JsonValues.h"
#include "io/TypedText.h"
#include "io/frameworks/Frameworks.h"
#include "io/plan/PlanReport.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"
#include "text/plan/PlanText.h"

#include <QElapsedTimer>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

constexpr Range allowedTop{.least = 1, .most = 100'000};

QStringList exportKeys()
{
    return io::targetKeys() << u"csv"_s;
}

Plan planWithProgress(const GivenPlan& given, int top)
{
    ProgressLine progress;
    return planFor(io::frameworks(), given.costs.model(), given.costs.hardware(), given.inputs, top,
                   [&progress](double done) {
                       progress.show(done);
                       return true;
                   });
}

struct Listing {
    std::vector<Estimate> layouts;
    std::optional<int> recommended;
    bool skips = false; ///< The last row is out of rank order: faster layouts were left out before it.
};

/// The `top` fastest layouts. If the recommended one is not among them, it replaces the last, or is appended
/// when `top` is 1.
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
    return text::columns(rows);
}

/// What would help, if nothing surely fits.
QStringList advise(Answer& answer, const GivenPlan& given, const Plan& plan)
{
    const Ranking& ranking = plan.ranking;
    if (ranking.surelyFits())
        return {};
    const Remedies remedies = remediesFor(io::frameworks(), plan, given.inputs);
    const std::optional<Framework> pinned = given.inputs.pins.framework;
    answer.json.insert(ranking.recommended ? u"would_have_room_with" : u"would_fit_with",
                       io::toJson(remedies, given.inputs));
    if (ranking.recommended)
        return {text::paragraph({Tr::tr("It may not fit."), text::roomSentence(remedies, pinned)})};
    answer.json.insert(u"closest", io::toJson(plan.costs, *ranking.leanest, given.budget()));
    return text::whyNothingFits(plan.costs, ranking, remedies, pinned);
}

QStringList explain(const GivenPlan& given, const Plan& plan)
{
    const CostModel& costs = plan.costs;
    const Estimate& best = *plan.ranking.recommended;
    QStringList reasons =
        QStringList{text::savingsSentence(costs, best)} + text::whyRecommended(costs, plan.ranking)
        << text::quickerSentence(plan);
    reasons.removeAll(QString());
    return QStringList{QString(), Tr::tr("* Recommended: %1.").arg(text::layoutInFull(best.layout)),
                       text::throughputSentence(costs, best, given.budget())}
           + reasons
           + notes(QStringList{text::checkedSentence(costs), text::unvalidatedSentence(costs, best.layout)}
                   + given.warnings);
}

QJsonValue jsonOfQuicker(const Plan& plan, const Budget& budget)
{
    return plan.quicker ? io::toJson(plan.costs.in(plan.quicker->framework), plan.quicker->estimate, budget)
                        : QJsonValue();
}

Read<Answer> withExport(Answer answer, const GivenPlan& plan, const Listing& listing,
                        const QStringList& advice)
{
    // With nothing to export, the text goes to standard error: standard output may be a settings file.
    if (!listing.recommended) {
        answer.asides = std::exchange(answer.lines, {});
        return answer;
    }
    const Layout& best = listing.layouts[*listing.recommended].layout;
    if (plan.exportsTable) {
        putExport(answer, io::toCsv(plan.costs, listing.layouts, best, plan.budget()), plan.warnings);
        return answer;
    }
    return withExportOf(best, answer, plan, QStringList{text::closed(text::layoutInFull(best))} + advice);
}

Read<Answer> answerPlan(const QCommandLineParser& parser)
{
    constexpr int usualTop = 10;
    Read<GivenPlan> given = readPlan(parser, exportKeys());
    if (!given)
        return std::unexpected(given.error());
    const Read<int> top =
        parser.isSet(u"top"_s) ? io::readCount(parser.value(u"top"_s), allowedTop, u"--top"_s) : usualTop;
    if (!top)
        return std::unexpected(top.error());

    QElapsedTimer clock;
    clock.start();
    const Plan plan = planWithProgress(*given, *top);
    const Seconds took = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    const CostModel& costs = plan.costs;
    const Ranking& ranking = plan.ranking;
    if (ranking.estimated == 0)
        return refuse(Tr::tr("No layout"), text::causeOf(whyNoLayout(costs, ranking.pins)));
    given->costs = costs;

    const Budget budget = given->budget();
    const Listing listing = listingOf(ranking, *top, parser.isSet(u"distinct"_s));
    // A long table takes far more memory than the search, so build it only if it is printed.
    const bool asJson = parser.isSet(u"json"_s);
    const bool exports = given->exportTarget || given->exportsTable;
    const auto entry = [priced = costs, layouts = listing.layouts, budget](qsizetype index) {
        return io::toJson(priced, layouts[index], budget);
    };
    Answer result{.json = {{u"recommended"_s, io::orNull(listing.recommended)},
                           {u"quicker"_s, jsonOfQuicker(plan, budget)},
                           {u"estimated"_s, static_cast<qint64>(ranking.estimated)},
                           {u"fitting"_s, static_cast<qint64>(ranking.fitting)},
                           {u"search_seconds"_s, took},
                           {u"closest"_s, QJsonValue()},
                           {u"would_fit_with"_s, QJsonValue()},
                           {u"would_have_room_with"_s, QJsonValue()}},
                  .longList = {.key = u"layouts"_s, .size = std::ssize(listing.layouts), .entry = entry},
                  .lines = QStringList(given->heading) << text::pricingSentence(plan)
                                                       << text::closed(text::fitCount(ranking)) << QString()};
    const QStringList advice = advise(result, *given, plan);
    result.lines << advice;
    if (!listing.recommended)
        result.lines << notes(given->warnings);
    else if (!asJson && !exports)
        result.lines << (advice.isEmpty() ? QStringList() : QStringList{QString()}) << tableOf(costs, listing)
                     << explain(*given, plan);
    if (plan.unrunnable)
        given->warnings << text::pricingSentence(plan);
    putCaveats(result, *given);
    return exports ? withExport(result, *given, listing, advice) : result;
}

} // namespace

Command planCommand()
{
    const QString framework =
        Tr::tr("Search only what this framework can run, and estimate it as it runs. By default it is the "
               "usual one for the job. generic is the textbook's pricing.");
    const QList<QCommandLineOption> own{
        {u"top"_s, Tr::tr("How many layouts to list. 10 by default."), u"N"_s},
        {u"distinct"_s, Tr::tr("List only the fastest of those with the same TP, PP, CP and EP.")},
        choiceOption(u"export"_s,
                     Tr::tr("Print the settings of a framework's recommended layout, or the list."),
                     exportKeys())};
    return {.name = u"plan"_s,
            .summary = Tr::tr("Rank every layout that fits. A layout option pins that setting."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE [options]"_s,
            .example = u"--model llama-3-70b --gpus 256 --gpu H100-80GB --seq-len 8192 --distinct"_s,
            .required = {modelOption()},
            .optional = planOptions(framework) + own,
            .answer = answerPlan};
}

} // namespace shardwise::cli
