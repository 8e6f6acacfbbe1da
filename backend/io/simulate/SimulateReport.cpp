#include "io/simulate/SimulateReport.h"

#include "core/simulate/Arithmetic.h"
#include "core/simulate/Passes.h"
#include "io/tensor/TensorReport.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

using sim::Action;

QString actionKey(Action action)
{
    static const Words<Action> others{{Action::Forward, u"forward"_s},
                                      {Action::Recompute, u"recompute"_s},
                                      {Action::Loss, u"loss"_s},
                                      {Action::Backward, u"backward"_s},
                                      {Action::InputGradient, u"input-gradient"_s},
                                      {Action::WeightGradient, u"weight-gradient"_s},
                                      {Action::Update, u"update"_s},
                                      {Action::Free, u"free"_s},
                                      {Action::Send, u"send"_s}};
    return action > Action::Send ? collectiveWords()[action] : others[action];
}

QJsonArray layersOf(const std::vector<Grid>& layers)
{
    QJsonArray all;
    for (const Grid& layer : layers)
        all << rowsOf(layer);
    return all;
}

QJsonArray eventsOf(const sim::Trace& trace)
{
    const Words<sim::Axis> axes{
        {sim::Axis::Data, u"dp"_s}, {sim::Axis::Tensor, u"tp"_s}, {sim::Axis::Pipeline, u"pp"_s}};
    QJsonArray events;
    for (const sim::Event& event : trace.events) {
        const sim::Operation& operation = event.operation;
        events << QJsonObject{
            {u"action"_s, actionKey(operation.action)},
            {u"axis"_s, operation.axis == sim::Axis::None ? QJsonValue() : axes[operation.axis]},
            {u"gpus"_s, arrayOf(event.gpus.all())},
            {u"layer"_s, operation.layer},
            {u"micro_batch"_s, operation.purpose == Action::Update ? QJsonValue() : operation.microBatch},
            {u"start"_s, sim::unitsOf(event.start)},
            {u"end"_s, sim::unitsOf(event.end)},
            {u"sent"_s, arrayOf(event.sent.all())}};
    }
    return events;
}

} // namespace

Words<Action> collectiveWords()
{
    return {{Action::Broadcast, u"broadcast"_s},
            {Action::ReduceScatter, u"reduce-scatter"_s},
            {Action::AllGather, u"all-gather"_s},
            {Action::AllReduce, u"all-reduce"_s},
            {Action::AllToAll, u"all-to-all"_s}};
}

QJsonObject toJson(const sim::CollectiveRun& run)
{
    const int end = run.replay.lastStep();
    QJsonArray before;
    QJsonArray after;
    QJsonArray sent;
    for (int gpu = 0; gpu < run.gpus(); ++gpu) {
        before << arrayOf(run.buffer(gpu, 0).heldNumbers());
        after << arrayOf(run.buffer(gpu, end).heldNumbers());
        sent << run.replay.sent(gpu, end);
    }
    return {{u"before"_s, before}, {u"after"_s, after}, {u"sent"_s, sent}};
}

QJsonObject toJson(const sim::StepRun& run)
{
    const int end = run.replay.lastStep();
    QJsonArray gpus;
    for (int gpu = 0; gpu < run.setup.gpus(); ++gpu) {
        const sim::Held kept = run.held(gpu, end);
        gpus << QJsonObject{
            {u"sent"_s, run.replay.sent(gpu, end)},
            {u"kept"_s, QJsonObject{{u"weights"_s, kept.weights},
                                    {u"gradients"_s, kept.gradients},
                                    {u"optimizer"_s, kept.optimizer}}},
            {u"peak_in_flight"_s, 1.0 * sim::stageTimesOf(run, gpu).mostStays / run.setup.virtualStages}};
    }
    return {{u"weights"_s, layersOf(run.assembled(sim::Content::Weights, 0))},
            {u"gradients"_s, layersOf(run.assembled(sim::Content::Gradients, end))},
            {u"updated_weights"_s, layersOf(run.assembled(sim::Content::Weights, end))},
            {u"inputs"_s, rowsOf(sim::transposed(run.model.inputs))},
            {u"targets"_s, rowsOf(sim::transposed(run.model.targets))},
            {u"equals_one_gpu"_s, run.compareWithOneGpu().different == 0},
            {u"duration"_s, sim::unitsOf(sim::durationOf(run.replay.trace()))},
            {u"events"_s, eventsOf(run.replay.trace())},
            {u"gpus"_s, gpus}};
}

QJsonObject toJson(const sim::RingAttentionRun& run)
{
    QJsonArray output;
    for (int token = 0; token < run.setup().tokens; ++token) {
        const Numbers fraction = run.output(token);
        QJsonArray row;
        for (int index = 0; index < sim::headWidth; ++index)
            row << 1.0 * fraction[index] / fraction.back();
        output << row;
    }
    QJsonArray scores;
    QJsonArray sent;
    for (int gpu = 0; gpu < run.setup().gpus; ++gpu) {
        scores << run.scoresOf(gpu);
        sent << run.sentBefore(gpu, run.setup().gpus);
    }
    return {{u"queries"_s, rowsOf(run.sequence().queries)},
            {u"keys"_s, rowsOf(run.sequence().keys)},
            {u"values"_s, rowsOf(run.sequence().values)},
            {u"output"_s, output},
            {u"scores"_s, scores},
            {u"sent"_s, sent},
            {u"equals_one_gpu"_s, run.differences() == 0}};
}

QJsonObject toJson(const sim::ExpertsRun& run)
{
    QJsonArray output;
    for (int token = 0; token < run.setup().size.tokens; ++token)
        output << arrayOf(run.output(token));
    QJsonArray sent;
    for (int gpu = 0; gpu < run.setup().gpus; ++gpu)
        sent << run.replay().sent(gpu, run.replay().lastStep());
    return {{u"tokens"_s, rowsOf(run.layer().tokens)},
            {u"router"_s, rowsOf(run.layer().router)},
            {u"experts"_s, layersOf(run.layer().experts)},
            {u"output"_s, output},
            {u"load"_s, arrayOf(run.loads())},
            {u"sent"_s, sent},
            {u"equals_one_gpu"_s, run.differences() == 0}};
}

} // namespace shardwise::io
