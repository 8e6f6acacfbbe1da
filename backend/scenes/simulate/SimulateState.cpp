#include "scenes/simulate/SimulateState.h"

#include "core/SeededRandom.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

QList<ScreenPart> partsOfSimulate()
{
    return {{u"figure"_s, Tr::tr("the figure"), u"runFigure"_s},
            {u"real-size"_s, Tr::tr("the traffic at real size"), u"realSize"_s},
            {u"settings"_s, Tr::tr("the settings"), u"settings"_s}};
}

void readExperiment(io::JsonFields fields, io::Experiment& experiment)
{
    std::unique_ptr<io::Topic> topic = experiment->copy();
    io::readJson(topic->settings(), fields);
    fields.rejectOthers();
    if (const QString problem = fields.error() ? QString() : topic->problem(); !problem.isEmpty())
        fields.report(problem);
    experiment = std::move(topic);
}

void readSimulate(io::JsonFields& all, Scene& scene)
{
    io::JsonFields fields = all.object(u"simulate"_s);
    auto state = scene.states.of<SimulateState>();
    state.experiments.topic = fields.choice(u"topic"_s, io::topicKeys(), state.experiments.topic);
    for (io::Experiment& experiment : state.experiments.ofTopics) {
        if (fields.has(experiment->key()))
            readExperiment(fields.object(experiment->key()), experiment);
    }
    state.experiments.seed = fields.count(u"seed"_s, allowedSeed, state.experiments.seed);
    state.stepDuration = fields.count(u"step_ms"_s, SimulateState::allowedStepDuration, state.stepDuration);
    readQuiz(fields, state.quiz);
    fields.rejectOthers();
    scene.states.set(state);
}

void writeSimulate(const Scene& scene, QJsonObject& all)
{
    const auto state = scene.states.of<SimulateState>();
    QJsonObject object{{u"topic"_s, state.experiments.current()->key()},
                       {u"seed"_s, state.experiments.seed},
                       {u"step_ms"_s, state.stepDuration}};
    for (const io::Experiment& experiment : state.experiments.ofTopics)
        object.insert(experiment->key(), toJson(experiment->copy()->settings()));
    writeQuiz(state.quiz, object);
    all.insert(u"simulate", object);
}

void forgetLooksOfSimulate(ScreenStates& states)
{
    SimulateState state = states.of<SimulateState>();
    state.experiments.topic = 0;
    states.set(SimulateState{.experiments = state.experiments,
                             .stepDuration = state.stepDuration,
                             .quiz = {.seed = state.quiz.seed}});
}

} // namespace

ScreenFormat simulateFormat()
{
    return {.key = u"simulate"_s,
            .parts = partsOfSimulate,
            .read = readSimulate,
            .write = writeSimulate,
            .forgetLooks = forgetLooksOfSimulate};
}

} // namespace shardwise
