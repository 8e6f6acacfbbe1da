#include "viewmodels/compare/ComparePage.h"

#include "io/cluster/GpuNames.h"
#include "io/frameworks/Frameworks.h"
#include "io/plan/OffersText.h"
#include "io/serve/Checkpoints.h"
#include "io/serve/ServeText.h"

#include "text/plan/EstimateText.h"

#include "viewmodels/compare/CostPlot.h"
#include "viewmodels/serve/ServingLooks.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

ScenarioState comparedPartOf(ScenarioState state)
{
    state.plan.price = state.plan.assumedMfu = std::nullopt;
    for (Offer& offer : state.pages.offers)
        offer.price.reset();
    return {.model = state.model,
            .plan = state.plan,
            .pages = {.offers = state.pages.offers,
                      .rental = state.pages.rental,
                      .serves = state.pages.serves,
                      .workload = state.pages.workload}};
}

/// The user's own type, and those that are most often for rent.
std::vector<Offer> firstOffers(const ScenarioState& state)
{
    std::vector<Offer> offers;
    if (state.gpu.value)
        offers.push_back({*state.gpu.value, state.plan.price});
    for (const QString& name : {u"B200"_s, u"H200"_s, u"H100-80GB"_s, u"A100-80GB"_s, u"L40S"_s}) {
        if (const GpuType gpu = io::findGpu(name).value();
            !state.gpu.value || gpu.name != state.gpu.value->name)
            offers.push_back({gpu});
    }
    return offers;
}

} // namespace

ComparePage::ComparePage(Scenario& scenario, Announcer& announcer, QObject* parent)
    : BackgroundSearch(scenario, comparedPartOf, parent),
      m_scenario(scenario),
      m_announcer(announcer),
      m_form(scenario, this)
{
    connect(&m_form, &Form::refused, &announcer, &Announcer::announce);
    connect(this, &BackgroundSearch::resultChanged, this, &ComparePage::changed);
    connect(this, &BackgroundSearch::resultChanged, this, &ComparePage::answered);
    connect(&scenario, &Scenario::planChanged, this, [this] {
        if (busy() || !takePrices())
            return;
        emit changed();
        emit answered();
    });
}

BackgroundSearch::Work ComparePage::workFor(const ScenarioState& scenario)
{
    if (!scenario.model.value)
        return {};
    return [state = comparedPartOf(scenario)](const Watcher& watcher) {
        const Model& model = *state.model.value;
        const PlanPages& pages = state.pages;
        return pages.serves
                   ? compareServing(model, io::checkpointOf(model), pages.workload, pages.offers,
                                    pages.rental)
                   : compareOffers(io::frameworks(), model, state.plan, pages.offers, pages.rental, watcher);
    };
}

void ComparePage::take(const std::any& result)
{
    m_result = result.has_value() ? std::optional(std::any_cast<Comparison>(result)) : std::nullopt;
    takePrices();
}

bool ComparePage::takePrices()
{
    if (!m_result)
        return false;
    bool differs = false;
    for (const Offer& offer : m_scenario.state().pages.offers) {
        for (OfferQuotes& each : m_result->offers) {
            if (each.offer.gpu == offer.gpu)
                differs |= std::exchange(each.offer.price, offer.price) != offer.price;
        }
    }
    return differs;
}

const OfferQuotes* ComparePage::cheapest() const
{
    const std::vector<int> ranked = m_result ? m_result->ranked() : std::vector<int>();
    return ranked.empty() ? nullptr : &m_result->offers[ranked.front()];
}

QString ComparePage::standing() const
{
    const QString basis = hasPrices() ? tr("At your prices") : tr("Without prices");
    if (serves() && m_result->billsByHour())
        return tr("%1, for %2 at once").arg(basis, io::userCount(*m_result->users));
    if (serves())
        return tr("%1, for a million tokens to %2 at once").arg(basis, io::userCount(*m_result->users));
    const std::optional<double> hours = m_result ? m_result->rental.deadlineHours : std::nullopt;
    return hours ? tr("%1, with a deadline of %2").arg(basis, text::longDuration(*hours * hour)) : basis;
}

QString ComparePage::headline() const
{
    if (m_result)
        return io::comparisonHeadline(*m_result);
    return busy()               ? tr("Comparing…")
           : m_scenario.model() ? tr("The comparison was cancelled")
                                : tr("Choose a model");
}

