#pragma once

#include "core/plan/Calibration.h"
#include "core/plan/Pins.h"

namespace shardwise {

inline constexpr Range allowedTokenBudget{.least = 1e3, .most = 1e17};
inline constexpr Range allowedExamples{.least = 1, .most = 1e9};
inline constexpr Range allowedEpochs{.least = 0.01, .most = 1000};
inline constexpr Range allowedPrice{.least = 0.001, .most = 1e9};
inline constexpr Range allowedMfuPercent{.least = 1, .most = 100};

/// The purpose affects only the defaults.
enum class Purpose { PreTraining, FineTuning };

/// Sorts frameworks into the order in which they are tried for a job that names none.
[[nodiscard]] Frameworks inUsualOrder(Frameworks frameworks, Purpose purpose);

/// A whole run.
struct Budget {
    double tokens = 0;
    std::optional<double> price; ///< Per GPU-hour, in any currency.
    Purpose purpose = Purpose::PreTraining;
    std::optional<double> assumedMfu; ///< A share, for checking a textbook's sum beside the estimate.
    std::optional<double> epochs;

    [[nodiscard]] std::optional<double> costOf(Seconds time, int gpus) const
    {
        return price.transform([=](double each) { return each * gpus * time / hour; });
    }
};

/// The user's description of a job. Unset fields get defaults that suit the model and the GPUs.
struct PlanInputs {
    std::optional<int> sequenceLength;
    std::optional<int> globalBatch;
    Technique technique;
    std::optional<Purpose> purpose;
    std::optional<double> tokenBudget;
    std::optional<double> price;
    std::optional<double> assumedMfu; ///< In percent.
    std::optional<double> nodeRam;    ///< In GiB.
    Pins pins;
    bool textbook = false;       ///< If no framework is pinned, price for none instead of choosing one.
    std::optional<int> examples; ///< With `epochs`, in place of `tokenBudget`.
    std::optional<double> epochs;
    std::vector<Calibration> calibrations; ///< At most one for each model and type of GPU.

    /// Inputs that state the job and the budget explicitly.
    [[nodiscard]] static PlanInputs of(const Job& job, const Budget& budget);

    [[nodiscard]] bool leavesFrameworkOpen() const { return !pins.framework && !textbook; }
    /// Follows `purpose` if set. Otherwise adapters, DPO, examples and some frameworks imply fine-tuning.
    [[nodiscard]] bool fineTunes() const;
    [[nodiscard]] Budget budget() const;
    /// An example is no longer than the model's usual sequence, which its positions can limit.
    [[nodiscard]] Budget budgetFor(const ModelShape& shape) const;
    /// The tokens that an example counts for in the budget.
    [[nodiscard]] int tokensPerExample() const;
    /// These inputs with the length and the price of the run from `other`. Neither affects a search.
    [[nodiscard]] PlanInputs withBudgetOf(const PlanInputs& other) const;
    /// Replaces any calibration for the same model and GPU.
    void keep(const Calibration& calibration);

    /// Resolves conflicts after the user's edit from `before`. Choosing adapters switches to fine-tuning and
    /// a framework that supports them. Choosing pre-training switches to training all weights.
    [[nodiscard]] PlanInputs reconciled(const PlanInputs& before, const Frameworks& frameworks) const;

    [[nodiscard]] Job jobFor(const ModelShape& shape, int gpus) const;
    /// The job, corrected by the calibration for this model and GPU if there is one.
    [[nodiscard]] CostModel costsFor(const Model& model, const Hardware& hardware) const;
    /// If the pinned framework has no adapters, pins the usual one for fine-tuning instead.
    void allowAdapters(const Frameworks& frameworks);
    /// These inputs, changed so that `jobFor` returns `job`. Values that equal their default stay unset.
    [[nodiscard]] PlanInputs asking(const Job& job, const ModelShape& shape, int gpus) const;

    bool operator==(const PlanInputs&) const = default;
};

} // namespace shardwise
