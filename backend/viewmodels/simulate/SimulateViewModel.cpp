#include "viewmodels/simulate/SimulateViewModel.h"

#include "core/SeededRandom.h"
#include "io/topics/TransformerTopic.h"
#include "text/Format.h"
#include "text/InputError.h"

#include "viewmodels/puzzle/BuildView.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/screen/Director.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/Preferences.h"
#include "viewmodels/simulate/TopicViews.h"

#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace shardwise {

SimulateViewModel::SimulateViewModel(const ScreenContext& context)
    : QuizViewModel(context, m_history),
      m_announcer(context.announcer),
      m_preferences(context.preferences),
      m_scenario(context.scenario),
      m_director(context.director),
      m_player(this, {.usual = usualStepDuration(),
                      .shortest = static_cast<int>(SimulateState::allowedStepDuration.least)}),
      m_builder(context, this),
      m_code(context, this)
{
    addBuild(m_builder.history());
    connect(&m_builder, &Builder::ran, this, [this] {
        if (mode() == Build)
            explore();
        emit changed();
    });
    connect(&m_builder, &Builder::said, this, &SimulateViewModel::say);
    connect(&m_code, &CodeListing::openChanged, this, &Screen::stateChanged);
    load(experiments().current(), experiments().seed);
    const auto followMotion = [this] { m_player.setReducedMotion(m_preferences.reducedMotion()); };
    followMotion();
    connect(&context.preferences, &Preferences::changed, this, followMotion);
    connect(&m_scenario, &Scenario::changed, this, &SimulateViewModel::realSizeChanged);
    connect(&m_scenario, &Scenario::modelOrHardwareChanged, this, &SimulateViewModel::followScenario);
    connect(this, &SimulateViewModel::viewChanged, this, &SimulateViewModel::realSizeChanged);

    connect(&m_director, &Director::veiledChanged, this, &SimulateViewModel::changed);
    connect(&m_form, &ExperimentForm::edited, this, &SimulateViewModel::takeEdit);
    connect(&m_form, &Form::refused, this, &SimulateViewModel::say);
    connect(&m_player, &Playback::moved, this, &SimulateViewModel::narrate);
    connect(&m_player, &Playback::stuck, this,
            [this] { say(m_player.step() == 0 ? tr("The run has not started.") : tr("The run is over.")); });

    connect(&m_player, &Playback::stepDurationChanged, this, &Screen::stateChanged);
}

QString SimulateViewModel::titleOf(const Scene& scene) const
{
    const auto state = scene.states.of<SimulateState>();
    if (const auto puzzle = io::readPuzzle(state.build.puzzle, {});
        puzzle && state.quiz.mode == QuizMode::Build)
        return puzzle->title;
    return state.experiments.current().in(scene.scenario.costs()).title();
}

QString SimulateViewModel::summary() const
{
    const QString title = text::closed(m_view->title());
    if (mode() == Build)
        return m_builder.summary();
    if (asking())
        return questionSummary(title);
    const int step = m_player.step();
    if (veiled())
        return text::paragraph({title, text::closed(m_view->stepTitle(step))});
    return text::paragraph(
        {m_view->remark().isEmpty() ? title : tr("%1: %2.").arg(m_view->title(), m_view->remark()),
         step == 0 ? QString()
                   : tr("Step %1 of %2: %3.").arg(step).arg(m_view->lastStep()).arg(m_view->stepTitle(step)),
         m_view->sentence(step), m_view->verdict()});
}

QString SimulateViewModel::brief() const
{
    if (mode() == Build)
        return tr("Build: %1. F2 reads the puzzle.").arg(m_builder.title());
    return mode() == Explore ? tr("%1. Page Down steps. F2 says more.").arg(m_view->title())
                             : questionBrief();
}

QString SimulateViewModel::reason() const
{
    if (veiled())
        return tr("Answer the question first.");
    const int step = m_player.step();
    return text::paragraph(
        {m_view->sentence(step), step == m_view->lastStep() ? m_view->verdict() : QString()});
}

void SimulateViewModel::capture(Scene& scene) const
{
    const int longestStep = static_cast<int>(SimulateState::allowedStepDuration.most);
    scene.states.set(SimulateState{.experiments = experiments(),
                                   .stepDuration = std::min(m_player.stepDuration(), longestStep),
                                   .quiz = quizState(),
                                   .build = m_builder.state(),
                                   .codeIsOpen = m_code.isOpen()});
}

