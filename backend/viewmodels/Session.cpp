#include "viewmodels/Session.h"

#include "core/plan/RuleOfThumb.h"

#include "io/frameworks/Frameworks.h"
#include "text/Language.h"

namespace shardwise {

Session::Session(Preferences* preferences, FilePicker* filePicker, const Scene& first,
                 const QList<ScreenEntry>& screens)
    : m_preferences(preferences), m_filePicker(filePicker)
{
    m_scenario.restore(first.scenario);
    const ScreenContext context{m_scenario, m_announcer, *preferences, filePicker,
                                m_director, m_lesson,    m_progress};
    for (const ScreenEntry& screen : screens)
        m_director.add(screen, context);
    m_director.show(first);
    m_director.forgetHistory();
    m_workspace.markSaved();
    if (learn() != nullptr)
        leadToAndFromLearn();
    connect(preferences, &Preferences::shownLanguageChanged, this, &Session::retranslate);
    connect(&m_director, &Director::screenChanged, this, &Session::dismissProblems);
    connect(&m_presenter, &Presenter::activeChanged, this, [this] {
        if (m_presenter.active())
            dismissProblems();
    });
    // Text and questions have no screen to be shown on.
    connect(&m_workspace, &Workspace::visited, this, [this] {
        if (!m_presenter.active() && (m_editor.isOpen() || !m_workspace.showsCurrent()))
            m_editor.setOpen(true);
    });
    connect(&m_lesson, &LessonPlayer::moved, this, [this] {
        if (m_editor.isOpen())
            m_editor.setOpen(false);
        if (m_preferences->welcome())
            m_preferences->setWelcome(false);
    });
}

void Session::leadToAndFromLearn()
{
    for (const QuizViewModel* screen : m_director.findChildren<QuizViewModel*>())
        connect(screen, &QuizViewModel::resultWanted, learn(), &LearnViewModel::showResult);
    connect(learn()->homework()->desk(), &StudentDesk::puzzleWanted, this,
            [this](const io::Puzzle& puzzle, const QString& program) {
                // In this order, the focus arrives on the program.
                simulate()->openPuzzle(puzzle, program);
                m_director.setScreen(simulateFormat().key);
            });
}

void Session::backToHomework()
{
    m_director.setScreen(learnFormat().key);
    learn()->homework()->resume();
}

void Session::dismissProblems()
{
    m_announcer.dismissProblem();
    m_scenario.dismissProblem();
}

void Session::retranslate()
{
    const QString language = m_preferences->shownLanguage();
    text::installLanguage(language);
    dismissProblems();
    m_director.retranslate();
    emit m_preferences->changed();
    emit m_workspace.changed();
    emit m_presenter.stage()->changed();
    m_rehearsal.retranslate();
    emit retranslated();
    m_announcer.announce(tr("The language is now %1.").arg(text::languageName(language)));
}

void Session::openInPlan()
{
    const Screen& rule = m_director.current();
    std::optional<FitCheck> pick = rule.sizesForServing() ? std::nullopt : rule.pick();
    if (pick || rule.sizesForServing()) {
        PlanPages pages = m_scenario.state().pages;
        pages.shown = PlanPages::Page::Search;
        pages.serves = !pick;
        m_scenario.setPages(pages);
    }
    const PlanInputs before = m_scenario.state().plan;
    if (pick) {
        const auto real =
            inUsualFramework(io::frameworks(), {*m_scenario.model(), *m_scenario.hardware(), pick->job},
                             pick->estimate.layout);
        if (real) {
            pick->job.framework = real->framework;
            pick->estimate = real->estimate;
        }
        PlanInputs asked = before.asking(pick->job, m_scenario.model()->shape, m_scenario.gpuCount());
        // A layout that fits but that no framework runs can be shown only with the textbook's pricing. If it
        // cannot run at all, plan for a real framework instead.
        asked.textbook = !real && pick->runs();
        m_scenario.setPlan(asked);
    }
    const bool replacedJob = before != PlanInputs() && before != m_scenario.state().plan;
    m_director.setScreen(planFormat().key);
    if (pick)
        plan()->training()->openPick(rule, pick->estimate.layout, replacedJob);
}

void Session::giveLecture()
{
    m_workspace.openLecture();
    m_presenter.start(true);
}

void Session::editLecture()
{
    const bool kept = m_workspace.openLecture();
    m_editor.setOpen(true);
    if (kept)
        m_announcer.append(tr("What you had made is set aside, under Ctrl+B."));
}

void Session::showLayer()
{
    if (const std::optional<FitCheck> pick = m_director.current().pick())
        simulate()->showLayer(pick->toRun(), pick->job);
    m_director.setScreen(simulateFormat().key);
}

void Session::openPuzzle(const QString& id)
{
    m_director.setScreen(simulateFormat().key);
    if (const Read<io::Puzzle> puzzle = io::readPuzzle(id, {}))
        simulate()->openPuzzle(*puzzle);
}

void Session::openNextPuzzle()
{
    m_director.setScreen(simulateFormat().key);
    simulate()->openPuzzle(simulate()->builder()->firstUnsolved(io::builtInPuzzles()));
}

void Session::watchItRun()
{
    if (const std::optional<FitCheck> pick = m_director.current().pick())
        simulate()->imitate(pick->estimate.layout);
    m_director.setScreen(simulateFormat().key);
}

} // namespace shardwise
