#include "core/cost/Accuracy.h"

#include "core/cost/Collectives.h"

namespace shardwise {

std::vector<Unvalidated> unvalidatedIn(const CostModel& costs, const Layout& layout)
{
    constexpr int mostGpusMeasured = 3072;
    constexpr int longestSequenceMeasured = 131'072;
    constexpr BytesPerSecond slowestNetworkMeasured = 200 * gigabit; // For each GPU.

    const Hardware& hardware = costs.hardware();
    const Interconnect& wires = hardware.interconnect;
    const ModelShape& shape = costs.model().shape;
    const Group everyGpu{.size = hardware.gpus};
    const bool slowNetwork =
        wires.nodeNetworkBandwidth / wires.gpusPerNode < slowestNetworkMeasured || wires.oversubscription > 1;
    const bool slowLinks = reachOf({.size = layout.tp() * layout.cp()}, hardware) != Reach::FastGroup
                           || wires.fastGroup < std::min(wires.gpusPerNode, hardware.gpus);

    std::vector<Unvalidated> all;
    const auto addIf = [&all](bool holds, Unvalidated what) {
        if (holds)
            all.push_back(what);
    };
    addIf(!hardware.gpu.measured, Unvalidated::Gpu);
    addIf(shape.experts.has_value(), Unvalidated::Experts);
    addIf(shape.attention.latent.has_value(), Unvalidated::LatentAttention);
    addIf(slowLinks, Unvalidated::SlowLinks);
    addIf(slowNetwork && reachOf(everyGpu, hardware) == Reach::Network, Unvalidated::SlowNetwork);
    addIf(hardware.gpus > mostGpusMeasured, Unvalidated::ManyGpus);
    addIf(costs.job().sequenceLength > longestSequenceMeasured, Unvalidated::LongSequence);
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