void SimulateViewModel::restore(const Scene& scene)
{
    const auto state = scene.states.of<SimulateState>();
    enter(Explore);
    m_history.record(state.experiments);
    if (!state.build.puzzle.isNull())
        m_builder.restore(state.build);
    m_code.setOpen(state.codeIsOpen);
    m_player.setStepDuration(state.stepDuration);
    restoreQuiz(state.quiz);
}

QString SimulateViewModel::nameOf(const KeptRound& round) const
{
    const QString topic = topicNames().value(io::topicKeys().indexOf(round.topic));
    return topic.isEmpty() ? QString()
                           : tr("Challenge %1 on Simulate: %2").arg(QString::number(round.seed), topic);
}

void SimulateViewModel::goOn(const KeptRound& round)
{
    enter(Explore);
    setTopic(static_cast<int>(io::topicKeys().indexOf(round.topic)));
    QuizViewModel::goOn(round);
}

QList<Frame> SimulateViewModel::frames() const
{
    const QString speech = summary();
    QList<Frame> all;
    for (int step = 0; step <= m_view->lastStep(); ++step)
        all << Frame{.name = u"Run"_s, .step = step, .speech = speech};
    return all;
}

void SimulateViewModel::setShown(bool shown)
{
    m_shown = shown;
    dismissProblem();
}

void SimulateViewModel::followScenario()
{
    if (m_view->isToy() || mode() == Challenge)
        return;
    m_loaded.reset();
    reenter();
}

void SimulateViewModel::reenter()
{
    enter(mode(), mode() == Predict ? std::optional(RoundState{.turn = quiz()->turn()}) : std::nullopt);
}

void SimulateViewModel::retranslate()
{
    dismissProblem();
    const int step = m_player.step();
    const QScopedValueRollback quiet(m_shown, false);
    replaceView(m_view->experiment());
    m_builder.retranslate();
    if (mode() == Build)
        m_player.goToStep(step);
    quiz()->retranslate();
    emit changed();
}

RealSize SimulateViewModel::realSize() const
{
    return realSizeOf(m_view->experiment(), m_scenario.state());
}

QStringList SimulateViewModel::topicNames()
{
    QStringList names;
    for (const io::Experiment& topic : io::topics())
        names << topic->name();
    return names;
}

QStringList SimulateViewModel::topicsWithoutPuzzles()
{
    const QList<io::Puzzle> puzzles = io::builtInPuzzles();
    QStringList names;
    for (const io::Experiment& topic : io::topics()) {
        if (std::ranges::find(puzzles, topic->key(), &io::Puzzle::topic) == puzzles.end())
            names << topic->name();
    }
    return names;
}

int SimulateViewModel::topic() const
{
    return mode() == Build ? static_cast<int>(io::topicKeys().indexOf(m_builder.topic()))
                           : experiments().topic;
}

void SimulateViewModel::setTopic(int topic)
{
    if (mode() == Build) {
        if (!m_builder.openTopic(io::topicKeys().value(topic)))
            say(tr("%1 has no puzzles.").arg(topicNames().value(topic)));
        return;
    }
    Experiments other = experiments();
    other.topic = topic;
    change(other);
}

void SimulateViewModel::takeEdit(const io::Experiment& experiment, const QString& key)
{
    if (mode() == Challenge)
        return;
    const int step = experiment->onlyHighlights(key) && mode() == Explore ? m_player.step() : 0;
    Experiments other = experiments();
    other.show(experiment);
    change(other);
    if (step > 0) {
        m_player.goToStep(step);
        say(m_view->sentence(step));
    }
}

void SimulateViewModel::reshuffle()
{
    Experiments other = experiments();
    other.seed = seedAfter(other.seed);
    change(other);
}

void SimulateViewModel::imitate(const Layout& layout)
{
    open(io::experimentLike(layout));
}

void SimulateViewModel::showLayer(const Layout& layout, const Job& job)
{
    open(io::transformerTopic(io::TransformerSettings::like(layout, job)));
}

void SimulateViewModel::open(const io::Experiment& experiment)
{
    setMode(Explore);
    Experiments other = experiments();
    other.show(experiment);
    change(other);
    m_player.reset();
}

void SimulateViewModel::changeRun()
{
    if (const auto setup = m_view->stepSetup(); setup && mode() == Explore)
        openPuzzle(io::freePuzzle(*setup, m_view->title(), experiments().current()->key()));
}

void SimulateViewModel::openPuzzle(const io::Puzzle& puzzle, const std::optional<QString>& program)
{
    setMode(Build);
    m_builder.open(puzzle, program);
}

