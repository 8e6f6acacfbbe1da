#include "core/plan/PlanInputs.h"
#include "core/cost/CostModel.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace shardwise {
namespace {

constexpr std::array counts{&Degrees::tp, &Degrees::pp,         &Degrees::cp,
                            &Degrees::ep, &Degrees::microBatch, &Degrees::virtualStages};

/// About 4 million tokens, in a number of sequences that any number of replicas of whole nodes can share.
int usualBatch(int sequenceLength, int gpus)
{
    constexpr int gpusPerSequence = 8;
    const int odd = gpus >> std::countr_zero(static_cast<unsigned>(gpus));
    const double wanted = std::max(Job().tokens() / sequenceLength, 1.0 * gpus / gpusPerSequence);
    return odd << std::max(0L, std::lround(std::log2(wanted / odd)));
}

} // namespace

int valueOf(const Degrees& degrees, Setting setting)
{
    switch (setting) {
    case Setting::Zero: return static_cast<int>(degrees.zero);
    case Setting::Recompute: return static_cast<int>(degrees.recompute);
    case Setting::SequenceParallel: return degrees.sequenceParallel ? 1 : 0;
    default: return degrees.*counts.at(static_cast<int>(setting));
    }
}

Degrees with(Degrees degrees, Setting setting, int value)
{
    switch (setting) {
    case Setting::Zero: degrees.zero = static_cast<ZeroStage>(value); break;
    case Setting::Recompute: degrees.recompute = static_cast<Recompute>(value); break;
    case Setting::SequenceParallel: degrees.sequenceParallel = value == 1; break;
    default: degrees.*counts.at(static_cast<int>(setting)) = value;
    }
    return degrees;
}

Range allowedValues(Setting setting)
{
    switch (setting) {
    case Setting::Zero: return {.most = static_cast<int>(ZeroStage::Weights)};
    case Setting::Recompute: return {.most = static_cast<int>(Recompute::Full)};
    case Setting::SequenceParallel: return {.most = 1};
    case Setting::MicroBatch: return allowedGlobalBatch;
    default: return allowedGpuCount;
    }
}

Degrees usualDegrees(std::optional<Framework> framework)
{
    return {.zero = framework == Framework::Torchtitan ? ZeroStage::Weights : ZeroStage::Optimizer,
            .sequenceParallel = framework != Framework::DeepSpeed};
}

Degrees Pins::over(Degrees rest) const
{
    for (const Setting setting : allSettings)
        rest = with(rest, setting, (*this)[setting].value_or(valueOf(rest, setting)));
    return rest;
}

Pins Pins::leanest() const
{
    Pins pins = *this;
    for (const Setting setting : {Setting::MicroBatch, Setting::VirtualStages})
        pins[setting] = pins[setting].value_or(1);
    return pins;
}

Pins Pins::aroundTwinsOf(const Degrees& degrees) const
{
    Pins pins = *this;
    for (const Setting setting : {Setting::Tp, Setting::Pp, Setting::Cp, Setting::Ep})
        pins[setting] = valueOf(degrees, setting);
    return pins;
}

Job PlanInputs::jobFor(const ModelShape& shape, int gpus) const
{
    const int length = sequenceLength.value_or(usualSequenceLength(shape));
    return {.sequenceLength = length,
            .globalBatch = globalBatch.value_or(usualBatch(length, gpus)),
            .attention = attention,
            .gradients = gradients,
            .framework = pins.framework};
}

PlanInputs PlanInputs::asking(const Job& job, const ModelShape& shape, int gpus) const
{
    PlanInputs inputs{.attention = job.attention,
                      .gradients = job.gradients,
                      .tokenBudget = tokenBudget,
                      .pins = {.values = pins.values, .framework = job.framework}};
    if (inputs.jobFor(shape, gpus).sequenceLength != job.sequenceLength)
        inputs.sequenceLength = job.sequenceLength;
    if (inputs.jobFor(shape, gpus).globalBatch != job.globalBatch)
        inputs.globalBatch = job.globalBatch;
    return inputs;
}

} // namespace shardwise
