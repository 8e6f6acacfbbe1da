#include "core/simulate/TrainingStep.h"

#include "core/simulate/Arithmetic.h"

#include <tuple>
#include <utility>

namespace shardwise::sim {
namespace {

using enum Content;
using Gpu = Machine::Gpu;

/// The program of one stage, which all of its GPUs run side by side.
class StageProgram {
public:
    StageProgram(Machine& machine, const StepSetup& setup, int stage)
        : m_machine(machine),
          m_setup(setup),
          m_stage(stage),
          m_order(scheduleOf(setup.schedule).order(setup.layout(), stage, setup.microBatches)),
          m_tensorGroups(setup.dp),
          m_dataGroups(setup.tp)
    {
        for (int gpu = setup.rankOf(0, stage, 0); setup.stageOf(gpu) == stage; ++gpu) {
            m_gpus.push_back(gpu);
            m_tensorGroups[setup.replicaOf(gpu)].push_back(gpu);
            m_dataGroups[setup.shardOf(gpu)].push_back(gpu);
        }
        for (int layer = 0; layer < setup.size.layers; ++layer) {
            if (layer / setup.layersPerChunk() % setup.pp == stage)
                m_layers.push_back(layer);
        }
    }

    void load(const ToyModel& model)
    {
        for (const int gpu : m_gpus) {
            for (const int layer : m_layers)
                loadLayer(gpu, layer, model.weights[layer]);
            for (int microBatch = 0; microBatch < m_setup.microBatches; ++microBatch) {
                const Span samples = m_setup.samplesOf(m_setup.replicaOf(gpu), microBatch);
                const auto place = [&](Content content, int layer, const Grid& all) {
                    m_machine.place({.name = {content, layer, microBatch},
                                     .gpu = gpu,
                                     .values = partOf(all, {.end = all.rows}, samples),
                                     .rows = ~RowSet()});
                };
                if (m_stage == 0)
                    place(Activations, 0, model.inputs);
                if (m_stage == m_setup.pp - 1)
                    place(Targets, m_setup.size.layers, model.targets);
            }
        }
    }

    /// Runs the next pass. Returns false if none is left, or its input has not been sent yet.
    bool takeNextPass()
    {
        if (m_next == m_order.size())
            return false;
        const ChunkPass pass = m_order[m_next];
        const Span layers =
            pieceOf(m_setup.size.layers, m_stage + (pass.virtualStage * m_setup.pp), m_setup.chunks());
        m_microBatch = pass.microBatch;
        if (!m_machine.holds(m_gpus.front(), pass.backward ? flowing(Errors, layers.end)
                                                           : flowing(Activations, layers.begin)))
            return false;
        ++m_next;
        if (pass.backward)
            goBackward(layers, pass.half);
        else
            goForward(layers);
        return true;
    }

    void update()
    {
        m_purpose = Action::Update;
        m_microBatch = 0;
        for (const int layer : m_layers) {
            compute(Action::Update, layer, ticksPerUnit / 2, [&](Gpu& gpu) {
                const Block& before = gpu.readRows({Optimizer, layer});
                const RowSet owned = before.rows;
                gpu.write({Optimizer, layer}, before.values + gpu.readRows({Gradients, layer}, owned).values,
                          owned);
                const Block& weights = gpu.readRows({Weights, layer}, owned);
                gpu.write({Weights, layer}, weights.values - signsOf(gpu.written().values), weights.rows);
            });
        }
        if (m_setup.zero == ZeroStage::Optimizer || m_setup.zero == ZeroStage::Gradients) {
            for (const int layer : m_layers)
                join(Action::AllGather, Axis::Data, {Weights, layer}, layer);
        }
    }

private:
    [[nodiscard]] Name flowing(Content content, int layer) const { return {content, layer, m_microBatch}; }
    /// TP cuts the first layer of a pair by rows, and the second by columns.
    [[nodiscard]] static bool opensPair(int layer) { return layer % 2 == 0; }
    [[nodiscard]] Span shardOf(int gpu) const
    {
        return pieceOf(m_setup.size.width, m_setup.shardOf(gpu), m_setup.tp);
    }

    [[nodiscard]] RowSet ownedRows(int gpu, int layer) const
    {
        const int rows = opensPair(layer) ? shardOf(gpu).size() : m_setup.size.width;
        return rowsIn(pieceOf(rows, m_setup.replicaOf(gpu), m_setup.dp));
    }

