#include "viewmodels/scene/Director.h"

#include "core/decision/Decide.h"
#include "text/Format.h"
#include "text/PassText.h"
#include "viewmodels/shell/Session.h"

namespace shardwise {
namespace {

std::optional<Trial> trialOfDecide(const Scenario& scenario)
{
    if (!scenario.model() || !scenario.hardware())
        return std::nullopt;
    const Decision decision = decide(*scenario.model(), *scenario.hardware());
    return decision.fit() != nullptr ? std::optional(decision.fit()->trial) : std::nullopt;
}

} // namespace

Director::Director(Session& session) : QObject(&session), m_session(session) {}

void Director::attach(DecideViewModel* decide)
{
    m_decide = decide;
}

void Director::setScreenIndex(int index)
{
    const auto screen = static_cast<ScreenId>(std::clamp<int>(index, DecideScreen, LearnScreen));
    if (std::exchange(m_screen, screen) != screen)
        emit screenChanged();
}

WalkStepper* Director::stepper() const
{
    if (m_screen == ScreenId::Cluster)
        return m_session.cluster()->sizing()->stepper();
    return m_screen == ScreenId::Decide && m_decide != nullptr ? m_decide->stepper() : nullptr;
}

PassPlayer* Director::player() const
{
    TensorPass* pass = m_screen == ScreenId::Tensor ? m_session.tensor()->pass() : nullptr;
    return pass != nullptr ? pass->player() : nullptr;
}

int Director::step() const
{
    if (player() != nullptr)
        return player()->step();
    return stepper() != nullptr ? stepper()->step() : 0;
}

int Director::lastStep() const
{
    if (player() != nullptr)
        return player()->lastStep();
    return stepper() != nullptr ? stepper()->lastStep() : 0;
}

void Director::goToStep(int step)
{
    if (player() != nullptr)
        player()->goToStep(step);
    else if (stepper() != nullptr)
        stepper()->goToStep(step);
}

Scene Director::capture() const
{
    const TensorViewModel* tensor = m_session.tensor();
    ClusterViewModel* cluster = m_session.cluster();
    return {.scenario = m_session.scenario()->state(),
            .view = {.screen = m_screen,
                     .step = step() > 0 && step() == lastStep() ? View::lastStep : step(),
                     .basis = cluster->sizing()->forTraining() ? Basis::Training : Basis::Weights,
                     .page = cluster->page(),
                     .tensor = tensor->explored(),
                     .oneAtATime = tensor->oneAtATime(),
                     .plan = m_session.plan()->view()}};
}

void Director::show(const Scene& scene)
{
    const View& view = scene.view;
    if (view.screen != m_screen || scene.scenario.inputs != m_session.scenario()->state().inputs)
        m_session.announcer()->expectFlood();
    m_session.scenario()->restore(scene.scenario);
    m_session.tensor()->explore(view.tensor, view.oneAtATime);
    m_session.cluster()->sizing()->setForTraining(view.basis == Basis::Training);
    m_session.cluster()->setPage(view.page);
    setScreenIndex(static_cast<int>(view.screen));
    m_session.plan()->setView(view.plan);
    goToStep(view.step);
}

void Director::openInPlan()
{
    Scenario* scenario = m_session.scenario();
    const bool fromCluster = m_screen == ScreenId::Cluster;
    const std::optional<Trial> pick =
        fromCluster ? m_session.cluster()->sizing()->shownTrial() : trialOfDecide(*scenario);
    if (pick)
        scenario->setPlan(
            scenario->state().plan.asking(pick->job, scenario->model()->shape, scenario->gpuCount()));
    setScreenIndex(PlanScreen);
    if (pick)
        m_session.plan()->openPick(fromCluster ? tr("Cluster") : tr("Decide"), pick->estimate.layout);
}

QString Director::summary() const
{
    if (m_screen == ScreenId::Plan)
        return m_session.plan()->summary();
    if (m_screen == ScreenId::Cluster) {
        const SizingViewModel* sizing = m_session.cluster()->sizing();
        return step() == lastStep() ? sizing->spokenVerdict() : m_session.cluster()->summary();
    }
    if (player() != nullptr)
        return m_session.tensor()->state();
    return stepper() != nullptr ? m_decide->summary() : QString();
}

QString Director::title() const
{
    const TensorShape shape = m_session.tensor()->explored().shape;
    switch (m_screen) {
    case ScreenId::Tensor:
        return tr("Tensor: %1 on %2")
            .arg(text::dimensions(shape.rows, shape.columns), text::gpuCount(shape.gpus));
    case ScreenId::Cluster: return tr("Cluster: %1").arg(m_session.cluster()->title());
    case ScreenId::Plan: return tr("Plan: %1").arg(m_session.plan()->title());
    case ScreenId::Decide: return m_session.cluster()->title();
    case ScreenId::Learn: break;
    }
    return tr("Learn");
}

} // namespace shardwise
