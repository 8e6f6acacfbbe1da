#pragma once

#include "core/cluster/Hardware.h"
#include "core/cost/Job.h"
#include "core/plan/LayoutFault.h"

#include <array>

namespace shardwise {

/// The members of `LayoutSettings`, for code that treats them all alike. Each value is a whole number.
enum class Setting { Tp, Pp, Cp, Ep, MicroBatch, VirtualStages, Zero, Recompute, SequenceParallel };

inline constexpr std::array allSettings{Setting::Tp,   Setting::Pp,         Setting::Cp,
                                        Setting::Ep,   Setting::MicroBatch, Setting::VirtualStages,
                                        Setting::Zero, Setting::Recompute,  Setting::SequenceParallel};

[[nodiscard]] int valueOf(const LayoutSettings& settings, Setting setting);
[[nodiscard]] LayoutSettings with(LayoutSettings settings, Setting setting, int value);
[[nodiscard]] Range allowedValues(Setting setting);

/// Defaults for the settings that a user leaves out. The framework accepts all of them.
[[nodiscard]] LayoutSettings usualSettings(std::optional<Framework> framework);

/// The settings that the user has fixed for a search.
struct Pins {
    std::array<std::optional<int>, allSettings.size()> values;
    std::optional<Framework> framework;

    [[nodiscard]] std::optional<int>& operator[](Setting setting)
    {
        return values.at(static_cast<int>(setting));
    }
    [[nodiscard]] std::optional<int> operator[](Setting setting) const
    {
        return values.at(static_cast<int>(setting));
    }

    /// With every setting pinned.
    [[nodiscard]] static Pins of(const LayoutSettings& settings);

    /// `rest`, overridden by the pinned settings.
    [[nodiscard]] LayoutSettings over(LayoutSettings rest) const;
    /// Also pins an unpinned micro-batch size and interleaving to 1. If any layout fits, one of these does.
    [[nodiscard]] Pins leanest() const;
    /// Whether ZeRO and recompute define the families, because the framework has only DP.
    [[nodiscard]] bool ranksVariants() const;
    /// Also pins the settings that define the family of `settings`, so that only its twins remain.
    [[nodiscard]] Pins aroundTwinsOf(const LayoutSettings& settings) const;

    bool operator==(const Pins&) const = default;
};

} // namespace shardwise
