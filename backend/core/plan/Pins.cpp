#include "core/plan/Pins.h"

#include "core/cost/FrameworkSpec.h"

namespace shardwise {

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
    return (framework ? (*framework)->space : FrameworkSpec::Space()).usual;
}

bool Pins::ranksVariants() const
{
    return framework && (*framework)->space.onlyReplicates;
}

Pins Pins::of(const LayoutSettings& settings)
{
    Pins pins;
    for (const Setting setting : allSettings)
        pins[setting] = valueOf(settings, setting);
    return pins;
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

} // namespace shardwise
