#include "core/cost/MemoryPricing.h"

#include "core/cost/Constants.h"

#include <utility>

namespace shardwise {
namespace {

Bytes gatheredSize(const HeldWeights& weights)
{
    return (statePerParameter.weights * weights.allTrained()) + weights.allFrozen();
}

} // namespace

MemoryPricing::MemoryPricing(const Model& model, std::span<const Anatomy> layers, const Job& job,
                             const Layout& layout, int microBatches)
    : m_shape(model.shape),
      m_layout(layout),
      m_habits(habitsOf(job.framework)),
      m_keeping(keepingOf(job, layout)),
      m_slice(job, layout),
      m_blocks(memoryOfBlocks(model, layers, job, layout)),
      m_accumulates(microBatches > 1)
{
}

void MemoryPricing::fill(Stage& stage) const
{
    const StageContents& contents = stage.contents;
    StageMemory& memory = stage.memory;
    contents.forEach(m_blocks,
                     [&](const BlockMemory& block, int count) { stage.weights.add(block.weights, count); });
    contents.forEachLayer(m_blocks, [&](const BlockMemory& layer, int count) {
        memory.activations += stage.inFlight * count * layer.activations;
        memory.headroom += stage.inFlight * count * layer.unfused;
    });
    // The head turns each micro-batch around at once, so it never holds more than one.
    if (contents.last) {
        memory.activations += m_blocks.output.activations;
        memory.logits = m_keeping.perLogit * m_slice.values(cut(m_shape.embedding.vocabulary));
    }
    memory.state = held(m_keeping.onGpu, stage.weights);
    stage.onHost = held(m_keeping.onHost, stage.weights);

    const AtWork layer = atWork(contents);
    memory.buffers = m_keeping.workspace + layer.weights;
    if (m_habits.allocatesAsItGoes)
        memory = largestMoment(stage, layer.activations);
    else
        memory.buffers += layer.activations;
}

Bytes MemoryPricing::cache(const Stage& stage) const
{
    const StageMemory& memory = stage.memory;
    if (m_habits.allocatesAsItGoes)
        return memory.laterGradients + (memory.headroom * constants.cachedShare / m_habits.fragmentation);
    // Of the gradients before they were added up, of the loss, and of the inputs that attention and the MLP
    // gather.
    const double keptLayers =
        m_layout.recompute() == Recompute::Full ? 1 : stage.inFlight * stage.contents.layers;
    const Bytes gathered = 2 * bytesPerActivation * (m_slice.tokens() - m_slice.ownTokens()) * m_shape.hidden;
    const Bytes gradients = stage.weights.allFrozen() > 0 ? 0 : memory.state.weights;
    return gradients + memory.logits + (keptLayers * gathered) + (constants.cachedShare * memory.activations);
}

ModelState MemoryPricing::held(const Placed& placed, const HeldWeights& weights) const
{
    const double perShard = 1.0 / m_layout.dataGroup().size;
    const double perExpertShard = 1.0 / m_layout.expertDataGroup().size;
    const double shard = (weights.parameters * perShard) + (weights.expertParameters * perExpertShard);
    const auto trained = [&](Bytes ModelState::* part) {
        return (placed.trained.whole.*part * weights.allTrained()) + (placed.trained.shared.*part * shard);
    };
    const Bytes frozen =
        (placed.frozenWhole * weights.allFrozen())
        + (placed.frozenShared * ((weights.frozen * perShard) + (weights.frozenExperts * perExpertShard)));
    return {.weights = trained(&ModelState::weights) + frozen,
            .gradients = trained(&ModelState::gradients),
            .optimizer = trained(&ModelState::optimizer)};
}

MemoryPricing::AtWork MemoryPricing::atWork(const StageContents& contents) const
{
    // Its fresh gradient is whole until it is scattered. Its weights are gathered with the next layer's.
    const bool scatters = m_layout.zero() >= ZeroStage::Gradients && m_layout.dataGroup().size > 1;
    const Bytes perGradient = scatters ? m_keeping.perGradient : statePerParameter.gradients;
    AtWork most;
    contents.forEachLayer(m_blocks, [&](const BlockMemory& layer, int /*count*/) {
        const Bytes weights = (perGradient * layer.weights.allTrained())
                              + (m_keeping.gathersLayers ? 2 * gatheredSize(layer.weights) : 0);
        if (weights + layer.atWork > most.weights + most.activations)
            most = {.weights = weights, .activations = layer.atWork};
    });
    return most;
}

StageMemory MemoryPricing::largestMoment(const Stage& stage, Bytes activationsAtWork) const
{
    const StageContents& contents = stage.contents;
    StageMemory loss = stage.memory;
    loss.moment = Moment::Loss;
    if (m_keeping.freesGradients && !m_accumulates)
        loss.laterGradients = std::exchange(loss.state.gradients, 0);
    // The embedding and the head stay gathered through both passes.
    if (m_keeping.gathersLayers)
        loss.buffers += (contents.first ? gatheredSize(m_blocks.input.weights) : 0)
                        + (contents.last ? gatheredSize(m_blocks.output.weights) : 0);

    StageMemory backward = loss;
    backward.moment = Moment::Backward;
    backward.logits = 0;
    backward.buffers += activationsAtWork;
    if (m_habits.keepsInputGradients && m_keeping.gathersLayers && stage.weights.allFrozen() > 0)
        backward.buffers += contents.layers * bytesPerActivation * m_slice.values(uncut(m_shape.hidden));

    const ModelState& state = stage.memory.state;
    const StageMemory step{.state = state,
                           .buffers = m_keeping.workspace + (m_keeping.stepTemporary * state.optimizer),
                           .moment = Moment::OptimizerStep};

    const StageMemory& passes = loss.allocated() > backward.allocated() ? loss : backward;
    const Bytes passesNeed =
        passes.allocated() + (m_habits.fragmentation * (passes.allocated() - passes.state.total()));
    StageMemory peak = passes.allocated() > step.allocated() ? passes : step;
    peak.headroom = std::max(0.0, passesNeed - peak.allocated());
    return peak;
}

} // namespace shardwise