    void loadLayer(int gpu, int layer, const Grid& weights)
    {
        const Span all{.end = m_setup.size.width};
        const Span rows = opensPair(layer) ? shardOf(gpu) : all;
        const Span columns = opensPair(layer) ? all : shardOf(gpu);
        for (const auto& [content, sharedFrom] : {std::pair{Weights, ZeroStage::Weights},
                                                  {Gradients, ZeroStage::Gradients},
                                                  {Optimizer, ZeroStage::Optimizer}}) {
            m_machine.place({.name = {content, layer},
                             .gpu = gpu,
                             .values = content == Weights ? partOf(weights, rows, columns)
                                                          : zeros(rows.size(), columns.size()),
                             .rows = m_setup.zero >= sharedFrom ? ownedRows(gpu, layer) : ~RowSet(),
                             .firstRow = rows.begin,
                             .firstColumn = columns.begin});
        }
    }

    void goForward(Span layers)
    {
        forwardThrough(layers, Action::Forward);
        for (int layer = layers.begin + 1; m_setup.recompute && layer < layers.end; ++layer)
            free(flowing(Activations, layer));
        const Name output = flowing(Activations, layers.end);
        if (layers.end < m_setup.size.layers) {
            handOver(output, 1, layers.end - 1);
            return;
        }
        const Name targets = flowing(Targets, layers.end);
        compute(Action::Loss, layers.end - 1, 0, [&](Gpu& gpu) {
            const Grid& found = gpu.read(output);
            gpu.write(flowing(Errors, layers.end), found - gpu.read(targets));
        });
        free(output);
        free(targets);
    }

    void forwardThrough(Span layers, Action action)
    {
        m_purpose = action;
        for (int layer = layers.begin; layer < layers.end; ++layer) {
            borrowWeights(layer, layer + 1, layers);
            compute(action, layer, ticksPerUnit, [&](Gpu& gpu) {
                // As in PyTorch, recompute starts only when the output's gradient arrives.
                if (action == Action::Recompute)
                    std::ignore = gpu.read(flowing(Errors, layers.end));
                const Grid& weights = gpu.read({Weights, layer});
                gpu.write(flowing(Activations, layer + 1),
                          forwardOf(weights, gpu.read(flowing(Activations, layer)), layer));
            });
            keepOwnRows({Weights, layer}, ZeroStage::Weights);
            if (!opensPair(layer))
                join(Action::AllReduce, Axis::Tensor, flowing(Activations, layer + 1), layer);
        }
    }

    void goBackward(Span layers, ChunkPass::Half half)
    {
        const bool forInput = half != ChunkPass::Half::Weights;
        const bool forWeights = half != ChunkPass::Half::Input;
        if (m_setup.recompute && forInput) {
            forwardThrough(layers, Action::Recompute);
            free(flowing(Activations, layers.end));
        }
        m_purpose = !forWeights ? Action::InputGradient
                    : forInput  ? Action::Backward
                                : Action::WeightGradient;
        for (int layer = layers.end - 1; layer >= layers.begin; --layer) {
            if (forInput)
                borrowWeights(layer, layer - 1, layers);
            backThrough(layer, forInput, forWeights);
            if (forInput)
                passErrorsOn(layer, layers);
            if (forWeights) {
                free(flowing(Activations, layer));
                free(flowing(Errors, layer + 1));
                sumGradients(layer);
            }
        }
    }

    void backThrough(int layer, bool forInput, bool forWeights)
    {
        compute(m_purpose, layer, forInput && forWeights ? 2 * ticksPerUnit : ticksPerUnit, [&](Gpu& gpu) {
            const Grid& input = gpu.read(flowing(Activations, layer));
            const Grid& errors = gpu.read(flowing(Errors, layer + 1));
            if (forInput)
                gpu.write(flowing(Errors, layer),
                          inputGradientOf(gpu.read({Weights, layer}), input, errors, layer));
            if (forWeights)
                gpu.write({Gradients, layer},
                          weightGradientOf(input, errors, layer) + gpu.readRows({Gradients, layer}).values);
        });
    }

