#include "core/cost/MemoryPricing.h"

#include "core/cost/Constants.h"

#include <utility>

namespace shardwise {
namespace {

Bytes gatheredSize(const HeldWeights& weights)
{
    return (statePerParameter.weights * weights.allTrained()) + weights.allFrozen();
}

ModelState held(const PlacedState& placed, const HeldWeights& weights, const Layout& layout)
{
    const double perShard = 1.0 / layout.dataGroup().size;
    const double perExpertShard = 1.0 / layout.expertDataGroup().size;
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

} // namespace

PassMemory passMemoryOf(const Model& model, std::span<const LayerTotals> layers, const Execution& job,
                        const Layout& layout)
{
    const Slice slice(job, layout);
    return {.blocks = memoryOfBlocks(model, layers, job, layout),
            .slice = slice,
            .logits = slice.tokens() * model.shape.embedding.vocabulary / vocabularyShards(job, layout),
            .overlapBuffers = profileOf(job.framework).overlapBuffers * bytesPerActivation * slice.tokens()
                              * model.shape.hidden};
}

Stage stageAtRest(const StageContents& contents, const Blocks<BlockMemory>& blocks,
                  const StatePlacement& placement, const Layout& layout)
{
    Stage stage{.contents = contents};
    contents.forEach(blocks,
                     [&](const BlockMemory& block, int count) { stage.weights.add(block.weights, count); });
    stage.memory.state = held(placement.onGpu, stage.weights, layout);
    stage.onHost = held(placement.onHost, stage.weights, layout);
    return stage;
}

StageMemory MemoryPricing::peakOf(const Stage& stage, double inFlight) const
{
    const StageContents& contents = stage.contents;
    StageMemory memory = stage.memory;
    AtWork largest;
    contents.forEachLayer(m_pass.blocks, [&](const BlockMemory& layer, int count) {
        memory.activations += inFlight * count * layer.activations;
        memory.headroom += inFlight * count * layer.unfused;
        if (const AtWork own = atWork(layer);
            own.weights + own.activations > largest.weights + largest.activations)
            largest = own;
    });
    // The head runs backward right after forward, so it never holds more than one micro-batch.
    if (contents.last) {
        memory.activations += m_pass.blocks.output.activations;
        memory.logits = m_placement.perLogit > 0 ? m_placement.perLogit * m_pass.logits : lossTile();
    }

    memory.buffers = m_workspace + largest.weights;
    if (m_profile.allocatesAsItGoes)
        memory = largestMoment(stage, memory, largest.activations);
    else
        memory.buffers += largest.activations;
    if (m_correction)
        memory.correct(*m_correction);
    return memory;
}

Bytes MemoryPricing::cache(const Stage& stage) const
{
    const StageMemory& memory = stage.memory;
    if (m_profile.allocatesAsItGoes)
        return memory.laterGradients + (memory.headroom * constants.cachedShare / constants.fragmentation);
    // The cache holds freed gradients from before accumulation, the logits, and the inputs that attention and
    // the MLP all-gather.
    const double keptLayers =
        m_layout.recompute() == Recompute::Full ? 1 : stage.inFlight * stage.contents.layers;
    const Bytes gathered =
        2 * bytesPerActivation * (m_pass.slice.tokens() - m_pass.slice.ownTokens()) * m_shape.hidden;
    const Bytes gradients = stage.weights.allFrozen() > 0 ? 0 : memory.state.weights;
    return gradients + memory.logits + (keptLayers * gathered) + (constants.cachedShare * memory.activations);
}

MemoryPricing::AtWork MemoryPricing::atWork(const BlockMemory& layer) const
{
    // A layer's gradient is unsharded until its reduce-scatter. The next layer's weights are prefetched.
    const bool scatters = m_layout.zero() >= ZeroStage::Gradients && m_layout.dataGroup().size > 1;
    const Bytes perGradient = scatters ? m_placement.perGradient : statePerParameter.gradients;
    return {.weights = (perGradient * layer.weights.allTrained())
                       + (m_placement.gathersLayers ? 2 * gatheredSize(layer.weights) : 0),
            .activations = layer.atWork};
}

Bytes MemoryPricing::lossTile() const
{
    return m_profile.runsOnTrl
               ? bytesPerActivation * std::min(m_pass.slice.tokens(), constants.lossTileTokens)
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
    // The chunked loss accumulates gradients in FP32 and casts them to 16 bits: 6 bytes each. It also gathers
    // its own copy of the head.
    const double gradients =
        m_pass.slice.values(uncut(m_shape.hidden)) + (stage.weights.allFrozen() > 0 ? 0 : head);
    return (6 * gradients) + (stage.weights.allFrozen() > 0 ? 2 * gathered : gathered);
}

StageMemory MemoryPricing::largestMoment(const Stage& stage, const StageMemory& sum,
                                         Bytes activationsAtWork) const
{
    const StageContents& contents = stage.contents;
    const bool frozen = stage.weights.allFrozen() > 0;
    const Bytes ends = !m_placement.gathersLayers
                           ? 0
                           : (contents.first ? gatheredSize(m_pass.blocks.input.weights) : 0)
                                 + (contents.last ? gatheredSize(m_pass.blocks.output.weights) : 0);
    StageMemory early = sum;
    if (m_placement.freesGradients && !m_accumulates)
        early.laterGradients = std::exchange(early.state.gradients, 0);

    // torchtitan keeps the embedding and the head gathered through both passes. TRL does so only if they are
    // trainable.
    StageMemory loss = early;
    loss.moment = Moment::Loss;
    loss.buffers += m_profile.runsOnTrl ? atLoss(stage) : ends;

    StageMemory backward = early;
    backward.moment = Moment::Backward;
    backward.logits = 0;
    backward.buffers += activationsAtWork + (m_profile.runsOnTrl && frozen ? 0 : ends);

    // The embedding's gradient is computed last, and is unsharded until it is accumulated or scattered.
    const Bytes embeddingGradient =
        contents.first ? m_placement.perGradient * m_pass.blocks.input.weights.allTrained() : 0;
    const StageMemory late{.state = stage.memory.state,
                           .buffers = std::max(backward.buffers, m_workspace + ends + embeddingGradient),
                           .moment = Moment::EndOfBackward};

    const double stepped =
        std::min(stage.memory.state.optimizer / statePerParameter.optimizer, m_placement.mostStepped);
    const StageMemory step{.state = stage.memory.state,
                           .buffers = m_workspace + (m_placement.perStepped * stepped),
                           .moment = Moment::OptimizerStep};

    const auto need = [](const StageMemory& memory) {
        return memory.allocated() + (constants.fragmentation * (memory.allocated() - memory.state.total()));
    };
    StageMemory peak = std::ranges::max({loss, backward, late, step}, {}, &StageMemory::allocated);
    peak.headroom = std::max({need(loss), need(backward), need(late), need(step)}) - peak.allocated();
    return peak;
}

} // namespace shardwise
