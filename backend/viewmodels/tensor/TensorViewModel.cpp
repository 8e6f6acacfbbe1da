#include "viewmodels/tensor/TensorViewModel.h"

#include "text/Format.h"
#include "text/tensor/PassText.h"
#include "text/tensor/TensorQuizText.h"
#include "viewmodels/shell/Preferences.h"

using namespace Qt::StringLiterals;

namespace shardwise {

TensorViewModel::TensorViewModel(const ScreenContext& context)
    : QuizViewModel(context, m_history), m_announcer(context.announcer), m_scaling(context.scenario, this)
{
    m_history.startFrom(TensorState().setup);
    m_pass.setSetup(explored());
    const auto followMotion = [this, &preferences = context.preferences] {
        m_pass.player()->setReducedMotion(preferences.reducedMotion());
    };
    followMotion();
    connect(&context.preferences, &Preferences::changed, this, followMotion);

    connect(&m_pass, &TensorPass::setupChanged, this, &TensorViewModel::record);

    // One question of a challenge is about the scenario's model, so rebuild the round when that changes.
    connect(&context.scenario, &Scenario::changed, this, [this] {
        if (mode() == Challenge)
            enter(Challenge, quiz()->state());
    });

    connect(&m_scaling, &ScalingViewModel::changed, this, &Screen::stateChanged);
    connect(m_pass.ring(), &RingViewModel::openChanged, this, &Screen::stateChanged);
    for (const auto signal :
         {&TensorPass::labelsChanged, &TensorPass::oneAtATimeChanged, &TensorPass::stepDurationChanged})
        connect(&m_pass, signal, this, &Screen::stateChanged);
}

QString TensorViewModel::titleOf(const Scene& scene) const
{
    const TensorShape shape = scene.states.of<TensorState>().setup.shape;
    return tr("%1 on %2").arg(text::dimensions(shape.rows, shape.columns), text::gpuCount(shape.gpus));
}

QString TensorViewModel::summary() const
{
    if (m_pass.ring()->isOpen())
        return m_pass.ring()->summary();
    return mode() == Explore ? m_pass.summary() : questionSummary();
}

QString TensorViewModel::brief() const
{
    if (m_pass.ring()->isOpen())
        return tr("%1. F2 says more.").arg(m_pass.ring()->title());
    if (mode() != Explore)
        return questionBrief();
    return tr("%1 on %2. Page Down steps. F2 says more.")
        .arg(text::dimensions(m_pass.rows(), m_pass.columns()), text::gpuCount(m_pass.gpus()));
}

void TensorViewModel::capture(Scene& scene) const
{
    const int longestStep = static_cast<int>(TensorState::allowedStepDuration.most);
    scene.states.set(TensorState{.setup = explored(),
                                 .oneAtATime = m_pass.oneAtATime(),
                                 .labels = m_pass.labels(),
                                 .stepDuration = std::min(m_pass.stepDuration(), longestStep),
                                 .ringOpen = m_pass.ring()->isOpen(),
                                 .coveredStep = m_pass.ring()->isOpen() ? m_pass.step() : 0,
                                 .link = m_scaling.link(),
                                 .quiz = quizState()});
}

void TensorViewModel::restore(const Scene& scene)
{
    const auto state = scene.states.of<TensorState>();
    setMode(Explore);
    m_history.record(state.setup);
    m_pass.setLabels(state.labels);
    m_pass.setStepDuration(state.stepDuration);
    m_scaling.setLink(state.link);
    restoreQuiz(state.quiz);
    m_pass.setOneAtATime(state.oneAtATime);
    m_pass.ring()->close();
    if (state.ringOpen) {
        m_pass.player()->goToStep(state.coveredStep);
        m_pass.openRing();
    }
    emit changed();
}

Playback* TensorViewModel::playback()
{
    return m_pass.ring()->isOpen() ? static_cast<Playback*>(m_pass.ring()) : m_pass.player();
}

QString TensorViewModel::nameOf(const KeptRound& round) const
{
    return tr("Challenge %1 on Tensor").arg(round.seed);
}

void TensorViewModel::goOn(const KeptRound& round)
{
    m_pass.ring()->close();
    QuizViewModel::goOn(round);
}

QList<Frame> TensorViewModel::frames() const
{
    const bool ring = m_pass.ring()->isOpen();
    const int last = ring ? m_pass.ring()->lastStep() : m_pass.lastStep();
    QList<Frame> all;
    for (int step = 0; step <= last; ++step)
        all << Frame{.name = ring ? u"Ring"_s : u"Pass"_s, .step = step, .speech = summary()};
    return all << Frame{.name = u"Timing"_s, .step = last, .speech = m_scaling.verdict(), .aside = true};
}

Frame TensorViewModel::frameFor(const QString& part, int step) const
{
    return firstFrameOf({part == u"timing" ? u"Timing"_s : u"Pass"_s, u"Pass"_s, u"Ring"_s}, step);
}

void TensorViewModel::retranslate()
{
    m_pass.retranslate();
    quiz()->retranslate();
    emit m_scaling.changed();
    emit changed();
}

void TensorViewModel::record()
{
    if (mode() == Challenge)
        return;
    m_history.record(m_pass.setup());
    askAgain();
}

int TensorViewModel::prepareChallenge()
{
    m_challenge = challengeRound(roundSeed(), m_scaling.scalings());
    return static_cast<int>(m_challenge.size());
}

void TensorViewModel::explore()
{
    m_pass.setSetup(explored());
    m_pass.setVeil(TensorPass::NoVeil);
    m_pass.tables()->pointAt({});
}

text::Question TensorViewModel::questionAt(int turn) const
{
    return text::wordQuestion(tensorQuestionAt(turn));
}

TensorQuestion TensorViewModel::tensorQuestionAt(int turn) const
{
    return mode() == Challenge ? m_challenge[turn] : predictionFor(explored(), turn);
}

void TensorViewModel::pose()
{
    const TensorQuestion question = tensorQuestionAt(quiz()->turn());
    const bool open = questionIsOpen();
    m_pass.setSetup(question.setup);
    m_pass.setVeil(!open                      ? TensorPass::NoVeil
                   : question.isAboutTheCut() ? TensorPass::OverCut
                                              : TensorPass::OverResults);
    PassPlayer* player = m_pass.player();
    // A question about a phase after the compute needs every GPU's result in view.
    if (open && question.followsCompute())
        player->setOneAtATime(false);
    player->goTo(!open                       ? PassPlayer::Done
                 : question.followsCompute() ? PassPlayer::Compute
                                             : PassPlayer::Idle);
    m_pass.tables()->pointAt(question.cell);
    emit changed();
    m_pass.announce(summary());
}

void TensorViewModel::reveal()
{
    m_pass.setVeil(TensorPass::NoVeil);
    PassPlayer* player = m_pass.player();
    if (player->reducedMotion())
        player->goTo(PassPlayer::Done);
    else
        player->toggle();
}

} // namespace shardwise
