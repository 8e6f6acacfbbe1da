#include "core/decide/Sizing.h"

#include "core/cost/Collectives.h"
#include "core/decide/Decide.h"

#include <algorithm>

namespace shardwise {
namespace {

BytesPerSecond replicaBandwidth(const Layout& layout, const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    switch (reachOf(layout.dataGroup(), hardware)) {
    // Each GPU of a TP group sends its part over links of its own.
    case Reach::FastGroup: return layout.tp() * wires.fastAmong(layout.dp());
    case Reach::Node: return wires.pcieAmong(hardware.gpusOnOneNode());
    case Reach::Network: break;
    }
    // The replicas in an NVLink group that spans nodes reduce inside it first, and pool its ports.
    const int pooled = std::max(wires.gpusPerNode, std::min(islandSize(hardware), layout.gpusPerStage()));
    return wires.measuredNetwork.value_or(wires.nodeNetworkBandwidth) * pooled / wires.gpusPerNode
           / uplinkSlowdown(layout.dataGroup(), hardware);
}

GradientSync gradientSync(const Model& model, const Hardware& hardware, const FitCheck& fitCheck,
                          std::optional<Seconds> backward)
{
    const Estimate& run = fitCheck.runs() ? fitCheck.estimate : fitCheck.withoutRecompute;
    const Layout& layout = run.layout;
    const Sources& sources = hardware.interconnect.sources;
    const bool networked = reachOf(layout.dataGroup(), hardware) == Reach::Network;
    const BytesPerSecond bandwidth = replicaBandwidth(layout, hardware);
    const Seconds twice = layout.dp() == 1 ? 0 : 2 * wholeModelState(model.parameters).gradients / bandwidth;
    return {.bandwidth = bandwidth,
            .bandwidthAssumed = (networked ? sources.network : sources.fastGroup) == Source::Assumed,
            .roughBound = twice,
            .estimate = twice * (layout.dp() - 1) / layout.dp() / layout.pp(),
            .backward = backward.value_or(run.step.lastBackward),
            .backwardGiven = backward.has_value()};
}

Bytes weightsOnLongestStage(const Model& model, const Layout& layout)
{
    const int layers = model.shape.layers();
    return wholeModelState(model.parameters).weights / layout.tp() * divideRoundingUp(layers, layout.pp())
           / layers;
}

} // namespace

SizingCheck checkSize(const Model& model, const Hardware& hardware, Basis basis, int tp, int pp)
{
    const ModelState state =
        modelStatePerGpu(model.parameters, hardware.gpus, {.tp = tp, .pp = pp, .zero = ZeroStage::Optimizer});
    if (basis == Basis::Training)
        return {.tp = tp, .pp = pp, .need = state.total(), .limit = usableMemory(hardware.gpu)};
    return {.tp = tp, .pp = pp, .need = state.weights, .limit = hardware.gpu.memory / gibibyte * gigabyte};
}

FitCheck tryInTraining(const Model& model, const Hardware& hardware, const Layout& layout)
{
    LayoutSettings settings = layout.settings();
    settings.zero = layout.dp() > 1 ? ZeroStage::Optimizer : ZeroStage::None;
    return checkFit(model, hardware, Layout::create(layout.gpus(), settings).value());
}

std::optional<bool> answerOfStep(const Sizing& sizing, int step)
{
    constexpr int syncStep = 3;
    if (step < std::ssize(sizing.checks))
        return sizing.checks[step].answer();
    const bool syncs = step == syncStep && sizing.result && sizing.result->layout.dp() > 1;
    return syncs ? std::optional(sizing.result->sync.hidden()) : std::nullopt;
}

std::optional<SlowTp> costOfSlowTp(const Model& model, const Hardware& hardware)
{
    const Interconnect& wires = hardware.interconnect;
    const int tp = largestTp(hardware.gpus, wires.fastGroup, model.shape.commonHeads());
    const auto slow = Layout::create(hardware.gpus, {.tp = 2 * tp});
    if (tp == 1 || !slow || reachOf({.size = slow->tp()}, hardware) != Reach::Node)
        return std::nullopt;
    const Layout fast = Layout::create(hardware.gpus, {.tp = tp}).value();
    const CostModel costs(model, hardware, typicalJob(model.shape, fast));
    return SlowTp{.tp = slow->tp(),
                  .linkRatio = wires.linkBandwidth / wires.pcieAmong(hardware.gpusOnOneNode()),
                  .stepRatio = costs.estimate(*slow).step.total() / costs.estimate(fast).step.total()};
}

Sizing sizeModel(const Model& model, const Hardware& hardware, Basis basis, std::optional<Seconds> backward)
{
    const int tp = largestTp(hardware.gpus, hardware.interconnect.fastGroup, model.shape.commonHeads());
    const int groups = hardware.gpus / tp;
    const auto at = [&](int tensor, int stages) { return checkSize(model, hardware, basis, tensor, stages); };

    Sizing sizing{.basis = basis, .checks = {at(1, 1)}};
    if (!sizing.checks.back().answer())
        sizing.checks.push_back(at(tp, 1));
    if (!sizing.checks.back().answer()) {
        // The fewest stages that fit, or else the most that were tried.
        SizingCheck staged = at(tp, 1);
        for (int pp = 2; pp <= std::min(groups, model.shape.layers()) && !staged.answer(); ++pp) {
            if (groups % pp == 0)
                staged = at(tp, pp);
        }
        sizing.checks.push_back(staged);
    }

    if (const SizingCheck& last = sizing.checks.back(); last.answer()) {
        const bool sharded = basis == Basis::Training && last.tp * last.pp < hardware.gpus;
        const LayoutSettings settings{
            .tp = last.tp, .pp = last.pp, .zero = sharded ? ZeroStage::Optimizer : ZeroStage::None};
        const Layout layout = Layout::create(hardware.gpus, settings).value();
        const FitCheck fitCheck = tryInTraining(model, hardware, layout);
        sizing.result = SizedLayout{.layout = layout,
                                    .perGpu = last.need,
                                    .perGpuInTraining =
                                        checkSize(model, hardware, Basis::Training, last.tp, last.pp).need,
                                    .besideWeights = fitCheck.capacity - weightsOnLongestStage(model, layout),
                                    .fitCheck = fitCheck,
                                    .sync = gradientSync(model, hardware, fitCheck, backward)};
        if (layout.tp() > 1 && layout.pp() == 1 && layout.dp() == 2 && model.shape.layers() > 1)
            sizing.result->rival = Layout::create(hardware.gpus, {.tp = last.tp, .pp = 2}).value();
    }
    return sizing;
}

} // namespace shardwise
