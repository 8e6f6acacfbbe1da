#include "core/cost/CostModel.h"

#include "core/cost/Collectives.h"
#include "core/cost/Constants.h"
#include "core/cost/Keeping.h"
#include "core/model/Parameters.h"
#include "core/schedule/Schedule.h"

#include <bit>
#include <numeric>
#include <utility>

namespace shardwise {

/// The terms that all stages of one layout share.
class CostModel::Pricing {
public:
    Pricing(const CostModel& costs, const Layout& layout)
        : m_costs(costs),
          m_layout(layout),
          m_keeping(keepingOf(costs.job(), layout)),
          m_slice(sliceOf(costs.model().shape, costs.job(), layout)),
          m_microBatches(
              divideRoundingUp(divideRoundingUp(costs.job().globalBatch, layout.dp()), layout.microBatch())),
          m_times(timeOfBlocks(costs.model().shape, costs.hardware(), costs.job(), layout)),
          m_memory(memoryOfBlocks(costs.model(), costs.job(), layout)),
          m_forward(eachOf(m_times, [](const BlockTime& time) { return time.forward.total(); })),
          m_backward(eachOf(m_times, [](const BlockTime& time) { return time.backward.total(); })),
          m_data(ringOf(layout.dataGroup(), costs.hardware())),
          m_expertData(costs.model().shape.experts ? ringOf(layout.expertDataGroup(), costs.hardware())
                                                   : Ring())
    {
    }

    [[nodiscard]] int microBatches() const { return m_microBatches; }

    [[nodiscard]] Stage stage(int index, const StageContents& contents) const
    {
        Stage stage{.contents = contents,
                    .parameters = sum(contents, &BlockMemory::parameters),
                    .expertParameters = sum(contents, &BlockMemory::expertParameters),
                    .inFlight =
                        std::min<double>(m_microBatches, scheduleOf(m_layout).inFlight(m_layout, index)),
                    .forward = contents.sum(m_forward),
                    .backward = contents.sum(m_backward)};
        stage.memory = memoryOf(stage);
        stage.gather = transfer(stage, statePerParameter.weights);
        stage.scatter = transfer(stage, m_costs.job().bytesPerGradient());
        stage.exposedDataParallel = exposedDataParallel(stage);
        return stage;
    }

    /// The passes of the whole model, shared evenly between the stages.
    [[nodiscard]] PassTime meanPasses(int layers, int sparseLayers) const
    {
        const double times = 1.0 * m_microBatches / m_layout.pp();
        PassTime passes;
        const auto add = [&](const BlockTime& block, int count) {
            passes.add(block.forward, times * count);
            passes.add(block.backward, times * count);
        };
        add(m_times.input, 1);
        add(m_times.dense, layers - sparseLayers);
        add(m_times.sparse, sparseLayers);
        add(m_times.output, 1);
        return passes;
    }

    /// One micro-batch's hand-overs on one stage, forward and back. Each GPU sends its share.
    [[nodiscard]] Traffic sends() const
    {
        const Bytes payload = hiddenVectors() / m_layout.tp();
        return {.payload = payload,
                .count = 2.0 * m_layout.virtualStages(),
                .each = sendTime(payload, m_layout.pipelineGroup(), m_costs.hardware())};
    }

    /// The two ends of a pipeline add up the gradients of a tied embedding.
    [[nodiscard]] Seconds tiedEmbeddingSync() const
    {
        if (!m_costs.model().shape.embedding.tied)
            return 0;
        return sendTime(m_costs.job().bytesPerGradient() * m_memory.output.parameters,
                        m_layout.pipelineGroup(), m_costs.hardware());
    }

    /// It reads and writes its state, clips, reads and clears the gradients, and writes the weights.
    [[nodiscard]] Seconds optimizer(const Stage& stage) const
    {
        const ModelState& state = stage.memory.state;
        return ((2 * state.optimizer) + (3 * state.gradients) + state.weights)
               / streamingRateOf(m_costs.hardware().gpu);
    }

    /// Freed blocks: of the gradients before they were added up, of the loss, and of what was gathered.
    [[nodiscard]] Bytes cache(const Stage& stage) const
    {
        const StageMemory& memory = stage.memory;
        const double keptLayers =
            m_layout.recompute() == Recompute::Full ? 1 : stage.inFlight * stage.contents.layers;
        return memory.state.weights + memory.logits + (keptLayers * gatheredInputs())
               + (constants.cachedShare * memory.activations);
    }

private:
    [[nodiscard]] double sum(const StageContents& contents, double BlockMemory::* figure) const
    {
        return contents.sum(eachOf(m_memory, [figure](const BlockMemory& block) { return block.*figure; }));
    }

    [[nodiscard]] Bytes hiddenVectors() const
    {
        return bytesPerActivation * m_slice.tokens * m_costs.model().shape.hidden;
    }

    /// Of attention and of the MLP: the parts that belong to the other GPUs.
    [[nodiscard]] Bytes gatheredInputs() const
    {
        return 2 * hiddenVectors() * (1 - (m_slice.ownTokens / m_slice.tokens));
    }

