#include "core/plan/Calibration.h"

#include "core/cost/FrameworkProfile.h"

#include <cmath>

namespace shardwise {

std::string calibrationKey(const Model& model)
{
    return model.name.empty() ? std::to_string(std::llround(model.parameters)) : model.name;
}

Bytes reportedPeak(const CostModel& costs, const Estimate& estimate)
{
    return profileOf(costs.job().framework).reportsReserved ? estimate.reserved : estimate.memory.allocated();
}

std::expected<Calibration, Implausible> calibrate(const CostModel& costs, const Layout& layout,
                                                  const Measurement& measured)
{
    const Estimate plain = costs.uncorrected().estimate(layout);
    Calibration calibration{.model = calibrationKey(costs.model()),
                            .gpu = costs.hardware().gpu.name,
                            .gpus = layout.gpus(),
                            .measured = measured};
    Correction& correction = calibration.correction;
    correction.time = measured.step.value_or(plain.time()) / plain.time();
    if (!allowedTimeCorrection.contains(correction.time))
        return std::unexpected(Implausible::Step);
    if (!measured.peak)
        return calibration;

    const Bytes state = plain.memory.state.total();
    const Bytes allocated = *measured.peak * plain.memory.allocated() / reportedPeak(costs, plain);
    if (*measured.peak > costs.hardware().gpu.visibleMemory)
        return std::unexpected(Implausible::PeakAboveGpu);
    if (allocated < state)
        return std::unexpected(Implausible::PeakBelowState);
    correction.extra = std::max(0.0, allocated - plain.memory.allocated());
    correction.working = std::min(1.0, (allocated - state) / (plain.memory.allocated() - state));
    return calibration;
}

} // namespace shardwise
