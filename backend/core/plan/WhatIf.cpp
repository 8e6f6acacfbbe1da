#include "core/plan/WhatIf.h"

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

bool anyFits(const CostModel& costs, Pins pins, const Watcher& watcher)
{
    // Whatever fits also fits with these, which spares the search most of its work.
    const auto lean = [&pins](Setting setting, int value) { pins[setting] = pins[setting].value_or(value); };
    lean(Setting::MicroBatch, 1);
    lean(Setting::VirtualStages, 1);
    return search(costs, pins, 1, watcher).fitting > 0;
}

/// Counts that layouts and batches divide: 1, 3, 5 or 7 times a power of two, in whole nodes above one node.
std::optional<int> moreGpus(const CostModel& costs, const Pins& pins, const Watcher& watcher)
{
    constexpr int largestOddFactor = 7;
    const Hardware& hardware = costs.hardware();
    const int node = hardware.interconnect.gpusPerNode;
    const Bytes state = wholeModelState(costs.model().parameters).total();
    for (int gpus = hardware.gpus + 1; gpus <= mostGpus; ++gpus) {
        const int units = gpus <= node ? gpus : gpus / node;
        const bool round = (gpus <= node || gpus % node == 0)
                           && units >> std::countr_zero(static_cast<unsigned>(units)) <= largestOddFactor;
        if (round && gpus * costs.capacity() > state && anyFits(onGpus(costs, gpus), pins, watcher))
            return gpus;
    }
    return std::nullopt;
}

std::optional<int> shorterSequence(const CostModel& costs, const Pins& pins, const Watcher& watcher)
{
    constexpr int shortestUseful = 128;
    Job job = costs.job();
    for (job.sequenceLength = static_cast<int>(std::bit_floor<unsigned>(job.sequenceLength - 1));
         job.sequenceLength >= shortestUseful; job.sequenceLength /= 2) {
        if (anyFits({costs.model(), costs.hardware(), job}, pins, watcher))
            return job.sequenceLength;
    }
    return std::nullopt;
}

} // namespace

Remedies remediesFor(const CostModel& costs, const Pins& pins, const Watcher& watcher)
{
    Remedies remedies{.gpus = moreGpus(costs, pins, watcher),
                      .sequenceLength = shorterSequence(costs, pins, watcher),
                      .anyFramework = pins.framework && anyFits(costs, {.values = pins.values}, watcher)};
    for (const Setting setting : allSettings) {
        Pins freed = pins;
        if (std::exchange(freed[setting], std::nullopt) && anyFits(costs, freed, watcher))
            remedies.unpinning.push_back(setting);
    }
    remedies.unpinningAll =
        remedies.unpinning.empty() && anyFits(costs, {.framework = pins.framework}, watcher);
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
        const Ranking ranking = search(scaled, pins, 1, watcher);
        ScalingPoint& point = points.emplace_back(ScalingPoint{.gpus = gpus});
        if (!ranking.fastest.empty()) {
            point.best = ranking.fastest.front();
            point.tokensPerSecond = scaled.tokensPerSecond(*point.best);
        }
    }
    return points;
}

} // namespace shardwise
