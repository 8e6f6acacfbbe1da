#pragma once

#include "core/model/ModelShape.h"
#include "core/plan/Pins.h"

namespace shardwise {

inline constexpr Range allowedTokenBudget{.least = 1e3, .most = 1e17};
inline constexpr Range allowedPrice{.least = 0.001, .most = 1e9};

/// It sets only the defaults.
enum class Purpose { PreTraining, FineTuning };

/// In the order in which they are tried for a job that names none.
[[nodiscard]] Frameworks inUsualOrder(Frameworks frameworks, Purpose purpose);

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
    std::optional<double> nodeRam; ///< In GiB.
    Pins pins;
    bool textbook = false; ///< Where no framework is pinned: price it for none, and not for the usual one.

    /// With nothing left to a default.
    [[nodiscard]] static PlanInputs of(const Job& job, const Budget& budget);

    [[nodiscard]] bool leavesFrameworkOpen() const { return !pins.framework && !textbook; }
    /// Unless it is given, adapters and some frameworks mean fine-tuning.
    [[nodiscard]] bool fineTunes() const;
    [[nodiscard]] Budget budget() const;

    /// These inputs after a user has changed them from `before`. Pre-training trains all weights, and
    /// adapters mean fine-tuning, in a framework that has them.
    [[nodiscard]] PlanInputs reconciled(const PlanInputs& before, const Frameworks& frameworks) const;

    [[nodiscard]] Job jobFor(const ModelShape& shape, int gpus) const;
    /// If the pinned framework has no adapters, pins the usual one for fine-tuning instead.
    void allowAdapters(const Frameworks& frameworks);
    /// These inputs, changed to give just this job. Whatever has its default value stays unset.
    [[nodiscard]] PlanInputs asking(const Job& job, const ModelShape& shape, int gpus) const;

    bool operator==(const PlanInputs&) const = default;
};

} // namespace shardwise