QList<Segment> ComparePage::axes() const
{
    const auto ofChoice = [](const auto& choice) { return axesOf(choice.estimate.layout); };
    return cheapest() != nullptr ? std::visit(ofChoice, cheapest()->best()->choice) : QList<Segment>();
}

QList<Listing> ComparePage::points() const
{
    if (!m_result)
        return {};
    const Listing why{tr("Why"), io::comparisonReasons(*m_result)};
    if (cheapest() == nullptr)
        return {why};
    return {{serves() ? tr("Cost") : tr("Time"), io::comparisonOutcome(*m_result)},
            why,
            {tr("Checked"), io::quoteChecked(*cheapest()->best())}};
}

QList<OfferRow> ComparePage::rows() const
{
    QList<OfferRow> all;
    if (!m_result)
        return all;
    for (const OfferQuotes& each : m_result->offers) {
        OfferRow row{.name = text::gpuName(each.offer.gpu),
                     .remark = tr("no count has room"),
                     .best = &each == cheapest()};
        row.speech = tr("%1: %2.").arg(row.name, row.remark);
        if (const Quote* best = each.best()) {
            const std::optional<double> cost = m_result->costOf(each.offer, *best);
            const QString fewest = text::number(each.quotes.front().gpus());
            row.remark = !best->inTime     ? tr("too slow")
                         : !cost           ? tr("no price")
                         : best->isTight() ? tr("a tight fit")
                                           : QString();
            row.cells = {fewest, text::number(best->gpus()), io::paceAmount(*best),
                         cost ? io::costAmount(*m_result, *cost) : QString()};
            row.inTime = best->inTime;
            row.speech =
                tr("%1: %2, for %3. %4. The fewest that fit: %5.")
                    .arg(io::quoteName(*best), io::paceWords(*best),
                         io::costWords(*m_result, each.offer, *best), io::quoteRemarks(*best), fewest);
        }
        all << row;
    }
    return all;
}

Plot ComparePage::plot() const
{
    return m_result ? costPlot(*m_result) : Plot();
}

QString ComparePage::plotName() const
{
    if (serves() && m_result->billsByHour())
        return hasPrices() ? tr("Cost of an hour against each user's speed")
                           : tr("GPUs against each user's speed");
    if (serves())
        return hasPrices() ? tr("Cost of a million tokens against each user's speed")
                           : tr("GPU-hours for a million tokens against each user's speed");
    return hasPrices() ? tr("Cost against time to finish") : tr("GPU-hours against time to finish");
}

QString ComparePage::costHeading() const
{
    return io::costHeading(m_result.value_or(Comparison()));
}

void ComparePage::toggle()
{
    using enum PlanPages::Page;
    PlanPages pages = m_scenario.state().pages;
    pages.shown = pages.shown == Compare ? Search : Compare;
    if (pages.offers.empty())
        pages.offers = firstOffers(m_scenario.state());
    m_scenario.setPages(pages);
}

void ComparePage::planCheapest()
{
    if (busy() || cheapest() == nullptr)
        return;
    const Offer& offer = cheapest()->offer;
    ScenarioState state = m_scenario.state();
    state.gpu = {QString::fromStdString(offer.gpu.name), offer.gpu};
    state.gpus = cheapest()->best()->gpus();
    state.plan.price = offer.price;
    state.pages.shown = PlanPages::Page::Search;
    // Rented GPUs were priced with their own links, not with those of the user's cluster.
    const bool otherLinks = state.hardware() != cheapest()->best()->hardware();
    if (otherLinks) {
        state.inputs = {};
        state.typed = {};
    }
    m_scenario.restore(state);
    if (otherLinks)
        m_announcer.complain(
            tr("Your cluster has other links than these GPUs, so it is left out. Ctrl+Z brings it back."));
}

QString ComparePage::brief() const
{
    return busy() ? QString() : text::paragraph({text::closed(headline()), tr("F2 says more.")});
}

QString ComparePage::summary() const
{
    QStringList sentences{text::closed(standing()), text::closed(headline())};
    std::ranges::transform(points(), std::back_inserter(sentences), &Listing::facts);
    return busy() ? QString() : text::paragraph(sentences);
}

void ComparePage::evaluate()
{
    if (!m_result && !busy())
        start();
    else
        m_announcer.announce(summary());
}

void ComparePage::reset()
{
    if (busy())
        cancel();
}

void ComparePage::retranslate()
{
    emit m_form.changed();
    emit changed();
}

} // namespace shardwise
