#include "core/cost/StatePlacement.h"

#include "core/cost/Constants.h"
#include "core/cost/FrameworkProfile.h"

#include <utility>

namespace shardwise {
namespace {

ModelState stateOfOneParameter(const Job& job, const FrameworkProfile& profile)
{
    const Technique& technique = job.technique;
    const Bytes gradients = gradientsOf(job) == GradientPrecision::Fp32 && !profile.native ? 4 : 2;
    // PEFT keeps adapters in FP32, but TRL casts QLoRA's to 16 bits. In PyTorch a gradient has the dtype of
    // its weight.
    const Bytes narrow = profile.native && technique.method == Method::Lora ? 4 : 2;
    const bool allNarrow =
        profile.native && technique.method == Method::Qlora && technique.optimizer == Optimizer::Adam;
    switch (allNarrow ? Optimizer::AdamBf16 : technique.optimizer) {
    case Optimizer::AdamBf16: return {.weights = 2, .gradients = 2, .optimizer = 4};
    case Optimizer::Adam8Bit:
        return {.weights = narrow, .gradients = std::max(narrow, gradients), .optimizer = 2};
    case Optimizer::Adam: break;
    }
    if (profile.native && technique.offload != Offload::Optimizer)
        return {.weights = 4, .gradients = 4, .optimizer = 8};
    return {.weights = narrow,
            .gradients = std::max(narrow, gradients),
            .optimizer = statePerParameter.optimizer};
}

ReplicaTraffic trafficOf(ZeroStage zero)
{
    switch (zero) {
    case ZeroStage::None: return ReplicaTraffic::AllReduce;
    case ZeroStage::Optimizer: return ReplicaTraffic::OncePerStep;
    case ZeroStage::Gradients: return ReplicaTraffic::ScatterEach;
    case ZeroStage::Weights: break;
    }
    return ReplicaTraffic::BothEachTwice;
}

PlacedState placedBy(const ModelState& state, ZeroStage zero)
{
    const bool sharesWeights = zero == ZeroStage::Weights;
    return {.trained = divide(state, zero),
            .frozenWhole = sharesWeights ? 0.0 : 1.0,
            .frozenShared = sharesWeights ? 1.0 : 0.0};
}

void placeAsPyTorch(StatePlacement& placement, const ModelState& state, const FrameworkProfile& profile,
                    const Layout& layout)
{
    ModelState& whole = placement.onGpu.trained.whole;
    if (layout.zero() < ZeroStage::Gradients || layout.dataGroup().size == 1) {
        placement.freesGradients = layout.dataGroup().size == 1;
        // DDP's buckets are a second copy of the gradients.
        if (layout.dataGroup().size > 1)
            whole.gradients += state.gradients;
        if (profile.reducesEachMicroBatch && placement.traffic == ReplicaTraffic::AllReduce)
            placement.traffic = ReplicaTraffic::AllReduceEach;
        // Autocast keeps its 16-bit copies of 32-bit weights through the forward pass, even with recompute.
        if (state.weights > statePerParameter.weights)
            whole.weights += statePerParameter.weights;
        return;
    }
    // FSDP always shards everything. As ZeRO-2 it keeps what it has gathered until the backward pass.
    placement.onGpu = placedBy(state, ZeroStage::Weights);
    placement.freesGradients = layout.pp() == 1;
    if (layout.zero() == ZeroStage::Gradients || layout.pp() > 1) {
        whole.weights = statePerParameter.weights;
        placement.onGpu.frozenWhole = 1;
    }
    // With PP, FSDP also leaves gradients unsharded from a stage's first backward pass to its last.
    if (layout.pp() > 1)
        whole.gradients = state.gradients;
    if (layout.zero() == ZeroStage::Gradients)
        placement.traffic = layout.pp() > 1 ? ReplicaTraffic::OncePerStep : ReplicaTraffic::BothEach;
}

void moveToHost(StatePlacement& placement, Offload offload)
{
    if (offload == Offload::All) {
        placement.onHost = std::exchange(placement.onGpu, {});
        placement.gathersLayers = true;
        return;
    }
    for (const auto part : {&DividedState::whole, &DividedState::shared}) {
        const Bytes optimizer = std::exchange((placement.onGpu.trained.*part).optimizer, 0);
        // The host steps with a 32-bit copy of the gradients.
        placement.onHost.trained.*part = {.gradients = optimizer > 0 ? 4.0 : 0.0, .optimizer = optimizer};
    }
}

Bytes bytesPerLogit(const Job& job, const FrameworkProfile& profile)
{
    switch (lossOf(job)) {
    case Loss::Plain:
        return job.technique.runsReference() ? constants.perPlainLogitWithReference : constants.perPlainLogit;
    case Loss::Fused: return profile.perFusedLogit;
    case Loss::Chunked: break;
    }
    return 0;
}

} // namespace

bool usesFsdp2(const Job& job, const Layout& layout)
{
    return profileOf(job.framework).native
           && (job.technique.offload == Offload::All
               || (layout.zero() >= ZeroStage::Gradients && layout.dataGroup().size > 1));
}

bool autocastsWideWeights(const Job& job, const Layout& layout)
{
    return profileOf(job.framework).native && !job.technique.adapts()
           && job.technique.optimizer == Optimizer::Adam && !usesFsdp2(job, layout);
}

StatePlacement placementOf(const Job& job, const Layout& layout)
{
    const FrameworkProfile& profile = profileOf(job.framework);
    const ModelState state = stateOfOneParameter(job, profile);

    StatePlacement placement{.onGpu = placedBy(state, layout.zero()),
                             .traffic = trafficOf(layout.zero()),
                             .perGradient = state.gradients,
                             .gathersLayers =
                                 layout.zero() == ZeroStage::Weights && layout.dataGroup().size > 1,
                             .perLogit = bytesPerLogit(job, profile),
                             .workspace = constants.workspace};
    if (profile.native)
        placeAsPyTorch(placement, state, profile, layout);
    if (profile.adjustPlacement != nullptr)
        profile.adjustPlacement(placement, layout);
    // With adapters the frozen model is its own reference. A copy is sharded only if the weights are.
    if (job.technique.runsReference() && !job.technique.adapts()) {
        DividedState& kept = placement.onGpu.trained;
        (layout.zero() == ZeroStage::Weights ? kept.shared : kept.whole).weights += statePerParameter.weights;
    }
    if (job.technique.offload != Offload::None)
        moveToHost(placement, job.technique.offload);
    return placement;
}

} // namespace shardwise
