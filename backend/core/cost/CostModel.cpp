#include "core/cost/CostModel.h"

#include "core/cost/Collectives.h"
#include "core/cost/Constants.h"
#include "core/cost/MemoryPricing.h"
#include "core/cost/SharedTerms.h"
#include "core/model/Parameters.h"
#include "core/schedule/Schedule.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace shardwise {

/// The terms that all stages of one layout share.
class CostModel::Pricing {
public:
    Pricing(const CostModel& costs, const Layout& layout, bool overlapsTensor, SharedTerms& shared)
        : m_costs(costs),
          m_layout(layout),
          m_microBatches(shared.microBatches(layout)),
          m_memory(shared.memory(layout, overlapsTensor)),
          m_times(shared.times(layout, overlapsTensor).ofBlocks),
          m_data(shared.dataRing()),
          m_expertData(shared.expertDataRing())
    {
    }

    [[nodiscard]] const MemoryPricing& memory() const { return m_memory; }

    /// Adds peak memory, pass times and DP traffic to a stage from `stageAtRest`.
    [[nodiscard]] Stage stage(Stage stage, double mostInFlight) const
    {
        stage.inFlight = std::min<double>(m_microBatches, mostInFlight);
        stage.memory = m_memory.peakOf(stage, stage.inFlight);
        stage.contents.forEach(m_times, [&stage](const BlockTime& block, int count) {
            stage.forward += count * block.forward.total();
            stage.backward += count * block.backward.total();
        });
        const StatePlacement& placement = m_memory.placement();
        stage.gather =
            transfer(stage.weights, statePerParameter.weights,
                     placement.onGpu.frozenShared + placement.onHost.frozenShared, &RingCost::allGather);
        stage.scatter = placement.traffic <= ReplicaTraffic::AllReduceEach
                            ? transfer(stage.weights, placement.perGradient, 0, &RingCost::allReduce) / 2
                            : transfer(stage.weights, placement.perGradient, 0, &RingCost::allGather);
        stage.exposedDataParallel = exposedDataParallel(stage);
        return stage;
    }

    /// A stage's pipeline sends for one micro-batch, forward and backward. Each GPU sends its shard.
    [[nodiscard]] Traffic sends() const
    {
        const Bytes payload = bytesPerActivation
                              * Slice(m_costs.execution(false).typicalFor(m_layout.microBatch()), m_layout)
                                    .values(cut(m_costs.model().shape.residual()));
        return {.payload = payload,
                .count = 2.0 * m_layout.virtualStages(),
                .each = sendTime(payload, m_layout.pipelineGroup(), m_costs.hardware())};
    }

    /// The first and last stages sum the gradients of a tied embedding.
    [[nodiscard]] Seconds tiedEmbeddingSync() const
    {
        if (!m_costs.model().shape.embedding.tied)
            return 0;
        return sendTime(m_memory.placement().perGradient * m_memory.headWeights().parameters,
                        m_layout.pipelineGroup(), m_costs.hardware());
    }

    [[nodiscard]] Sweep optimizerOnGpu(const Stage& stage) const
    {
        ModelState state = stage.memory.state;
        state.gradients += stage.memory.laterGradients;
        return {.bytes = sweptBy(stage, state), .rate = streamingRateOf(m_costs.hardware().gpu)};
    }

    [[nodiscard]] Sweep optimizerOnHost(const Stage& stage) const
    {
        return {.bytes = sweptBy(stage, stage.onHost),
                .rate = constants.hostStreaming / m_costs.hardware().gpusOnOneNode()};
    }

    [[nodiscard]] Seconds optimizerTime(const Stage& stage) const
    {
        return optimizerOnGpu(stage).time() + optimizerOnHost(stage).time();
    }

    /// What crosses PCIe in a step. Gradients go to the host, and weights come back.
    [[nodiscard]] Bytes hostTraffic(const Stage& stage) const
    {
        const ModelState& state = stage.onHost;
        if (m_costs.job().technique.offload != Offload::All)
            return state.gradients; // FP32 on the host: equals 16-bit gradients out plus weights back.
        return m_microBatches * ((2 * state.weights) + state.gradients);
    }

private:
    /// The optimizer reads and writes its state, clips, reads and clears the gradients, and writes the
    /// weights.
    [[nodiscard]] static Bytes sweptBy(const Stage& stage, const ModelState& state)
    {
        return (2 * state.optimizer) + (3 * state.gradients)
               + (stage.weights.allFrozen() > 0 ? state.gradients : state.weights);
    }

