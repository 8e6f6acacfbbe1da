#include "core/cost/Accuracy.h"

#include "core/cost/Collectives.h"

#include <algorithm>

namespace shardwise {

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
    const Checked* checked = checkedFor(costs);
    return checked != nullptr ? *checked : allChecked().front();
}

double likelySpread(const CostModel& costs, const Layout& layout)
{
    constexpr double unchecked = 0.3;
    const Checked* checked = checkedFor(costs);
    if (checked == nullptr || checked->time.runs == 0)
        return unchecked;

    const double measured = checked->likelyPercent / 100;
    return std::ranges::any_of(unvalidatedIn(costs, layout), &Unvalidated::changesTime)
               ? std::max(measured, unchecked)
               : measured;
}

std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout)
{
    return unvalidatedIn(costs, layout, nearestChecked(costs));
}

std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout, const Checked& runs)
{
    constexpr BytesPerSecond slowestNetworkMeasured = 200 * gigabit; // Per GPU.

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
    const auto addIf = [&](bool holds, Unvalidated::Kind kind, std::string_view key,
                           const LayerFeature& layer = {}) {
        if (holds && std::ranges::count(runs.covered, key) == 0)
            all.push_back({kind, key, layer});
    };
    addIf(costs.model().origin == Model::Origin::UnknownFamily, Unvalidated::Kind::Family, "family");
    addIf(std::ranges::count(runs.gpus, hardware.gpu.name) == 0 || !hardware.gpu.description.empty(),
          Unvalidated::Kind::Gpu, "gpu");
    for (const auto& [feature, layers] : shape.features()) {
        // A window that holds the whole sequence is full attention.
        const bool idle = (feature == Attention::sliding || feature == Attention::chunked)
                          && shape.window().widest(costs.job().sequenceLength) == costs.job().sequenceLength;
        addIf(!idle && !feature.isInEveryRun, Unvalidated::Kind::Layer, feature.key, feature);
    }
    addIf(shape.attention().latent.has_value(), Unvalidated::Kind::Layer, Attention::throughLatent.key,
          Attention::throughLatent);
    addIf(technique.precision == Precision::Fp8, Unvalidated::Kind::Fp8, "fp8");
    addIf(costs.estimate(layout).overlapsTensor, Unvalidated::Kind::TpOverlap, "tp-overlap");
    addIf(technique.optimizer != Optimizer::Adam, Unvalidated::Kind::Optimizer, "optimizer");
    addIf(technique.objective == Objective::Dpo, Unvalidated::Kind::Dpo, "dpo");
    addIf(costs.job().exampleLength() < costs.job().sequenceLength, Unvalidated::Kind::ShortExamples,
          "short-examples");
    addIf(slowLinks, Unvalidated::Kind::SlowLinks, "slow-links");
    addIf(slowNetwork && reachOf(everyGpu, hardware) == Reach::Network, Unvalidated::Kind::SlowNetwork,
          "slow-network");
    addIf(hardware.gpus > runs.mostGpus, Unvalidated::Kind::GpuCount, "gpu-count");
    addIf(costs.job().sequenceLength > runs.longestSequence, Unvalidated::Kind::SequenceLength,
          "sequence-length");
    addIf(layout.zero() >= ZeroStage::Gradients, Unvalidated::Kind::ZeroMemory, "zero-memory");
    addIf(layout.recompute() != Recompute::None, Unvalidated::Kind::RecomputeMemory, "recompute-memory");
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