    [[nodiscard]] Seconds transfer(const Stage& stage, Bytes perParameter) const
    {
        return m_data.allGather(perParameter * stage.parameters)
               + (stage.expertParameters > 0 ? m_expertData.allGather(perParameter * stage.expertParameters)
                                             : 0);
    }

    [[nodiscard]] Seconds exposedDataParallel(const Stage& stage) const
    {
        const auto exposed = [&](Seconds traffic, Seconds pass) {
            return exposedTime(traffic, pass, stage.contents.layers);
        };
        const Seconds gather = exposed(stage.gather, stage.forward);
        switch (m_keeping.traffic) {
        case ZeroStage::None: return exposed(2 * stage.scatter, stage.backward);
        case ZeroStage::Optimizer: return gather + exposed(stage.scatter, stage.backward);
        // What no GPU keeps whole has to travel for every micro-batch.
        case ZeroStage::Gradients: return gather + (m_microBatches * exposed(stage.scatter, stage.backward));
        case ZeroStage::Weights: break;
        }
        return m_microBatches * (gather + exposed(stage.gather + stage.scatter, stage.backward));
    }

    [[nodiscard]] Bytes buffersOf(const StageContents& contents) const
    {
        const BlockMemory& layer = contents.sparseLayers > 0 ? m_memory.sparse : m_memory.dense;
        // One layer's fresh gradient; whole until it is scattered; and its weights with the next layer's.
        Bytes perParameter = statePerParameter.gradients;
        if (m_layout.zero() >= ZeroStage::Gradients && m_data.size > 1)
            perParameter = m_costs.job().bytesPerGradient();
        if (m_layout.zero() == ZeroStage::Weights && m_data.size > 1)
            perParameter += 2 * statePerParameter.weights;
        const Bytes visitingKeys =
            m_layout.cp() > 1 ? 2 * bytesPerActivation * m_slice.tokens * m_slice.keyValueWidth : 0;
        return m_keeping.workspace + (perParameter * (layer.parameters + layer.expertParameters))
               + layer.recomputed + visitingKeys;
    }

    [[nodiscard]] StageMemory memoryOf(const Stage& stage) const
    {
        const double whole = stage.parameters + stage.expertParameters;
        const double shard = (stage.parameters / m_data.size) + (stage.expertParameters / m_expertData.size);
        const auto held = [&](Bytes ModelState::* part) {
            return (m_keeping.whole.*part * whole) + (m_keeping.shared.*part * shard);
        };
        const StageContents layers{.layers = stage.contents.layers,
                                   .sparseLayers = stage.contents.sparseLayers};
        // The head turns each micro-batch around at once, so it never holds more than one.
        const bool last = stage.contents.last;
        return {.state = {.weights = held(&ModelState::weights),
                          .gradients = held(&ModelState::gradients),
                          .optimizer = held(&ModelState::optimizer)},
                .activations = (stage.inFlight * sum(layers, &BlockMemory::activations))
                               + (last ? m_memory.output.activations : 0),
                .logits = last ? m_keeping.perLogit * m_slice.tokens * m_slice.vocabulary : 0,
                .buffers = buffersOf(stage.contents),
                .headroom = stage.inFlight * sum(layers, &BlockMemory::unfused)};
    }

