#include "core/cost/Accuracy.h"

#include "core/cost/Collectives.h"
#include "core/model/LayerFeatures.h"

#include <algorithm>

namespace shardwise {

namespace {

std::optional<Checked::Kind> kindOf(const CostModel& costs)
{
    using enum Checked::Kind;
    const Job& job = costs.job();
    const Technique& technique = job.technique;
    const bool sparse = costs.model().shape.hasExperts();
    if (technique.offload != Offload::None)
        return std::nullopt;
    if (job.framework == Framework::Transformers)
        return Transformers;
    if (technique.adapts() || job.framework == Framework::DeepSpeed)
        return std::nullopt;
    if (job.framework == Framework::Megatron)
        return sparse ? MegatronExperts : MegatronDense;
    if (job.framework == Framework::Torchtitan)
        return Torchtitan;
    return sparse || technique.precision == Precision::Fp8 ? std::nullopt : std::optional(Older);
}

std::optional<Unvalidated> doubtAbout(LayerFeature feature)
{
    switch (feature) {
    case LayerFeature::SlidingAttention: return Unvalidated::SlidingAttention;
    case LayerFeature::ChunkedAttention: return Unvalidated::ChunkedAttention;
    case LayerFeature::SparseAttention: return Unvalidated::SparseAttention;
    case LayerFeature::LinearAttention: return Unvalidated::LinearAttention;
    case LayerFeature::Mamba: return Unvalidated::Mamba;
    case LayerFeature::Convolution: return Unvalidated::Convolution;
    case LayerFeature::Experts: return Unvalidated::Experts;
    case LayerFeature::LayerEmbedding: return Unvalidated::LayerEmbedding;
    case LayerFeature::FullAttention:
    case LayerFeature::Mlp: break;
    }
    return std::nullopt;
}

} // namespace

const std::vector<Checked>& allChecked()
{
    using enum Unvalidated;
    using Kind = Checked::Kind;
    static const std::vector<Checked> table{
        {.kind = Kind::Older,
         .time = {.runs = 174, .meanPercent = 6.3},
         .likelyPercent = 10,
         .memory = {.runs = 194, .meanPercent = 5.6},
         .gpus = {"A100-40GB", "A100-80GB", "H100-80GB", "B200-180GB"},
         .mostGpus = 3072,
         .longestSequence = 131'072},
        {.kind = Kind::MegatronDense,
         .time = {.runs = 41, .meanPercent = 3.9},
         .likelyPercent = 7,
         .gpus = {"H100-80GB", "B200-180GB", "GB200-186GB"},
         .mostGpus = 2048,
         .longestSequence = 8192,
         .covered = {Fp8, TensorOverlap}},
        {.kind = Kind::MegatronExperts,
         .time = {.runs = 39, .meanPercent = 21.8},
         .likelyPercent = 36,
         .gpus = {"H100-80GB", "B200-180GB", "GB200-186GB"},
         .mostGpus = 256,
         .longestSequence = 131'072,
         .covered = {Experts, LatentAttention, SlidingAttention, Fp8}},
        {.kind = Kind::Transformers,
         .time = {.runs = 47, .meanPercent = 7.4},
         .likelyPercent = 11,
         .memory = {.runs = 47, .meanPercent = 2.2},
         .gpus = {"A100-80GB"},
         .mostGpus = 4,
         .longestSequence = 4096,
         .covered = {Experts, NarrowOptimizer, ShardedMemory, RecomputedMemory}},
        {.kind = Kind::Torchtitan,
         .memory = {.runs = 10, .meanPercent = 8.8},
         .gpus = {"H100-NVL-94GB"},
         .mostGpus = 128,
         .longestSequence = 262'144,
         .covered = {Fp8, ShardedMemory, RecomputedMemory}}};
    return table;
}

const Checked* checkedFor(const CostModel& costs)
{
    const auto kind = kindOf(costs);
    return kind ? &*std::ranges::find(allChecked(), *kind, &Checked::kind) : nullptr;
}

const Checked& nearestChecked(const CostModel& costs)
{
    return checkedFor(costs) != nullptr ? *checkedFor(costs) : allChecked().front();
}

double likelySpread(const CostModel& costs, const Layout& layout)
{
    constexpr double unchecked = 0.3;
    const Checked* checked = checkedFor(costs);
    if (checked == nullptr || checked->time.runs == 0)
        return unchecked;
    const auto changesTime = [](Unvalidated what) { return what < Unvalidated::ShardedMemory; };
    const double measured = checked->likelyPercent / 100;
    return std::ranges::any_of(unvalidatedIn(costs, layout), changesTime) ? std::max(measured, unchecked)
                                                                          : measured;
}

std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout)
{
    constexpr BytesPerSecond slowestNetworkMeasured = 200 * gigabit; // For each GPU.
    const Checked& runs = nearestChecked(costs);
    const Hardware& hardware = costs.hardware();
    const Interconnect& wires = hardware.interconnect;
    const ModelShape& shape = costs.model().shape;
    const Technique& technique = costs.job().technique;
    const Group everyGpu{.size = hardware.gpus};
    const bool slowNetwork =
        wires.nodeNetworkBandwidth / wires.gpusPerNode < slowestNetworkMeasured || wires.oversubscription > 1;
    const bool slowLinks = reachOf({.size = layout.tp() * layout.cp()}, hardware) != Reach::FastGroup
                           || wires.fastGroup < hardware.gpusOnOneNode();

    std::vector<Unvalidated> all;
    const auto addIf = [&](bool holds, Unvalidated what) {
        if (holds && std::ranges::count(runs.covered, what) == 0)
            all.push_back(what);
    };
    addIf(std::ranges::count(runs.gpus, hardware.gpu.name) == 0 || !hardware.gpu.description.empty(),
          Unvalidated::Gpu);
    for (const auto& [feature, layers] : featuresOf(shape)) {
        // A window that holds the whole sequence is full attention.
        const bool idle =
            (feature == LayerFeature::SlidingAttention || feature == LayerFeature::ChunkedAttention)
            && shape.window().widest(costs.job().sequenceLength) == costs.job().sequenceLength;
        if (const auto doubt = doubtAbout(feature))
            addIf(!idle, *doubt);
    }
    addIf(shape.attention().latent.has_value(), Unvalidated::LatentAttention);
    addIf(technique.precision == Precision::Fp8, Unvalidated::Fp8);
    addIf(technique.tensorOverlap && layout.tp() > 1, Unvalidated::TensorOverlap);
    addIf(technique.optimizer != Optimizer::Adam, Unvalidated::NarrowOptimizer);
    addIf(slowLinks, Unvalidated::SlowLinks);
    addIf(slowNetwork && reachOf(everyGpu, hardware) == Reach::Network, Unvalidated::SlowNetwork);
    addIf(hardware.gpus > runs.mostGpus, Unvalidated::ManyGpus);
    addIf(costs.job().sequenceLength > runs.longestSequence, Unvalidated::LongSequence);
    addIf(layout.zero() >= ZeroStage::Gradients, Unvalidated::ShardedMemory);
    addIf(layout.recompute() != Recompute::None, Unvalidated::RecomputedMemory);
    return all;
}

std::vector<Assumption> assumptionsIn(const Model& model, const Hardware& hardware)
{
    const Sources& sources = hardware.interconnect.sources;
    std::vector<Assumption> all;
    const auto addIf = [&all](bool holds, Assumption what) {
        if (holds)
            all.push_back(what);
    };
    addIf(model.origin == Model::Origin::Size, Assumption::Shape);
    addIf(!hardware.gpu.measured, Assumption::GpuSpeed);
    addIf(hardware.gpus > 1 && sources.gpusPerNode == Source::Assumed, Assumption::GpusPerNode);
    addIf(hardware.gpus > 1 && sources.fastGroup == Source::Assumed, Assumption::FastGroup);
    addIf(hardware.usesNetwork() && sources.network == Source::Assumed, Assumption::Network);
    addIf(hardware.usesNetwork() && sources.oversubscription == Source::Assumed,
          Assumption::Oversubscription);
    return all;
}

} // namespace shardwise