void SimulateViewModel::explore()
{
    load(mode() == Build ? m_builder.experiment() : experiments().current(), experiments().seed);
    if (const auto* built = qobject_cast<const BuildView*>(m_view)) {
        const QScopedValueRollback quiet(m_settling, true);
        m_player.goToStep(built->restingStep());
    }
}

QString SimulateViewModel::undone() const
{
    return mode() == Build ? text::paragraph({text::closed(m_builder.title()), m_builder.verdict()})
                           : text::closed(m_view->title());
}

void SimulateViewModel::change(const Experiments& experiments)
{
    dismissProblem();
    m_history.record(experiments);
    if (mode() == Explore)
        say(tr("%1, in %Ln step(s).", nullptr, m_view->lastStep()).arg(m_view->title()));
    emit changed();
}

void SimulateViewModel::visitGpu(int offset)
{
    m_visitedGpu = (std::max(m_visitedGpu, offset < 0 ? 0 : -1) + offset + m_view->gpus()) % m_view->gpus();
    say(m_view->holdings(m_visitedGpu, m_player.step(), !veiled()));
}

bool SimulateViewModel::shows(const io::Experiment& experiment, int seed) const
{
    return m_loaded == experiment && m_viewSeed == seed;
}

void SimulateViewModel::load(const io::Experiment& experiment, int seed)
{
    if (shows(experiment, seed))
        return;
    m_loaded = experiment;
    m_viewSeed = seed;
    m_visitedGpu = -1;
    // Go to step 0 first, because it is valid in both the old view and the new one.
    m_player.reload(0);
    replaceView(experiment.in(m_scenario.state().costs()));
    m_player.reload(m_view->lastStep());
}

void SimulateViewModel::replaceView(const io::Experiment& experiment)
{
    if (RunView* old = std::exchange(m_view, viewOf(experiment, m_viewSeed, this)))
        old->deleteLater();
    m_form.show(experiment);
    m_code.show(m_view);
    emit viewChanged();
}

bool SimulateViewModel::veiled() const
{
    return questionIsOpen() || m_director.isVeiled();
}

SimulateViewModel::Posed SimulateViewModel::posedAt(int turn) const
{
    const int seed = mode() == Challenge ? roundSeed() : experiments().seed;
    SeededRandom random((std::uint64_t{1} * seed << 32U) + turn);
    io::Experiment experiment = experiments().current();
    if (mode() == Challenge) {
        std::unique_ptr<io::Topic> drawn = io::topics()[experiments().topic]->copy();
        drawn->draw(random);
        experiment = std::move(drawn);
    }
    const std::unique_ptr<RunView> other(
        shows(experiment, seed) ? nullptr : viewOf(experiment.in(m_scenario.state().costs()), seed, nullptr));
    return {.experiment = experiment,
            .seed = seed,
            .runQuestion = (other ? *other : *m_view).runQuestion(turn, random)};
}

void SimulateViewModel::pose()
{
    const Posed posed = posedAt(quiz()->turn());
    load(posed.experiment, posed.seed);
    m_question = posed.runQuestion;
    m_player.goToStep(questionIsOpen() ? m_question.asked : m_question.shown);
    say(summary());
}

void SimulateViewModel::narrate(Playback::Move move)
{
    using enum Playback::Move;
    const int step = m_player.step();
    if (move == Reloaded || m_settling)
        return;
    if (const auto* built = qobject_cast<const BuildView*>(m_view); built != nullptr && built->placeAt(step))
        m_builder.cards()->setStage(built->placeAt(step)->stage);
    // A file can name any step, but an open question belongs to one step, so return to it.
    if (questionIsOpen() && step != m_question.asked) {
        m_player.goToStep(m_question.asked);
        say(summary());
        return;
    }
    // Playback is faster than speech, so announce only the name of each stretch of steps.
    if (m_player.playing()) {
        if (move != Ticked || m_view->stretchAt(step) != m_view->stretchAt(step - 1))
            say(text::closed(m_view->stretchAt(step)));
        return;
    }
    const bool atEnd = step == m_view->lastStep();
    say(text::paragraph({move == Paused ? tr("Paused.") : QString(),
                         m_view->speech(step, veiled() ? Preferences::Brief : m_preferences.narration()),
                         atEnd ? m_view->verdict() : QString(),
                         asking() ? QString() : m_code.speechAt(step)}));
}

void SimulateViewModel::say(const QString& sentence)
{
    if (m_shown)
        m_announcer.announce(sentence);
}

} // namespace shardwise
