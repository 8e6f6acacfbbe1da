#include "scenes/simulate/SimulateState.h"

#include "core/SeededRandom.h"
#include "io/simulate/SimulateReport.h"
#include "text/Tr.h"
#include "text/simulate/StepErrorText.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

using sim::Knob;

QList<ScreenPart> partsOfSimulate()
{
    return {{u"figure"_s, Tr::tr("the figure"), u"runFigure"_s},
            {u"real-size"_s, Tr::tr("the traffic at real size"), u"realSize"_s},
            {u"settings"_s, Tr::tr("the settings"), u"knobs"_s}};
}

QString knobKey(Knob knob)
{
    static const io::Words<Knob> keys{{Knob::Collective, u"kind"_s},
                                      {Knob::Zero, u"zero"_s},
                                      {Knob::Schedule, u"schedule"_s},
                                      {Knob::Rival, u"compare_with"_s},
                                      {Knob::Gpus, u"gpus"_s},
                                      {Knob::Dp, u"dp"_s},
                                      {Knob::Tp, u"tp"_s},
                                      {Knob::Pp, u"pp"_s},
                                      {Knob::Stages, u"stages"_s},
                                      {Knob::MicroBatches, u"micro_batches"_s},
                                      {Knob::Followed, u"follow"_s},
                                      {Knob::SlowStage, u"slow_stage"_s},
                                      {Knob::Layers, u"layers"_s},
                                      {Knob::Width, u"width"_s},
                                      {Knob::LinkSpeed, u"link_speed"_s},
                                      {Knob::ByRound, u"by_round"_s},
                                      {Knob::Overlap, u"overlap"_s},
                                      {Knob::Recompute, u"recompute"_s},
                                      {Knob::Order, u"order"_s},
                                      {Knob::Tokens, u"tokens"_s},
                                      {Knob::Routing, u"router"_s},
                                      {Knob::Experts, u"experts"_s},
                                      {Knob::TopK, u"top_k"_s}};
    return keys[knob];
}

/// Empty for a knob that is stored as a number or a flag.
QStringList knobWords(Knob knob)
{
    switch (knob) {
    case Knob::Collective: return io::collectiveWords().keys();
    case Knob::Schedule: return io::scheduleWords().keys();
    case Knob::Rival: return QStringList(u"none"_s) + io::scheduleWords().keys();
    case Knob::Order: return io::orderWords().keys();
    case Knob::Routing: return io::routingWords().keys();
    default: return {};
    }
}

void readExperiment(io::JsonFields fields, sim::Experiment& experiment)
{
    for (const sim::KnobRule& rule : knobsOf(experiment.topic())) {
        const QString key = knobKey(rule.knob);
        if (!fields.has(key))
            continue;
        const QStringList words = knobWords(rule.knob);
        experiment.set(rule.knob, isFlag(rule.knob) ? static_cast<int>(fields.flag(key, false))
                                  : words.isEmpty() ? fields.count(key, rule.allowed)
                                                    : fields.choice(key, words));
    }
    fields.rejectOthers();
    if (const auto fault = fields.error() ? std::nullopt : experiment.fault())
        fields.report(text::causeOf(*fault));
}

void readSimulate(io::JsonFields& all, Scene& scene)
{
    io::JsonFields fields = all.object(u"simulate"_s);
    auto state = scene.states.of<SimulateState>();
    fields.update(u"topic"_s, topicWords(), state.bench.topic);
    for (sim::Experiment& experiment : state.bench.experiments)
        readExperiment(fields.object(topicWords()[experiment.topic()]), experiment);
    state.bench.seed = fields.count(u"seed"_s, allowedSeed, state.bench.seed);
    state.stepDuration = fields.count(u"step_ms"_s, SimulateState::allowedStepDuration, state.stepDuration);
    fields.update(u"mode"_s, modeWords(), state.mode);
    state.roundSeed = fields.count(u"round"_s, allowedSeed, state.roundSeed);
    readRound(fields, state.round);
    fields.rejectOthers();
    scene.states.set(state);
}

void writeSimulate(const Scene& scene, QJsonObject& all)
{
    const auto state = scene.states.of<SimulateState>();
    QJsonObject object{{u"topic"_s, topicWords()[state.bench.topic]},
                       {u"seed"_s, state.bench.seed},
                       {u"step_ms"_s, state.stepDuration},
                       {u"mode"_s, modeWords()[state.mode]},
                       {u"round"_s, state.roundSeed}};
    for (const sim::Experiment& experiment : state.bench.experiments) {
        QJsonObject knobs;
        for (const sim::KnobRule& rule : knobsOf(experiment.topic())) {
            const int value = experiment[rule.knob];
            const QStringList words = knobWords(rule.knob);
            knobs.insert(knobKey(rule.knob), isFlag(rule.knob) ? QJsonValue(value != 0)
                                             : words.isEmpty() ? QJsonValue(value)
                                                               : words[value]);
        }
        object.insert(topicWords()[experiment.topic()], knobs);
    }
    writeRound(state.round, object);
    all.insert(u"simulate", object);
}

void forgetLooksOfSimulate(ScreenStates& states)
{
    SimulateState state = states.of<SimulateState>();
    state.bench.topic = Bench().topic;
    states.set(SimulateState{
        .bench = state.bench, .stepDuration = state.stepDuration, .roundSeed = state.roundSeed});
}

} // namespace

io::Words<sim::Topic> topicWords()
{
    using enum sim::Topic;
    return {{Collectives, u"collectives"_s}, {Zero, u"zero"_s},       {Pipeline, u"pipeline"_s},
            {Together, u"together"_s},       {Context, u"context"_s}, {Experts, u"experts"_s}};
}

ScreenFormat simulateFormat()
{
    return {.key = u"simulate"_s,
            .parts = partsOfSimulate,
            .read = readSimulate,
            .write = writeSimulate,
            .forgetLooks = forgetLooksOfSimulate};
}

} // namespace shardwise
