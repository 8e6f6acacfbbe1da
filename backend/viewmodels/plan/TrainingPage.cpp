#include "viewmodels/plan/TrainingPage.h"

#include "core/plan/Validity.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"
#include "text/plan/AnswerText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/FormulaText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"
#include "viewmodels/plan/PlanListings.h"
#include "viewmodels/plan/TradeOffPlot.h"

#include <array>

using namespace Qt::StringLiterals;

namespace shardwise {

TrainingPage::TrainingPage(const ScreenContext& context, QObject* parent)
    : QObject(parent),
      m_scenario(context.scenario),
      m_job(context.scenario, this),
      m_search(context.scenario, this),
      m_export(context.announcer, context.filePicker, this),
      m_calibration(context.scenario, context.announcer, this)
{
    connect(&m_search, &PlanSearch::outdated, this, [this] {
        m_state.layout.reset();
        m_pick.reset();
    });
    connect(&m_search, &PlanSearch::stateChanged, this, [this] {
        if (m_search.busy())
            prepareExport();
    });
    connect(&m_search, &PlanSearch::resultChanged, this, [this] {
        showResult();
        emit answered();
    });
    connect(&m_search, &PlanSearch::scalingChanged, this, &TrainingPage::scalingChanged);
    // A new token budget or price needs no search.
    connect(&m_scenario, &Scenario::planChanged, this, [this] {
        if (m_search.busy())
            return;
        m_list.setBudget(budget());
        refresh();
        emit scalingChanged();
    });
    connect(&m_job, &JobForm::adjusted, this, &TrainingPage::said);
    connect(&m_editor, &LayoutForm::edited, this, &TrainingPage::takeEdit);
    connect(&m_editor, &LayoutForm::refused, this, &TrainingPage::said);
    connect(&m_job, &JobForm::refused, this, &TrainingPage::said);
}

void TrainingPage::setShown(bool shown)
{
    if (!shown)
        endExport();
    m_search.setWanted(shown);
}

void TrainingPage::setState(const PlanState& state)
{
    m_state = state;
    m_pick.reset();
    emit figuresChanged();
    refresh();
}

TrainingPage::Tab TrainingPage::tab() const
{
    switch (m_state.detail) {
    case PlanState::Detail::Memory: return MemoryTab;
    case PlanState::Detail::Time: return TimeTab;
    case PlanState::Detail::Figure: return m_state.ranksShown ? RanksTab : TimelineTab;
    case PlanState::Detail::Plot: break;
    }
    return m_state.scalingShown ? ScalingTab : TradeOffTab;
}

void TrainingPage::setTab(Tab tab)
{
    using enum PlanState::Detail;
    m_state.detail = std::array{Memory, Time, Figure, Figure, Plot, Plot}.at(tab);
    m_state.ranksShown = tab == RanksTab;
    m_state.scalingShown = tab == ScalingTab;
    emit figuresChanged();
}

void TrainingPage::showResult()
{
    const PlanResult* found = result();
    m_tradeOff = found != nullptr ? tradeOffPlot(*found) : Plot();
    m_list.show(found, budget());
    emit resultChanged();
    refresh();
}

std::optional<Estimate> TrainingPage::wanted() const
{
    if (result() == nullptr)
        return std::nullopt;
    if (m_state.layout || m_pick) {
        if (const auto layout =
                layoutFor(result()->costs, m_state.layout ? *m_state.layout : m_pick->layout.settings()))
            return result()->costs.estimate(*layout);
    }
    return result()->ranking.answer();
}

void TrainingPage::refresh()
{
    if (m_search.busy())
        return;
    m_open = wanted();
    if (m_pick && m_open)
        m_state.layout = m_open->layout.settings();
    m_detail = m_open ? detailOf(result()->costs, *m_open) : LayoutDetail();
    m_answer = m_open ? answerOf(result()->costs, *m_open, budget()) : PlanAnswer();
    if (m_open && !m_state.layout && !m_open->surelyFits())
        m_answer.headline = (m_open->fits() ? tr("May not fit on %1") : tr("Nothing fits on %1"))
                                .arg(text::gpuCount(m_open->layout.gpus()));
    if (m_open)
        m_ranks.show(m_open->layout, result()->costs.model().shape.layers(), result()->costs.hardware());
    m_standing = m_open ? standingOf(*m_open, *result(), m_state.layout.has_value()) : Standing();
    if (m_open && m_pick) {
        m_standing.why.prepend(text::paragraph(
            {text::rankOfPick(result()->costs, result()->ranking, m_pick->rule->name(), m_pick->layout),
             m_pick->replacedJob ? tr("Its job has replaced yours, which Ctrl+Z brings back.") : QString()}));
    }
    emit openChanged();
    prepareExport();
}

void TrainingPage::open(const Layout& layout)
{
    if (m_search.busy())
        return;
    const auto& recommended = result()->ranking.recommended;
    m_state.layout =
        recommended && recommended->layout == layout ? std::nullopt : std::optional(layout.settings());
    m_pick.reset();
    refresh();
}

void TrainingPage::openPlace(int place)
{
    if (result() != nullptr && place >= 0 && place < std::ssize(result()->ranking.contenders))
        open(result()->ranking.contenders[place].estimate.layout);
}

void TrainingPage::step(int offset)
{

    const int target = std::max(0, place() + offset);
    if (m_list.rowCount() > 0 && (target == place() || target >= m_list.rowCount())) {
        emit said(offset < 0 ? tr("This is the first layout.") : tr("This is the last layout."));
        return;
    }
    openPlace(target);
    emit said(summary());
}

void TrainingPage::openPick(const Screen& rule, const Layout& pick, bool replacedJob)
{
    m_state.layout.reset();
    m_pick = Pick{.rule = &rule, .layout = pick, .replacedJob = replacedJob};
    if (result() == nullptr && !m_search.busy())
        m_search.start();
    refresh();
}

std::optional<FitCheck> TrainingPage::pick() const
{
    if (!m_open || result() == nullptr)
        return std::nullopt;
    return FitCheck{.job = result()->costs.jobOf(*m_open), .estimate = *m_open, .withoutRecompute = *m_open};
}

QString TrainingPage::count() const
{
    return result() != nullptr && !result()->fault ? text::fitCount(result()->ranking) : QString();
}

QStringList TrainingPage::instead() const
{
    if (result() == nullptr) {
        return {m_scenario.state().costs() ? tr("The search was cancelled. Ctrl+Enter starts it again.")
                                           : tr("Choose a model and GPUs.")};
    }
    if (result()->fault) {
        QStringList sentences{
            text::describe({.source = tr("No layout"), .cause = text::causeOf(*result()->fault)})};
        if (!waysToFit().isEmpty())
            sentences << text::remedySentence(result()->remedies, result()->pinned);
        return sentences;
    }
    if (result()->ranking.contenders.empty())
        return text::whyNothingFits(result()->costs, result()->ranking, result()->remedies, result()->pinned);
    return {};
}

ScalingTable TrainingPage::scaling() const
{
    return scalingTableOf(m_search.scaling(), result() != nullptr ? result()->costs.hardware().gpus : 0,
                          budget());
}

QList<text::WayToFit> TrainingPage::waysToFit() const
{
    return result() != nullptr
               ? text::waysToFit(result()->remedies, m_scenario.state().plan, m_scenario.gpuCount())
               : QList<text::WayToFit>();
}

QStringList TrainingPage::remedies() const
{
    QStringList names;
    std::ranges::transform(waysToFit(), std::back_inserter(names), &text::WayToFit::name);
    return names;
}

void TrainingPage::takeRemedy(int index)
{
    const QList<text::WayToFit> ways = waysToFit();
    if (m_search.busy() || index < 0 || index >= ways.size())
        return;
    // Keep the current budget and price: changing them does not restart the search, so they may be newer.
    m_scenario.setPlan(ways[index].inputs.withBudgetOf(m_scenario.state().plan));
    m_scenario.setGpuCount(ways[index].gpus);
}

QList<Listing> TrainingPage::checkedRuns()
{
    return listingsOfCheckedRuns();
}

std::vector<Estimate> TrainingPage::fastestTwins() const
{
    constexpr int most = 20;
    if (!m_open)
        return {};
    return shardwise::search(result()->costs, result()->ranking.pins.aroundTwinsOf(m_open->layout.settings()),
                             most)
        .fastest;
}

QList<Listing> TrainingPage::twins() const
{
    return listingsOf(fastestTwins());
}

void TrainingPage::openTwin(int index)
{
    if (const std::vector<Estimate> all = fastestTwins(); index >= 0 && index < std::ssize(all)) {
        open(all[index].layout);
        emit said(summary());
    }
}

void TrainingPage::startEditing()
{
    if (!m_open)
        return;
    // Preset sequence parallelism at TP 1, because it is nearly always wanted once TP is raised.
    LayoutSettings settings = m_open->layout.settings();
    settings.sequenceParallel = settings.sequenceParallel || settings.tp == 1;
    m_editor.setValues(Pins::of(settings));
}

void TrainingPage::startCalibration()
{
    // The smoke test, which prints both figures, fills every sequence.
    if (m_open)
        m_calibration.start(result()->costs.atFullLength(), m_open->layout);
}

void TrainingPage::takeEdit()
{
    if (result() == nullptr)
        return;
    if (const auto layout = layoutFor(result()->costs, m_editor.values().over({}))) {
        open(*layout);
        emit said(text::paragraph({text::spokenEstimate(*m_open), why().value(0)}));
    } else {
        m_editor.refuse(text::describe({.source = tr("Layout"), .cause = text::causeOf(layout.error())}));
    }
}

QList<Listing> TrainingPage::timeFormulas() const
{
    return m_open ? listingsOf(text::timeFormulas(result()->costs, *m_open, budget())) : QList<Listing>();
}

QList<Listing> TrainingPage::memoryFormulas(int stage) const
{
    if (!m_open || stage < 0 || stage >= m_open->layout.pp())
        return {};
    return listingsOf(text::memoryFormulas(result()->costs, *m_open, stage));
}

void TrainingPage::startExport()
{
    exportTo(result() != nullptr ? m_export.targetFor(result()->costs) : m_export.target());
}

void TrainingPage::exportTo(int target)
{
    m_exportTarget = target;
    prepareExport();
}

void TrainingPage::endExport()
{
    if (std::exchange(m_exportTarget, std::nullopt))
        m_export.withhold(m_export.target(), {});
}

void TrainingPage::prepareExport()
{
    if (!m_exportTarget)
        return;
    if (m_search.busy())
        m_export.withhold(*m_exportTarget, tr("The job has changed, and its search is still running."));
    else if (!m_open)
        m_export.withhold(*m_exportTarget, instead().value(0));
    else
        m_export.prepare(*m_exportTarget, *result(), *m_open, m_scenario.state());
}

void TrainingPage::exportNearest()
{
    if (const std::optional<Layout> nearest = m_export.nearest()) {
        open(*nearest);
        emit said(text::spokenEstimate(*m_open));
    }
}

void TrainingPage::evaluate()
{
    if (result() == nullptr && !m_search.busy())
        m_search.start();
    else
        emit said(summary());
}

void TrainingPage::reset()
{

    if (m_search.busy()) {
        m_search.cancel();
        return;
    }
    m_state.layout.reset();
    setState(m_state);
    emit said(brief());
}

QString TrainingPage::spokenAnswer() const
{
    const QString layout = text::withRecompute(m_detail.name, m_open->layout);
    return text::paragraph({tr("%1: %2.").arg(m_answer.headline, layout), m_answer.outcome});
}

QString TrainingPage::brief() const
{

    if (m_search.busy())
        return {};
    if (!m_open || result() == nullptr)
        return instead().value(0);
    if (result()->ranking.contenders.empty())
        return tr("Nothing fits. F2 says what would.");
    return text::paragraph({m_pick ? why().value(0) : m_answer.outcome, tr("F2 says more.")});
}

QString TrainingPage::summary() const
{

    if (m_search.busy())
        return {};
    const QString job =
        result() != nullptr ? tr("%1, %2.").arg(title(), text::jobName(result()->costs.job())) : QString();
    if (!instead().isEmpty())
        return text::paragraph(QStringList{job} + instead());
    if (!recommendedIsOpen() || m_pick) {
        return text::paragraph(QStringList{m_pick ? job : QString(), text::spokenEstimate(*m_open)} + why()
                               << m_answer.unchecked);
    }
    return text::paragraph(
        QStringList{job, text::closed(standing()), spokenAnswer(), m_answer.savings} + why()
        << text::roomSentence(result()->remedies, result()->pinned) << rivals() << m_answer.checked
        << m_answer.unchecked);
}

QList<Frame> TrainingPage::frames() const
{

    return {
        {.name = u"Ranking"_s, .speech = summary()},
        {.name = u"TradeOff"_s, .speech = tr("Step time against memory. %1").arg(m_tradeOff.description)},
        {.name = u"Costs"_s,
         .speech = text::paragraph(QStringList(m_open ? text::spokenEstimate(*m_open) : QString()) + why())},
        {.name = u"Pipeline"_s, .speech = tr("The timeline. %1").arg(m_detail.timeline.description)},
        {.name = u"Ranks"_s, .speech = tr("The ranks on the hardware. %1").arg(m_ranks.places())},
        {.name = u"Scaling"_s,
         .speech = tr("Time and cost against GPU count. %1").arg(scaling().description)}};
}

QString TrainingPage::slide(const QString& part) const
{
    if (part == u"plot" || (part.isEmpty() && m_state.detail == PlanState::Detail::Plot))
        return m_state.scalingShown ? u"Scaling"_s : u"TradeOff"_s;
    if (part == u"timeline" || (part.isEmpty() && m_state.detail == PlanState::Detail::Figure))
        return m_state.ranksShown ? u"Ranks"_s : u"Pipeline"_s;
    const bool ranking =
        part == u"ranking" || part == u"answer" || (part.isEmpty() && m_state == PlanState());
    return ranking ? u"Ranking"_s : u"Costs"_s;
}

void TrainingPage::retranslate()
{
    m_job.refresh();
    emit m_job.facts()->changed();
    emit m_calibration.changed();

    showResult();
    emit scalingChanged();
}

} // namespace shardwise
