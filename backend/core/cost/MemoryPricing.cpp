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

Bytes overlapBuffers(const ModelShape& shape, const Job& job, const Layout& layout)
{
    return profileOf(job.framework).overlapBuffers * bytesPerActivation * Slice(job, layout).tokens()
           * shape.hidden;
}

MemoryPricing::MemoryPricing(const Model& model, const Blocks<BlockMemory>& blocks, const Job& job,
                             const Layout& layout, int microBatches, bool overlapsTensor)
    : m_shape(model.shape),
      m_layout(layout),
      m_profile(profileOf(job.framework)),
      m_placement(placementOf(job, layout)),
      m_slice(job, layout),
      m_blocks(blocks),
      m_logits(m_slice.tokens() * model.shape.embedding.vocabulary / vocabularyShards(job, layout)),
      m_perShard(1.0 / layout.dataGroup().size),
      m_perExpertShard(1.0 / layout.expertDataGroup().size),
      m_offloads(job.technique.offload != Offload::None),
      m_accumulates(microBatches > 1)
{
    if (overlapsTensor)
        m_placement.workspace += overlapBuffers(m_shape, job, layout);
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
        memory.logits = m_placement.perLogit > 0 ? m_placement.perLogit * m_logits : lossTile();
    }
    memory.state = held(m_placement.onGpu, stage.weights);
    if (m_offloads)
        stage.onHost = held(m_placement.onHost, stage.weights);

    const AtWork layer = atWork(contents);
    memory.buffers = m_placement.workspace + layer.weights;
    if (m_profile.allocatesAsItGoes)
        memory = largestMoment(stage, layer.activations);
    else
        memory.buffers += layer.activations;
}

Bytes MemoryPricing::cache(const Stage& stage) const
{
    const StageMemory& memory = stage.memory;
    if (m_profile.allocatesAsItGoes)
        return memory.laterGradients + (memory.headroom * constants.cachedShare / m_profile.fragmentation);
    // Of the gradients before they were added up, of the loss, and of the inputs that attention and the MLP
    // gather.
    const double keptLayers =
        m_layout.recompute() == Recompute::Full ? 1 : stage.inFlight * stage.contents.layers;
    const Bytes gathered = 2 * bytesPerActivation * (m_slice.tokens() - m_slice.ownTokens()) * m_shape.hidden;
    const Bytes gradients = stage.weights.allFrozen() > 0 ? 0 : memory.state.weights;
    return gradients + memory.logits + (keptLayers * gathered) + (constants.cachedShare * memory.activations);
}

ModelState MemoryPricing::held(const PlacedState& placed, const HeldWeights& weights) const
{

    const double shard = (weights.parameters * m_perShard) + (weights.expertParameters * m_perExpertShard);
    const auto trained = [&](Bytes ModelState::* part) {
        return (placed.trained.whole.*part * weights.allTrained()) + (placed.trained.shared.*part * shard);
    };
    const Bytes frozen = (placed.frozenWhole * weights.allFrozen())
                         + (placed.frozenShared
                            * ((weights.frozen * m_perShard) + (weights.frozenExperts * m_perExpertShard)));
    return {.weights = trained(&ModelState::weights) + frozen,
            .gradients = trained(&ModelState::gradients),
            .optimizer = trained(&ModelState::optimizer)};
}

MemoryPricing::AtWork MemoryPricing::atWork(const StageContents& contents) const
{
    // Its fresh gradient is whole until it is scattered. Its weights are gathered with the next layer's.
    const bool scatters = m_layout.zero() >= ZeroStage::Gradients && m_layout.dataGroup().size > 1;
    const Bytes perGradient = scatters ? m_placement.perGradient : statePerParameter.gradients;
    AtWork most;
    contents.forEachLayer(m_blocks, [&](const BlockMemory& layer, int /*count*/) {
        const Bytes weights = (perGradient * layer.weights.allTrained())
                              + (m_placement.gathersLayers ? 2 * gatheredSize(layer.weights) : 0);
        if (weights + layer.atWork > most.weights + most.activations)
            most = {.weights = weights, .activations = layer.atWork};
    });
    return most;
}

Bytes MemoryPricing::lossTile() const
{
    return m_profile.runsOnTrl ? bytesPerActivation * std::min(m_slice.tokens(), constants.lossTileTokens)
                                     * constants.lossTileVocabulary
                               : 0;
}

Bytes MemoryPricing::atLoss(const Stage& stage) const
{
    const Embedding& embedding = m_shape.embedding;
    const double head = 1.0 * embedding.vocabulary * embedding.width;
    const Bytes gathered = m_placement.gathersLayers ? statePerParameter.weights * head : 0;
    if (m_placement.perLogit > 0)
        return gathered;
    // The chunked loss adds its gradients up in 32 bits, and then narrows them. It gathers the head for
    // itself.
    const double gradients =
        m_slice.values(uncut(m_shape.hidden)) + (stage.weights.allFrozen() > 0 ? 0 : head);
    return (6 * gradients) + (stage.weights.allFrozen() > 0 ? 2 * gathered : gathered);
}

StageMemory MemoryPricing::largestMoment(const Stage& stage, Bytes activationsAtWork) const
{
    const StageContents& contents = stage.contents;
    const bool frozen = stage.weights.allFrozen() > 0;
    const Bytes ends = !m_placement.gathersLayers
                           ? 0
                           : (contents.first ? gatheredSize(m_blocks.input.weights) : 0)
                                 + (contents.last ? gatheredSize(m_blocks.output.weights) : 0);
    StageMemory early = stage.memory;
    if (m_placement.freesGradients && !m_accumulates)
        early.laterGradients = std::exchange(early.state.gradients, 0);

    // torchtitan keeps the embedding and the head gathered through both passes. TRL does so only if they
    // learn.
    StageMemory loss = early;
    loss.moment = Moment::Loss;
    loss.buffers += m_profile.runsOnTrl ? atLoss(stage) : ends;

    StageMemory backward = early;
    backward.moment = Moment::Backward;
    backward.logits = 0;
    backward.buffers += activationsAtWork + (m_profile.runsOnTrl && frozen ? 0 : ends);

    // The embedding's gradient comes last, and is whole before it is added or scattered.
    const Bytes embeddingGradient =
        contents.first ? m_placement.perGradient * m_blocks.input.weights.allTrained() : 0;
    const StageMemory late{.state = stage.memory.state,
                           .buffers =
                               std::max(backward.buffers, m_placement.workspace + ends + embeddingGradient),
                           .moment = Moment::EndOfBackward};

    const double stepped =
        std::min(stage.memory.state.optimizer / statePerParameter.optimizer, m_placement.mostStepped);
    const StageMemory step{.state = stage.memory.state,
                           .buffers = m_placement.workspace + (m_placement.perStepped * stepped),
                           .moment = Moment::OptimizerStep};

    const auto need = [this](const StageMemory& memory) {
        return memory.allocated() + (m_profile.fragmentation * (memory.allocated() - memory.state.total()));
    };
    StageMemory peak = std::ranges::max({loss, backward, late, step}, {}, &StageMemory::allocated);
    peak.headroom = std::max({need(loss), need(backward), need(late), need(step)}) - peak.allocated();
    return peak;
}

} // namespace shardwise
