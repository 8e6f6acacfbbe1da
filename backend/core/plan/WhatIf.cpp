#include "core/plan/WhatIf.h"

#include "core/plan/LayoutSpace.h"
#include "core/plan/Validity.h"

#include <bit>
#include <utility>

namespace shardwise {
namespace {

CostModel onGpus(const CostModel& costs, int gpus)
{
    Hardware hardware = costs.hardware();
    hardware.gpus = gpus;
    return {costs.model(), hardware, costs.job()};
}

/// What a user would ask next.
struct Request {
    const Model& model;
    Hardware hardware;
    PlanInputs inputs;

    [[nodiscard]] CostModel costs() const
    {
        return {model, hardware, inputs.jobFor(model.shape, hardware.gpus)};
    }

    [[nodiscard]] bool anyFits(const Watcher& watcher) const
    {
        return search(costs(), inputs.pins.leanest(), 1, watcher).fitting > 0;
    }

    [[nodiscard]] bool anyFitsWith(const Pins& pins, const Watcher& watcher) const
    {
        Request repinned = *this;
        repinned.inputs.pins = pins;
        return repinned.anyFits(watcher);
    }
};

/// Counts that layouts and batches divide: 1, 3, 5 or 7 times a power of two, in whole nodes above one node.
std::optional<int> moreGpus(Request request, const Watcher& watcher)
{
    constexpr int largestOddFactor = 7;
    const int node = request.hardware.interconnect.gpusPerNode;
    const double tooFew = wholeModelState(request.model.parameters).total() / request.costs().capacity();
    for (int& gpus = ++request.hardware.gpus; gpus <= mostGpus; ++gpus) {
        const int units = gpus <= node ? gpus : gpus / node;
        const bool round = (gpus <= node || gpus % node == 0)
                           && units >> std::countr_zero(static_cast<unsigned>(units)) <= largestOddFactor;
        if (round && gpus > tooFew && request.anyFits(watcher))
            return gpus;
    }
    return std::nullopt;
}

std::optional<int> shorterSequence(Request request, const Watcher& watcher)
{
    constexpr int shortestUseful = 128;
    const int given = request.costs().job().sequenceLength;
    for (auto length = static_cast<int>(std::bit_floor<unsigned>(given - 1)); length >= shortestUseful;
         length /= 2) {
        request.inputs.sequenceLength = length;
        if (request.anyFits(watcher))
            return length;
    }
    return std::nullopt;
}

} // namespace

Remedies remediesFor(const Model& model, const Hardware& hardware, const PlanInputs& inputs,
                     const Watcher& watcher)
{
    const Request request{.model = model, .hardware = hardware, .inputs = inputs};
    const Pins& pins = inputs.pins;
    Remedies remedies{.gpus = moreGpus(request, watcher),
                      .sequenceLength = shorterSequence(request, watcher),
                      .anyFramework =
                          pins.framework && request.anyFitsWith({.values = pins.values}, watcher)};
    for (const Framework other : allFrameworks) {
        if (pins.framework && pins.framework != other && !objectionOf(other, model)
            && request.anyFitsWith({.values = pins.values, .framework = other}, watcher))
            remedies.frameworks.push_back(other);
    }
    for (const Setting setting : allSettings) {
        Pins freed = pins;
        if (std::exchange(freed[setting], std::nullopt) && request.anyFitsWith(freed, watcher))
            remedies.unpinning.push_back(setting);
    }
    remedies.unpinningAll =
        remedies.unpinning.empty() && request.anyFitsWith({.framework = pins.framework}, watcher);
    return remedies;
}

std::vector<ScalingPoint> scaleOut(const CostModel& costs, const Pins& pins, const Watcher& watcher)
{
    constexpr int halvings = 3;
    const int given = costs.hardware().gpus;
    const int fewest = given >> std::min(halvings, std::countr_zero(static_cast<unsigned>(given)));
    std::vector<ScalingPoint> points;
    for (int gpus = fewest; gpus <= std::min(4 * given, mostGpus); gpus *= 2) {
        const CostModel scaled = onGpus(costs, gpus);
        if (LayoutSpace(scaled, pins).isTooLarge())
            break;
        const Ranking ranking = search(scaled, pins, 1, watcher);
        ScalingPoint& point = points.emplace_back(ScalingPoint{.gpus = gpus});
        if (ranking.recommended) {
            point.best = ranking.recommended;
            point.tokensPerSecond = scaled.tokensPerSecond(*point.best);
        }
    }
    return points;
}

} // namespace shardwise