    /// The time of a DP collective over the trainable parameters plus `frozenCopies` of the frozen weights.
    [[nodiscard]] Seconds transfer(const HeldWeights& weights, Bytes perParameter, double frozenCopies,
                                   Seconds (RingCost::*collective)(Bytes) const) const
    {
        const Bytes ofExperts =
            (perParameter * weights.expertParameters) + (frozenCopies * weights.frozenExperts);
        return (m_data.*collective)((perParameter * weights.parameters) + (frozenCopies * weights.frozen))
               + (ofExperts > 0 ? (m_expertData.*collective)(ofExperts) : 0);
    }

    [[nodiscard]] Seconds exposedDataParallel(const Stage& stage) const
    {
        const auto exposed = [&](Seconds traffic, Seconds pass) {
            return exposedTime(traffic, pass, stage.contents.layers, m_costs.hardware().gpu.kernels);
        };
        // DPO's reference pass gathers sharded weights once more.
        const bool gathersAgain =
            m_costs.job().technique.runsReference() && m_memory.placement().gathersLayers;
        const Seconds gather = exposed((gathersAgain ? 2 : 1) * stage.gather, stage.forward);
        const Seconds scatter = exposed(stage.scatter, stage.backward);
        switch (m_memory.placement().traffic) {
        case ReplicaTraffic::AllReduce: return exposed(2 * stage.scatter, stage.backward);
        case ReplicaTraffic::AllReduceEach:
            return m_microBatches * exposed(2 * stage.scatter, stage.backward);
        case ReplicaTraffic::OncePerStep: return gather + scatter;
        case ReplicaTraffic::ScatterEach: return gather + (m_microBatches * scatter);
        case ReplicaTraffic::BothEach: return m_microBatches * (gather + scatter);
        case ReplicaTraffic::BothEachTwice: break;
        }
        return m_microBatches * (gather + exposed(stage.gather + stage.scatter, stage.backward));
    }

    const CostModel& m_costs;
    const Layout& m_layout;
    int m_microBatches;
    MemoryPricing m_memory;
    const Blocks<BlockTime>& m_times;
    const RingCost& m_data;
    const RingCost& m_expertData;
};

CostModel::CostModel(Model model, Hardware hardware, Job job)
    : m_model(std::move(model)),
      m_hardware(std::move(hardware)),
      m_job(executionOf(m_model, m_hardware.gpu, job)),
      m_layers(m_model.shape.totalsOfKinds()),
      m_kindsBefore(1)
{
    const ModelShape& shape = m_model.shape;
    for (const int kind : shape.sequence) {
        m_kindsBefore.push_back(m_kindsBefore.back());
        ++m_kindsBefore.back().at(kind);
    }
    // A typical shape only approximates the requested size, so spread the difference over the layers.
    if (m_model.origin == Model::Origin::Size)
        m_layers.front().parameters += cut((m_model.parameters - totalParameters(shape)) / shape.layers());
}

CostModel CostModel::in(std::optional<Framework> framework) const
{
    Job job = this->job();
    job.framework = framework;
    return with(job);
}

CostModel CostModel::with(const Job& job) const
{
    return {m_model, m_hardware, job};
}

CostModel CostModel::uncorrected() const
{
    Job job = this->job();
    job.correction.reset();
    return with(job);
}

CostModel CostModel::atFullLength() const
{
    Job job = this->job();
    job.technique.typicalLength.reset();
    return with(job);
}

Execution CostModel::execution(bool overlapsTensor) const
{
    Execution execution = m_job;
    execution.overlapsTensor = overlapsTensor;
    return execution;
}

Job CostModel::jobOf(const Estimate& estimate) const
{
    Job job = this->job();
    job.technique.loss = lossOf(m_job);
    job.technique.gradients = gradientsOf(m_job);
    job.technique.tensorOverlap = m_job.technique.tensorOverlap.value_or(estimate.overlapsTensor);
    job.nodeRam = nodeRam();
    return job;
}

StageContents CostModel::contentsOf(const Layout& layout, int stage) const
{
    StageContents contents{.first = stage == 0, .last = stage == layout.pp() - 1};
    for (int chunk = stage; chunk < layout.chunks(); chunk += layout.pp()) {
        const LayerSpan span = layersOfStage(m_model.shape.layers(), layout.chunks(), chunk);
        contents.layers += span.count;
        for (std::size_t kind = 0; kind < m_layers.size(); ++kind)
            contents.ofKind.at(kind) +=
                m_kindsBefore[span.first + span.count].at(kind) - m_kindsBefore[span.first].at(kind);
    }
    return contents;
}

