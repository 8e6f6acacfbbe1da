#include "core/cost/Accuracy.h"

#include "core/cost/Collectives.h"
#include "core/model/LayerFeatures.h"

#include <algorithm>

namespace shardwise {

namespace {

std::optional<Unvalidated> doubtAbout(LayerFeature feature)
{
    switch (feature) {
    case LayerFeature::SlidingAttention: return Unvalidated::SlidingAttention;
    case LayerFeature::ChunkedAttention: return Unvalidated::ChunkedAttention;
    case LayerFeature::SparseAttention: return Unvalidated::SparseAttention;
    case LayerFeature::CompressedAttention: return Unvalidated::CompressedAttention;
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

std::optional<RunSet> kindOf(const CostModel& costs)
{

    const Job& job = costs.job();
    const Technique& technique = job.technique;
    const FrameworkProfile& profile = profileOf(job.framework);
    // The older runs were all in BF16.
    if (technique.offload != Offload::None || (!job.framework && technique.precision == Precision::Fp8))
        return std::nullopt;
    if (technique.adapts())
        return profile.adapterRuns;
    return costs.model().shape.hasExperts() ? profile.expertRuns : profile.denseRuns;
}

const std::vector<Checked>& allChecked()
{
    // CMake makes this file from resources/accuracy.json.
    static const std::vector<Checked> table{
#include "CheckedRuns.inc"
    };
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
    const auto changesTime = [](Unvalidated what) { return what < Unvalidated::ZeroMemory; };
    const double measured = checked->likelyPercent / 100;
    return std::ranges::any_of(unvalidatedIn(costs, layout), changesTime) ? std::max(measured, unchecked)
                                                                          : measured;
}

std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout)
{
    return unvalidatedIn(costs, layout, nearestChecked(costs));
}

std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout, const Checked& runs)
{
    constexpr BytesPerSecond slowestNetworkMeasured = 200 * gigabit; // For each GPU.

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
    addIf(costs.model().origin == Model::Origin::UnknownFamily, Unvalidated::Family);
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
    addIf(costs.estimate(layout).overlapsTensor, Unvalidated::TpOverlap);
    addIf(technique.optimizer != Optimizer::Adam, Unvalidated::Optimizer);
    addIf(slowLinks, Unvalidated::SlowLinks);
    addIf(slowNetwork && reachOf(everyGpu, hardware) == Reach::Network, Unvalidated::SlowNetwork);
    addIf(hardware.gpus > runs.mostGpus, Unvalidated::GpuCount);
    addIf(costs.job().sequenceLength > runs.longestSequence, Unvalidated::SequenceLength);
    addIf(layout.zero() >= ZeroStage::Gradients, Unvalidated::ZeroMemory);
    addIf(layout.recompute() != Recompute::None, Unvalidated::RecomputeMemory);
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
