#include "core/plan/PlanInputs.h"
#include "core/cost/CostModel.h"
#include "core/cost/Habits.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace shardwise {
namespace {

constexpr int fineTuningSequence = 2048;
constexpr double fineTuningStep = 131'072; ///< Tokens.

/// About so many tokens, in a number of sequences that any number of replicas of whole nodes can share.
int usualBatch(double tokens, int sequenceLength, int gpus, int gpusPerSequence)
{
    const int odd = gpus >> std::countr_zero(static_cast<unsigned>(gpus));
    const double wanted = std::max(tokens / sequenceLength, 1.0 * gpus / gpusPerSequence);
    return odd << std::max(0L, std::lround(std::log2(wanted / odd)));
}

} // namespace

int valueOf(const LayoutSettings& settings, Setting setting)
{
    switch (setting) {
    case Setting::Tp: return settings.tp;
    case Setting::Pp: return settings.pp;
    case Setting::Cp: return settings.cp;
    case Setting::Ep: return settings.ep;
    case Setting::MicroBatch: return settings.microBatch;
    case Setting::VirtualStages: return settings.virtualStages;
    case Setting::Zero: return static_cast<int>(settings.zero);
    case Setting::Recompute: return static_cast<int>(settings.recompute);
    case Setting::SequenceParallel: break;
    }
    return settings.sequenceParallel ? 1 : 0;
}

LayoutSettings with(LayoutSettings settings, Setting setting, int value)
{
    switch (setting) {
    case Setting::Tp: settings.tp = value; break;
    case Setting::Pp: settings.pp = value; break;
    case Setting::Cp: settings.cp = value; break;
    case Setting::Ep: settings.ep = value; break;
    case Setting::MicroBatch: settings.microBatch = value; break;
    case Setting::VirtualStages: settings.virtualStages = value; break;
    case Setting::Zero: settings.zero = static_cast<ZeroStage>(value); break;
    case Setting::Recompute: settings.recompute = static_cast<Recompute>(value); break;
    case Setting::SequenceParallel: settings.sequenceParallel = value == 1; break;
    }
    return settings;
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

LayoutSettings usualSettings(std::optional<Framework> framework)
{
    return {.zero = framework == Framework::Torchtitan || framework == Framework::Transformers
                        ? ZeroStage::Weights
                        : ZeroStage::Optimizer,
            .sequenceParallel = framework != Framework::DeepSpeed};
}

LayoutSettings Pins::over(LayoutSettings rest) const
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

Pins Pins::aroundTwinsOf(const LayoutSettings& settings) const
{
    Pins pins = *this;
    for (const Setting setting : {Setting::Tp, Setting::Pp, Setting::Cp, Setting::Ep})
        pins[setting] = valueOf(settings, setting);
    if (ranksVariants()) {
        for (const Setting setting : {Setting::Zero, Setting::Recompute})
            pins[setting] = valueOf(settings, setting);
    }
    return pins;
}

PlanInputs PlanInputs::of(const Job& job, const Budget& budget)
{
    PlanInputs inputs{.sequenceLength = job.sequenceLength,
                      .globalBatch = job.globalBatch,
                      .technique = job.technique,
                      .tokenBudget = budget.tokens,
                      .price = budget.price,
                      .pins = {.framework = job.framework}};
    inputs.technique.loss = lossOf(job);
    inputs.purpose = budget.purpose;
    return inputs;
}

bool PlanInputs::fineTunes() const
{
    return purpose ? *purpose == Purpose::FineTuning
                   : technique.adapts() || pins.framework == Framework::Transformers;
}

Budget PlanInputs::budget() const
{
    return {.tokens = tokenBudget.value_or(fineTunes() ? 100e6 : 1e12),
            .price = price,
            .purpose = fineTunes() ? Purpose::FineTuning : Purpose::PreTraining};
}

PlanInputs PlanInputs::reconciled(const PlanInputs& before) const
{
    PlanInputs inputs = *this;
    std::optional<Framework>& framework = inputs.pins.framework;
    if (technique.adapts() && !before.technique.adapts()) {
        inputs.purpose = Purpose::FineTuning;
        if (framework != Framework::DeepSpeed)
            framework = Framework::Transformers;
    } else if (fineTunes() && !before.fineTunes()) {
        framework = framework.value_or(Framework::Transformers);
    } else if (purpose == Purpose::PreTraining && before.fineTunes()) {
        inputs.technique.method = Method::Full;
        if (framework == Framework::Transformers)
            framework.reset();
    }
    return inputs;
}

Job PlanInputs::jobFor(const ModelShape& shape, int gpus) const
{
    const int usualLength = usualSequenceLength(shape);
    const int length =
        sequenceLength.value_or(fineTunes() ? std::min(usualLength, fineTuningSequence) : usualLength);
    // Fine-tuning seldom splits a sequence between GPUs.
    const int batch = fineTunes() ? usualBatch(fineTuningStep, length, gpus, 1)
                                  : usualBatch(Job().tokens(), length, gpus, 8);
    return {.sequenceLength = length,
            .globalBatch = globalBatch.value_or(batch),
            .technique = technique,
            .framework = pins.framework};
}

PlanInputs PlanInputs::asking(const Job& job, const ModelShape& shape, int gpus) const
{
    PlanInputs inputs{.technique = job.technique,
                      .tokenBudget = tokenBudget,
                      .price = price,
                      .pins = {.values = pins.values, .framework = job.framework}};
    if (inputs.jobFor(shape, gpus).sequenceLength != job.sequenceLength)
        inputs.sequenceLength = job.sequenceLength;
    if (inputs.jobFor(shape, gpus).globalBatch != job.globalBatch)
        inputs.globalBatch = job.globalBatch;
    return inputs;
}

} // namespace shardwise