LayoutFit CostModel::fitOf(const Layout& layout, SharedTerms& shared) const
{
    if (const std::optional<bool> pinned = m_job.technique.tensorOverlap)
        return fitOf(layout, *pinned && layout.tp() > 1, shared);
    const LayoutFit best = fitOf(layout, shared.mayOverlapTensor(layout), shared);
    if (!best.overlapsTensor || best.verdict <= FitVerdict::Tight)
        return best;
    // TP overlap saves time, but drop it if the layout fits better without its buffers.
    const Bytes without = best.need - shared.pass(layout).overlapBuffers;
    return verdictOf(without) < best.verdict ? fitOf(layout, false, shared) : best;
}

FitVerdict CostModel::verdictOf(Bytes need) const
{
    const double share = need / capacity();
    if (share <= 1 - constants.leastRoom)
        return share <= constants.tightShare ? FitVerdict::Fits : FitVerdict::Tight;
    return share <= 1 ? FitVerdict::MayNotFit : FitVerdict::TooLarge;
}

LayoutFit CostModel::fitOf(const Layout& layout, bool overlapsTensor, SharedTerms& shared) const
{
    LayoutFit fit{{}, 0, 0, overlapsTensor};
    const MemoryPricing memory = shared.memory(layout, overlapsTensor);
    const double microBatches = shared.microBatches(layout);
    for (const auto& [index, mostInFlight, stage] : shared.unlikeStages(layout)) {
        fit.host = std::max(fit.host, stage.onHost.total() * m_hardware.gpusOnOneNode());
        if (const Bytes need = memory.peakOf(stage, std::min(microBatches, mostInFlight)).need();
            need > fit.need) {
            fit.need = need;
            fit.fullestStage = index;
        }
    }
    fit.verdict = verdictOf(fit.need);
    fit.hostPeak = fit.host + shared.sharding(layout).hostToStart;
    fit.shortOfRam = fit.fits() && fit.hostPeak > nodeRam();
    if (fit.shortOfRam)
        fit.verdict = FitVerdict::TooLarge;
    return fit;
}

Seconds CostModel::leastStep(const Layout& layout, bool overlapsTensor, SharedTerms& shared) const
{
    // Perfectly balanced stages give a lower bound. The margin absorbs rounding errors.
    constexpr double margin = 1 - 1e-9;
    const double bubble = scheduleOf(layout).bubbleBeats(layout) / shared.microBatches(layout);
    return margin * timeFactor() * (1 + bubble) * shared.times(layout, overlapsTensor).meanPasses.total();
}

Estimate CostModel::estimate(const Layout& layout) const
{
    SharedTerms shared(*this, layout);
    return estimate(layout, fitOf(layout, shared), shared);
}

Estimate CostModel::estimate(const Layout& layout, const LayoutFit& fit, SharedTerms& shared) const
{
    Estimate result{.layout = layout,
                    .microBatches = shared.microBatches(layout),
                    .fullestStage = fit.fullestStage,
                    .host = fit.host,
                    .hostPeak = fit.hostPeak,
                    .overlapsTensor = fit.overlapsTensor,
                    .shortOfRam = fit.shortOfRam,
                    .verdict = fit.verdict};
    const Pricing pricing(*this, layout, result.overlapsTensor, shared);
    const int microBatches = result.microBatches;
    StepTime& step = result.step;
    Seconds slowest = 0;
    for (const auto& [index, mostInFlight, atRest] : shared.unlikeStages(layout)) {
        const Stage stage = pricing.stage(atRest, mostInFlight);
        if (index == fit.fullestStage)
            result.memory = stage.memory;
        slowest = std::max(slowest, stage.forward + stage.backward);
        step.lastBackward = std::max(step.lastBackward, stage.backward);
        step.dataParallel = std::max(step.dataParallel, stage.exposedDataParallel);
        step.optimizer = std::max(step.optimizer, pricing.optimizerTime(stage));
        step.offload = std::max(step.offload, pricing.hostTraffic(stage) / m_hardware.gpu.hostBandwidth);
        result.reserved = std::max(result.reserved, stage.memory.allocated() + pricing.memory().cache(stage));
    }

    step.passes = shared.times(layout, result.overlapsTensor).meanPasses;
    if (layout.pp() > 1) {
        const Traffic handOvers = pricing.sends();
        const Seconds sends = handOvers.count * handOvers.each;
        const Seconds busy = step.passes.total() + (microBatches * sends);
        const Beats beats{.slowestStage = slowest + sends, .allStages = busy * layout.pp() / microBatches};
        step.sends = (microBatches * sends) + pricing.tiedEmbeddingSync();
        step.bubble = scheduleOf(layout).span(layout, microBatches, beats) - busy;
    }

    if (m_job.correction)
        step.scale(timeFactor());
    result.reserved = std::max(result.memory.allocated(), std::min(result.reserved, capacity()));
    return result;
}

