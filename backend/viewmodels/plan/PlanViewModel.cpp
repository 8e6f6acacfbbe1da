#include "viewmodels/plan/PlanViewModel.h"

namespace shardwise {

PlanViewModel::PlanViewModel(const ScreenContext& context)
    : m_scenario(context.scenario),
      m_announcer(context.announcer),
      m_training(context, this),
      m_run(context, *m_training.calibration(), this),
      m_comparison(context.scenario, context.announcer, this),
      m_serving(context.scenario, context.announcer, this)
{
    connect(&m_scenario, &Scenario::planChanged, this, &PlanViewModel::followPage);
    connect(&m_training, &TrainingPage::answered, this, [this] { sayAnswerOf(SearchPage); });
    connect(&m_run, &RunPage::answered, this, [this] { sayAnswerOf(OwnRunPage); });
    connect(&m_comparison, &ComparePage::answered, this, [this] { sayAnswerOf(ComparisonPage); });
    connect(&m_serving, &ServePage::answered, this, [this] { sayAnswerOf(ServingPage); });
    connect(&m_training, &TrainingPage::openChanged, this, &Screen::stateChanged);
    connect(&m_training, &TrainingPage::figuresChanged, this, &Screen::stateChanged);
    connect(&m_serving, &ServePage::changed, this, &Screen::stateChanged);
    connect(&m_comparison, &ComparePage::changed, this, &Screen::stateChanged);
    connect(&m_training, &TrainingPage::said, this, &PlanViewModel::say);
    connect(&m_scenario, &Scenario::refused, this, &PlanViewModel::say);

    const PlanSearch* search = m_training.search();
    connect(search, &PlanSearch::outdated, &m_announcer, &Announcer::dropResults);
    connect(search, &PlanSearch::scalingChanged, this, [this] {
        if (m_shown && !m_quiet)
            m_announcer.appendResult(m_training.scaling().description);
    });
    for (const BackgroundSearch* each : std::array<const BackgroundSearch*, 2>{search, &m_comparison}) {
        connect(each, &BackgroundSearch::slowed, this, [this] {
            if (m_shown)
                m_announcer.appendResult(tr("Searching. Ctrl+R cancels."));
        });
    }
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

void PlanViewModel::say(const QString& sentence)
{
    if (m_shown)
        m_announcer.announce(sentence);
}

void PlanViewModel::setShown(bool shown)
{
    m_shown = shown;
    for (PlanPage* page : m_pages)
        page->setShown(shown && page == &current());
}

void PlanViewModel::retranslate()
{
    for (PlanPage* page : m_pages)
        page->retranslate();
}

} // namespace shardwise