    const CostModel& m_costs;
    const Layout& m_layout;
    Keeping m_keeping;
    Slice m_slice;
    int m_microBatches;
    Blocks<BlockTime> m_times;
    Blocks<BlockMemory> m_memory;
    Blocks<Seconds> m_forward;
    Blocks<Seconds> m_backward;
    Ring m_data;
    Ring m_expertData;
};

CostModel::CostModel(Model model, Hardware hardware, Job job)
    : m_model(std::move(model)),
      m_hardware(std::move(hardware)),
      m_job(job),
      m_sparseBefore(m_model.shape.layers + 1)
{
    if (const auto& experts = m_model.shape.experts) {
        for (const int layer : experts->layers)
            m_sparseBefore.at(layer + 1) = 1;
        std::partial_sum(m_sparseBefore.begin(), m_sparseBefore.end(), m_sparseBefore.begin());
    }
}

CostModel CostModel::in(std::optional<Framework> framework) const
{
    CostModel costs = *this;
    costs.m_job.framework = framework;
    return costs;
}

StageContents CostModel::contentsOf(const Layout& layout, int stage) const
{
    StageContents contents{.first = stage == 0, .last = stage == layout.pp() - 1};
    for (int chunk = stage; chunk < layout.chunks(); chunk += layout.pp()) {
        const LayerSpan span = layersOfStage(m_model.shape.layers, layout.chunks(), chunk);
        contents.layers += span.count;
        contents.sparseLayers += m_sparseBefore[span.first + span.count] - m_sparseBefore[span.first];
    }
    return contents;
}

Estimate CostModel::estimate(const Layout& layout) const
{
    const Pricing pricing(*this, layout);
    const int microBatches = pricing.microBatches();
    Estimate result{.layout = layout, .microBatches = microBatches};
    StepTime& step = result.step;
    Seconds slowest = 0;
    StageContents previous;
    for (int index = 0; index < layout.pp(); ++index) {
        // A stage like the one before it takes as long, and holds no more.
        const StageContents contents = contentsOf(layout, index);
        if (std::exchange(previous, contents) == contents)
            continue;
        const Stage stage = pricing.stage(index, contents);
        slowest = std::max(slowest, stage.forward + stage.backward);
        step.lastBackward = std::max(step.lastBackward, stage.backward);
        step.dataParallel = std::max(step.dataParallel, stage.exposedDataParallel);
        step.optimizer = std::max(step.optimizer, pricing.optimizer(stage));
        result.reserved = std::max(result.reserved, stage.memory.allocated() + pricing.cache(stage));
        if (stage.memory.need() > result.memory.need()) {
            result.memory = stage.memory;
            result.fullestStage = index;
        }
    }

    step.passes = pricing.meanPasses(m_model.shape.layers, m_sparseBefore.back());
    if (layout.pp() > 1) {
        const Traffic handOvers = pricing.sends();
        const Seconds sends = handOvers.count * handOvers.each;
        const Seconds busy = step.passes.total() + (microBatches * sends);
        const Beats beats{.slowestStage = slowest + sends, .allStages = busy * layout.pp() / microBatches};
        step.sends = (microBatches * sends) + pricing.tiedEmbeddingSync();
        step.bubble = scheduleOf(layout).span(layout, microBatches, beats) - busy;
    }

    const Bytes need = result.memory.need();
    result.reserved = std::max(result.memory.allocated(), std::min(result.reserved, capacity()));
    if (need > constants.tightShare * capacity())
        result.verdict = need > capacity() ? FitVerdict::TooLarge : FitVerdict::Tight;
    return result;
}

std::vector<Stage> CostModel::stages(const Layout& layout) const
{
    const Pricing pricing(*this, layout);
    std::vector<Stage> all;
    all.reserve(layout.pp());
    for (int index = 0; index < layout.pp(); ++index)
        all.push_back(pricing.stage(index, contentsOf(layout, index)));
    return all;
}

Terms CostModel::termsOf(const Estimate& estimate) const
{
    const Layout& layout = estimate.layout;
    const Pricing pricing(*this, layout);
    PassTime mean;
    mean.add(estimate.step.passes, 1.0 / estimate.microBatches);

    Terms terms = termsOfBlocks(m_model.shape, m_hardware, m_job, layout);
    terms.keeping = keepingOf(m_job, layout);
    terms.allReduces.count = mean.tensorParallel > 0 ? mean.tensorParallel / terms.allReduces.each : 0;
    terms.allToAlls.count = mean.expertParallel > 0 ? mean.expertParallel / terms.allToAlls.each : 0;
    terms.keyRings.count = 1.0 * m_model.shape.layers / layout.pp();
    terms.keyRings.each = mean.contextParallel / terms.keyRings.count;
    terms.sends = pricing.sends();
    terms.tiedEmbeddingSync = pricing.tiedEmbeddingSync();
    terms.beat = mean.total();
    terms.filling = scheduleOf(layout).bubbleBeats(layout) * terms.beat;
    terms.optimizerTraffic = estimate.step.optimizer * terms.streamingRate;
    return terms;
}

Bytes CostModel::capacity() const
{
    return m_hardware.gpu.reportedMemory - constants.context;
}

double CostModel::tokensPerSecond(const Estimate& estimate) const
{
    return m_job.tokens() / estimate.step.total();
}

double CostModel::utilisation(const Estimate& estimate) const
{
    return tokensPerSecond(estimate) * flopsPerToken(m_model, m_job.sequenceLength)
           / (estimate.layout.gpus() * m_hardware.gpu.peakFlops);
}

int usualSequenceLength(const ModelShape& shape)
{
    const int usual = Job().sequenceLength;
    return std::min(
        usual, static_cast<int>(std::bit_floor<unsigned>(shape.embedding.longestSequence().value_or(usual))));
}

Job typicalJob(const ModelShape& shape, const Layout& layout)
{
    const int length = usualSequenceLength(shape);
    const int sequences = static_cast<int>(Job().tokens()) / length;
    const int perReplica = std::max(divideRoundingUp(sequences, layout.dp()), layout.pp());
    return {.sequenceLength = length,
            .globalBatch = perReplica * layout.dp(),
            .technique = {.gradients = GradientPrecision::Bf16}};
}

double flopsPerToken(const Model& model, int sequenceLength)
{
    const ModelShape& shape = model.shape;
    const Attention& attention = shape.attention;
    const int valueSize = attention.latent ? attention.latent->valueSize : attention.headSize;
    const double scores =
        1.0 * shape.layers * attention.heads * (attention.headSize + valueSize) * sequenceLength;
    return 6 * (model.activeParameters - lookupParameters(shape) + scores);
}

} // namespace shardwise
