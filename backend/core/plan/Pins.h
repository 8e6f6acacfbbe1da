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

/// What stands for the settings that a user leaves out. The framework objects to none of them.
[[nodiscard]] LayoutSettings usualSettings(std::optional<Framework> framework);

/// What a search has to keep to.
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

    /// The pinned settings, and for the others those of `rest`.
    [[nodiscard]] LayoutSettings over(LayoutSettings rest) const;
    /// Also pins the least micro-batch and interleaving. Whatever fits also fits with those.
    [[nodiscard]] Pins leanest() const;
    /// Whether ZeRO and recompute set families apart, since the framework has no other axis to rank by.
    [[nodiscard]] bool ranksVariants() const;
    /// Also pins TP, PP, CP and EP to a layout's, which leaves its near-twins.
    [[nodiscard]] Pins aroundTwinsOf(const LayoutSettings& settings) const;

    bool operator==(const Pins&) const = default;
};

} // namespace shardwise