std::vector<Stage> CostModel::stages(const Layout& layout) const
{
    SharedTerms shared(*this, layout);
    const Pricing pricing(*this, layout, fitOf(layout, shared).overlapsTensor, shared);
    std::vector<Stage> all;
    all.reserve(layout.pp());
    for (int index = 0; index < layout.pp(); ++index)
        all.push_back(pricing.stage(stageAtRest(contentsOf(layout, index), shared.pass(layout).blocks,
                                                pricing.memory().placement(), layout),
                                    scheduleOf(layout).inFlight(layout, index)));
    for (Stage& stage : all) {
        for (Seconds* time :
             {&stage.forward, &stage.backward, &stage.gather, &stage.scatter, &stage.exposedDataParallel})
            *time *= timeFactor();
    }
    return all;
}

Terms CostModel::termsOf(const Estimate& estimate) const
{
    const Layout& layout = estimate.layout;
    SharedTerms shared(*this, layout);
    const Pricing pricing(*this, layout, estimate.overlapsTensor, shared);
    PassTime mean;
    mean.add(estimate.step.passes, 1.0 / estimate.microBatches);

    Terms terms = termsOfBlocks(m_layers, m_hardware, execution(estimate.overlapsTensor), layout);
    terms.placement = pricing.memory().placement();
    terms.placement.workspace = pricing.memory().workspace();

    const Seconds allReduces = shared.times(layout, false).meanPasses.tensorParallel / estimate.microBatches;
    terms.allReduces.count = allReduces > 0 ? allReduces / terms.allReduces.each : 0;
    terms.overlappedAllReduces = allReduces - mean.tensorParallel;
    terms.allToAlls.count = mean.expertParallel > 0 ? mean.expertParallel / terms.allToAlls.each : 0;
    terms.keyRings.count = 1.0 * m_model.shape.layers() / layout.pp();
    terms.keyRings.each = mean.contextParallel / terms.keyRings.count;
    terms.sends = pricing.sends();
    terms.tiedEmbeddingSync = pricing.tiedEmbeddingSync();
    terms.beat = mean.total();
    terms.filling = scheduleOf(layout).bubbleBeats(layout) * terms.beat;
    const Stage busiest =
        std::ranges::max(stages(layout), {}, std::bind_front(&Pricing::optimizerTime, &pricing));
    terms.optimizerOnGpu = pricing.optimizerOnGpu(busiest);
    terms.optimizerOnHost = pricing.optimizerOnHost(busiest);
    // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): the terms are copies, and hold no address.
    return terms;
}

double CostModel::trainedParameters() const
{
    return m_job.technique.adapts() ? stages(Layout()).front().weights.parameters : m_model.parameters;
}

Bytes CostModel::capacity() const
{
    return m_hardware.gpu.visibleMemory - constants.context;
}

Bytes CostModel::nodeRam() const
{
    return m_job.nodeRam.value_or(m_hardware.gpu.usualRam * m_hardware.gpusOnOneNode());
}

double CostModel::tokensPerSecond(const Estimate& estimate) const
{
    return m_job.tokens() / estimate.step.total();
}

Seconds CostModel::timeAtUtilisation(double tokens, double utilisation) const
{
    return tokens * flopsPerToken(m_model, m_job)
           / (utilisation * m_hardware.gpus * m_hardware.gpu.peakFlops);
}

double CostModel::utilisation(const Estimate& estimate) const
{
    return tokensPerSecond(estimate) * flopsPerToken(m_model, m_job)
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

TokenFlops tokenFlopsOf(const Model& model, const Job& job)
{
    const double reference = job.technique.runsReference() ? 2 : 0;
    return {.perParameter = (job.technique.adapts() ? 4 : 6) + reference,
            .multiplied = model.activeParameters - lookupParameters(model.shape),
            .mixing = (6 + reference) * mixingPerToken(model.shape, job.exampleLength())};
}

} // namespace shardwise
