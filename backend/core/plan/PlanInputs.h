#pragma once

#include "core/cluster/Hardware.h"
#include "core/cost/Job.h"
#include "core/model/ModelShape.h"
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

    /// The pinned settings, and for the others those of `rest`.
    [[nodiscard]] LayoutSettings over(LayoutSettings rest) const;
    /// Also pins the least micro-batch and interleaving. Whatever fits also fits with those.
    [[nodiscard]] Pins leanest() const;
    /// Whether ZeRO and recompute set families apart, since the framework has no other axis to rank by.
    [[nodiscard]] bool ranksVariants() const { return framework == Framework::Transformers; }
    /// Also pins TP, PP, CP and EP to a layout's, which leaves its near-twins.
    [[nodiscard]] Pins aroundTwinsOf(const LayoutSettings& settings) const;

    bool operator==(const Pins&) const = default;
};

inline constexpr Range allowedTokenBudget{.least = 1e3, .most = 1e17};
inline constexpr Range allowedPrice{.least = 0.001, .most = 1e9};

/// It sets only the defaults.
enum class Purpose { PreTraining, FineTuning };

/// A whole run.
struct Budget {
    double tokens = 0;
    std::optional<double> price; ///< Of a GPU-hour, in any currency.
    Purpose purpose = Purpose::PreTraining;

    [[nodiscard]] std::optional<double> costOf(Seconds time, int gpus) const
    {
        return price.transform([=](double each) { return each * gpus * time / hour; });
    }
};

/// What a user has said of a job. What is unset takes a default that suits the model and the GPUs.
struct PlanInputs {
    std::optional<int> sequenceLength;
    std::optional<int> globalBatch;
    Technique technique;
    std::optional<Purpose> purpose;
    std::optional<double> tokenBudget;
    std::optional<double> price;
    Pins pins;

    /// With nothing left to a default.
    [[nodiscard]] static PlanInputs of(const Job& job, const Budget& budget);

    /// Unless it is given, adapters and Transformers mean fine-tuning.
    [[nodiscard]] bool fineTunes() const;
    [[nodiscard]] Budget budget() const;

    /// These inputs after a user has changed them from `before`. Pre-training trains all weights, adapters
    /// mean fine-tuning, and fine-tuning moves to Transformers unless the framework can do it.
    [[nodiscard]] PlanInputs reconciled(const PlanInputs& before) const;

    [[nodiscard]] Job jobFor(const ModelShape& shape, int gpus) const;
    /// These inputs, changed to give just this job. Whatever has its default value stays unset.
    [[nodiscard]] PlanInputs asking(const Job& job, const ModelShape& shape, int gpus) const;

    bool operator==(const PlanInputs&) const = default;
};

} // namespace shardwise