    /// Passes the input gradient back. Layer 0 has one too, as it would for a real model's embedding.
    void passErrorsOn(int layer, Span layers)
    {
        keepOwnRows({Weights, layer}, ZeroStage::Weights);
        if (opensPair(layer))
            join(Action::AllReduce, Axis::Tensor, flowing(Errors, layer), layer);
        if (layer == 0)
            free(flowing(Errors, layer));
        else if (layer == layers.begin)
            handOver(flowing(Errors, layer), -1, layer);
    }

    /// Below ZeRO-2, gradients accumulate locally and are reduced only after the last micro-batch.
    void sumGradients(int layer)
    {
        if (m_setup.zero < ZeroStage::Gradients && m_microBatch + 1 < m_setup.microBatches)
            return;
        join(m_setup.zero == ZeroStage::None ? Action::AllReduce : Action::ReduceScatter, Axis::Data,
             {Gradients, layer}, layer);
        keepOwnRows({Gradients, layer}, ZeroStage::Gradients);
    }

    /// ZeRO-3's all-gather of a layer's weights. With overlap, it also prefetches the next layer.
    void borrowWeights(int layer, int next, Span layers)
    {
        if (m_setup.zero != ZeroStage::Weights)
            return;
        if (std::exchange(m_fetched, -1) != layer)
            join(Action::AllGather, Axis::Data, {Weights, layer}, layer);
        if (m_setup.links.overlap && layers.contains(next)) {
            join(Action::AllGather, Axis::Data, {Weights, next}, next);
            m_fetched = next;
        }
    }

    void keepOwnRows(Name name, ZeroStage sharedFrom)
    {
        if (m_setup.zero < sharedFrom || m_setup.dp == 1)
            return;
        for (const int gpu : m_gpus)
            m_machine.keepOnly(gpu, name, ownedRows(gpu, name.layer),
                               operationOf(Action::Free, Axis::Data, name.content, name.layer));
    }

    [[nodiscard]] Operation operationOf(Action action, Axis axis, Content content, int layer) const
    {
        return {.action = action,
                .axis = axis,
                .content = content,
                .stage = m_stage,
                .layer = layer,
                .microBatch = m_microBatch,
                .purpose = m_purpose};
    }

    /// `wholeStage` is what all of the stage's layers would take.
    void compute(Action action, int layer, Ticks wholeStage, const auto& work)
    {
        const Ticks duration = wholeStage * (m_setup.slowStage == m_stage ? 2 : 1) / std::ssize(m_layers);
        for (const int gpu : m_gpus)
            m_machine.compute(gpu, operationOf(action, Axis::None, Activations, layer), duration, work);
    }

    void join(Action collective, Axis axis, Name name, int layer)
    {
        for (const std::vector<int>& group : axis == Axis::Tensor ? m_tensorGroups : m_dataGroups)
            m_machine.join(group, name, operationOf(collective, axis, name.content, layer));
    }

    void handOver(Name name, int direction, int layer)
    {
        const int stage = (m_stage + direction + m_setup.pp) % m_setup.pp;
        for (const int gpu : m_gpus) {
            m_machine.send(gpu, m_setup.rankOf(m_setup.replicaOf(gpu), stage, m_setup.shardOf(gpu)), name,
                           operationOf(Action::Send, Axis::Pipeline, name.content, layer));
        }
    }

    void free(Name name)
    {
        for (const int gpu : m_gpus)
            m_machine.free(gpu, name);
    }

    Machine& m_machine;
    const StepSetup& m_setup;
    int m_stage;
    std::vector<ChunkPass> m_order;
    std::vector<int> m_gpus;
    std::vector<int> m_layers;
    std::vector<std::vector<int>> m_tensorGroups;
    std::vector<std::vector<int>> m_dataGroups;
    std::size_t m_next = 0;
    int m_microBatch = 0;
    Action m_purpose = Action::Forward;
    int m_fetched = -1;
};

} // namespace

Trace trainOneStep(const StepSetup& setup, const ToyModel& model)
{
    Machine machine(setup.gpus(), setup.links);
    std::vector<StageProgram> stages;
    stages.reserve(setup.pp);
    for (int stage = 0; stage < setup.pp; ++stage)
        stages.emplace_back(machine, setup, stage).load(model);
    for (bool moved = true; std::exchange(moved, false);) {
        for (StageProgram& stage : stages) {
            while (stage.takeNextPass())
                moved = true;
        }
    }
    for (StageProgram& stage : stages)
        stage.update();
    return std::move(machine).finish();
}

} // namespace shardwise::sim
