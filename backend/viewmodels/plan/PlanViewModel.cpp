#include "viewmodels/plan/PlanViewModel.h"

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

#include <ranges>

using namespace Qt::StringLiterals;

namespace shardwise {

PlanViewModel::PlanViewModel(const ScreenContext& context)
    : m_scenario(context.scenario),
      m_announcer(context.announcer),
      m_job(context.scenario, this),
      m_search(context.scenario, this),
      m_export(context.announcer, context.filePicker, this),
      m_calibration(context.scenario, context.announcer, this),
      m_run(context, m_calibration, this),
      m_comparison(context.scenario, context.announcer, this),
      m_serving(context.scenario, context.announcer, this)
{
    connect(&m_scenario, &Scenario::planChanged, this, &PlanViewModel::followPage);
    connect(&m_run, &RunPage::answered, this, [this] { sayAnswerOf(OwnRunPage); });
    connect(&m_comparison, &ComparePage::answered, this, [this] { sayAnswerOf(ComparisonPage); });
    connect(&m_serving, &ServePage::answered, this, [this] { sayAnswerOf(ServingPage); });
    connect(&m_serving, &ServePage::changed, this, &Screen::stateChanged);
    connect(&m_comparison, &ComparePage::changed, this, &Screen::stateChanged);
    connect(this, &PlanViewModel::openChanged, this, &Screen::stateChanged);
    connect(this, &PlanViewModel::figuresChanged, this, &Screen::stateChanged);
    connect(&m_search, &PlanSearch::outdated, this, [this] {
        m_state.layout.reset();
        m_pick.reset();
        m_announcer.dropResults();
    });
    connect(&m_search, &PlanSearch::stateChanged, this, [this] {
        if (m_search.busy())
            prepareExport();
    });
    connect(&m_search, &PlanSearch::resultChanged, this, [this] {
        showResult();
        sayAnswerOf(SearchPage);
    });
    connect(&m_search, &PlanSearch::scalingChanged, this, [this] {
        emit scalingChanged();
        if (m_shown && !m_quiet)
            m_announcer.appendResult(scaling().description);
    });
    for (const BackgroundSearch* each : std::array<BackgroundSearch*, 2>{&m_search, &m_comparison}) {
        connect(each, &BackgroundSearch::slowed, this, [this] {
            if (m_shown)
                m_announcer.appendResult(tr("Searching. Ctrl+R cancels."));
        });
    }
    // A new token budget or price needs no search.
    connect(&m_scenario, &Scenario::planChanged, this, [this] {
        if (m_search.busy())
            return;
        m_list.setBudget(budget());
        refresh();
        emit scalingChanged();
    });
    connect(&m_job, &JobForm::adjusted, this, &PlanViewModel::say);
    connect(&m_editor, &LayoutForm::edited, this, &PlanViewModel::takeEdit);
    connect(&m_editor, &LayoutForm::refused, this, &PlanViewModel::say);
    connect(&m_job, &JobForm::refused, this, &PlanViewModel::say);
    connect(&m_scenario, &Scenario::refused, this, &PlanViewModel::say);
    followPage();
}

void PlanViewModel::followPage()
{
    const PlanPages& pages = m_scenario.state().pages;
    const Page page =
        pages.serves && pages.shown == PlanPages::Page::Search ? ServingPage : static_cast<Page>(pages.shown);
    if (page == m_page && pages.serves == m_serves)
        return;
    m_page = page;
    m_serves = pages.serves;
    setShown(m_shown);
    emit pageChanged();
    if (!isBusy())
        sayAnswerOf(page);
}

void PlanViewModel::sayAnswerOf(Page page)
{
    if (!m_shown || m_quiet || page != m_page)
        return;
    if (page != SearchPage)
        m_announcer.dropResults();
    m_announcer.expectFlood();
    m_announcer.appendResult(brief());
}

bool PlanViewModel::isBusy() const
{
    return otherPage() != nullptr ? otherPage()->isBusy() : m_search.busy() || m_search.scalingOut();
}

void PlanViewModel::say(const QString& sentence)
{
    if (m_shown)
        m_announcer.announce(sentence);
}

void PlanViewModel::setShown(bool shown)
{
    m_shown = shown;
    if (!shown)
        endExport();
    m_search.setWanted(shown && otherPage() == nullptr);
    for (PlanPage* page : m_pages | std::views::drop(1))
        page->setShown(shown && page == otherPage());
}

void PlanViewModel::setState(const PlanState& state)
{
    m_state = state;
    m_pick.reset();
    emit figuresChanged();
    refresh();
}

PlanViewModel::Tab PlanViewModel::tab() const
{
    switch (m_state.detail) {
    case PlanState::Detail::Memory: return MemoryTab;
    case PlanState::Detail::Time: return TimeTab;
    case PlanState::Detail::Figure: return m_state.ranksShown ? RanksTab : TimelineTab;
    case PlanState::Detail::Plot: break;
    }
    return m_state.scalingShown ? ScalingTab : TradeOffTab;
}

void PlanViewModel::setTab(Tab tab)
{
    using enum PlanState::Detail;
    m_state.detail = std::array{Memory, Time, Figure, Figure, Plot, Plot}.at(tab);
    m_state.ranksShown = tab == RanksTab;
    m_state.scalingShown = tab == ScalingTab;
    emit figuresChanged();
}

void PlanViewModel::showResult()
{
    const PlanResult* found = result();
    m_tradeOff = found != nullptr ? tradeOffPlot(*found) : Plot();
    m_list.show(found, budget());
    emit resultChanged();
    refresh();
}

std::optional<Estimate> PlanViewModel::wanted() const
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

void PlanViewModel::refresh()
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

void PlanViewModel::open(const Layout& layout)
{
    if (m_search.busy())
        return;
    const auto& recommended = result()->ranking.recommended;
    m_state.layout =
        recommended && recommended->layout == layout ? std::nullopt : std::optional(layout.settings());
    m_pick.reset();
    refresh();
}

void PlanViewModel::openPlace(int place)
{
    if (result() != nullptr && place >= 0 && place < std::ssize(result()->ranking.contenders))
        open(result()->ranking.contenders[place].estimate.layout);
}

void PlanViewModel::step(int offset)
{
    if (otherPage() != nullptr) {
        otherPage()->step(offset);
        return;
    }
    const int target = std::max(0, place() + offset);
    if (m_list.rowCount() > 0 && (target == place() || target >= m_list.rowCount())) {
        say(offset < 0 ? tr("This is the first layout.") : tr("This is the last layout."));
        return;
    }
    openPlace(target);
    say(summary());
}

void PlanViewModel::openPick(const Screen& rule, const Layout& pick, bool replacedJob)
{
    m_state.layout.reset();
    m_pick = Pick{.rule = &rule, .layout = pick, .replacedJob = replacedJob};
    if (result() == nullptr && !m_search.busy())
        m_search.start();
    refresh();
}

std::optional<FitCheck> PlanViewModel::pick() const
{
    if (!m_open || result() == nullptr || otherPage() != nullptr)
        return std::nullopt;
    return FitCheck{.job = result()->costs.jobOf(*m_open), .estimate = *m_open, .withoutRecompute = *m_open};
}

QString PlanViewModel::count() const
{
    return result() != nullptr && !result()->fault ? text::fitCount(result()->ranking) : QString();
}

QStringList PlanViewModel::instead() const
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

ScalingTable PlanViewModel::scaling() const
{
    return scalingTableOf(m_search.scaling(), result() != nullptr ? result()->costs.hardware().gpus : 0,
                          budget());
}

QList<text::WayToFit> PlanViewModel::waysToFit() const
{
    return result() != nullptr
               ? text::waysToFit(result()->remedies, m_scenario.state().plan, m_scenario.gpuCount())
               : QList<text::WayToFit>();
}

QStringList PlanViewModel::remedies() const
{
    QStringList names;
    std::ranges::transform(waysToFit(), std::back_inserter(names), &text::WayToFit::name);
    return names;
}

void PlanViewModel::takeRemedy(int index)
{
    const QList<text::WayToFit> ways = waysToFit();
    if (m_search.busy() || index < 0 || index >= ways.size())
        return;
    // Keep the current budget and price: changing them does not restart the search, so they may be newer.
    m_scenario.setPlan(ways[index].inputs.withBudgetOf(m_scenario.state().plan));
    m_scenario.setGpuCount(ways[index].gpus);
}

QList<Listing> PlanViewModel::checkedRuns()
{
    return listingsOfCheckedRuns();
}

std::vector<Estimate> PlanViewModel::fastestTwins() const
{
    constexpr int most = 20;
    if (!m_open)
        return {};
    return shardwise::search(result()->costs, result()->ranking.pins.aroundTwinsOf(m_open->layout.settings()),
                             most)
        .fastest;
}

QList<Listing> PlanViewModel::twins() const
{
    return listingsOf(fastestTwins());
}

void PlanViewModel::openTwin(int index)
{
    if (const std::vector<Estimate> all = fastestTwins(); index >= 0 && index < std::ssize(all)) {
        open(all[index].layout);
        say(summary());
    }
}

void PlanViewModel::startEditing()
{
    if (!m_open)
        return;
    // Preset sequence parallelism at TP 1, because it is nearly always wanted once TP is raised.
    LayoutSettings settings = m_open->layout.settings();
    settings.sequenceParallel = settings.sequenceParallel || settings.tp == 1;
    m_editor.setValues(Pins::of(settings));
}

void PlanViewModel::startCalibration()
{
    // The smoke test, which prints both figures, fills every sequence.
    if (m_open)
        m_calibration.start(result()->costs.atFullLength(), m_open->layout);
}

void PlanViewModel::takeEdit()
{
    if (result() == nullptr)
        return;
    if (const auto layout = layoutFor(result()->costs, m_editor.values().over({}))) {
        open(*layout);
        say(text::paragraph({text::spokenEstimate(*m_open), why().value(0)}));
    } else {
        m_editor.refuse(text::describe({.source = tr("Layout"), .cause = text::causeOf(layout.error())}));
    }
}

QList<Listing> PlanViewModel::timeFormulas() const
{
    return m_open ? listingsOf(text::timeFormulas(result()->costs, *m_open, budget())) : QList<Listing>();
}

QList<Listing> PlanViewModel::memoryFormulas(int stage) const
{
    if (!m_open || stage < 0 || stage >= m_open->layout.pp())
        return {};
    return listingsOf(text::memoryFormulas(result()->costs, *m_open, stage));
}

void PlanViewModel::startExport()
{
    exportTo(result() != nullptr ? m_export.targetFor(result()->costs) : m_export.target());
}

void PlanViewModel::exportTo(int target)
{
    m_exportTarget = target;
    prepareExport();
}

void PlanViewModel::endExport()
{
    if (std::exchange(m_exportTarget, std::nullopt))
        m_export.withhold(m_export.target(), {});
}

void PlanViewModel::prepareExport()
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

void PlanViewModel::exportNearest()
{
    if (const std::optional<Layout> nearest = m_export.nearest()) {
        open(*nearest);
        say(text::spokenEstimate(*m_open));
    }
}

void PlanViewModel::evaluate()
{
    if (otherPage() != nullptr)
        otherPage()->evaluate();
    else if (result() == nullptr && !m_search.busy())
        m_search.start();
    else
        say(summary());
}

void PlanViewModel::reset()
{
    if (otherPage() != nullptr) {
        otherPage()->reset();
        return;
    }
    if (m_search.busy()) {
        m_search.cancel();
        return;
    }
    m_state.layout.reset();
    setState(m_state);
    say(brief());
}

QString PlanViewModel::spokenAnswer() const
{
    const QString layout = text::withRecompute(m_detail.name, m_open->layout);
    return text::paragraph({tr("%1: %2.").arg(m_answer.headline, layout), m_answer.outcome});
}

QString PlanViewModel::brief() const
{
    if (otherPage() != nullptr)
        return otherPage()->brief();
    // Say nothing during a search, because its result is announced when it arrives.
    if (m_search.busy())
        return {};
    if (!m_open || result() == nullptr)
        return instead().value(0);
    if (result()->ranking.contenders.empty())
        return tr("Nothing fits. F2 says what would.");
    return text::paragraph({m_pick ? why().value(0) : m_answer.outcome, tr("F2 says more.")});
}

QString PlanViewModel::summary() const
{
    if (otherPage() != nullptr)
        return otherPage()->summary();
    // Say nothing during a search, because its result is announced when it arrives.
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

QList<Frame> PlanViewModel::frames() const
{
    if (otherPage() != nullptr)
        return {{.name = otherPage()->slide(), .speech = summary()}};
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

Frame PlanViewModel::frameFor(const QString& part, int /*step*/) const
{
    if (otherPage() != nullptr)
        return {otherPage()->slide()};
    if (part == u"plot" || (part.isEmpty() && m_state.detail == PlanState::Detail::Plot))
        return {m_state.scalingShown ? u"Scaling"_s : u"TradeOff"_s};
    if (part == u"timeline" || (part.isEmpty() && m_state.detail == PlanState::Detail::Figure))
        return {m_state.ranksShown ? u"Ranks"_s : u"Pipeline"_s};
    const bool ranking =
        part == u"ranking" || part == u"answer" || (part.isEmpty() && m_state == PlanState());
    return {ranking ? u"Ranking"_s : u"Costs"_s};
}

void PlanViewModel::retranslate()
{
    m_job.refresh();
    emit m_job.facts()->changed();
    emit m_calibration.changed();
    for (PlanPage* page : m_pages | std::views::drop(1))
        page->retranslate();
    showResult();
    emit scalingChanged();
}

} // namespace shardwise
