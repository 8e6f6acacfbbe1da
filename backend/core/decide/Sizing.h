#pragma once

#include "core/decide/FitCheck.h"

#include <optional>
#include <vector>

namespace shardwise {

inline constexpr Range allowedBackwardSeconds{.least = 0.001, .most = 1e6};

enum class Basis {
    Weights, ///< The weights, against the card's nominal size in decimal GB, as tutorials do. A lower bound.
    Training ///< The ZeRO-1 state, against the usable memory.
};

/// One of the first three steps: what a GPU needs at these degrees.
struct SizingCheck {
    int tp = 1;
    int pp = 1;
    Bytes need = 0;
    Bytes limit = 0;

    [[nodiscard]] bool answer() const { return need <= limit; }
};

/// The fourth step: whether the gradient all-reduce hides behind the backward pass.
struct GradientSync {
    BytesPerSecond bandwidth = 0; ///< Combined, for the GPUs of one stage that share links.
    bool bandwidthAssumed = false;
    Seconds roughBound = 0; ///< Twice the model's gradient bytes / bandwidth.
    Seconds estimate = 0;   ///< A ring all-reduce of one stage's gradients.
    Seconds backward = 0;
    bool backwardGiven = false;

    [[nodiscard]] bool hidden() const { return estimate < backward; }
    [[nodiscard]] Seconds exposed() const { return hidden() ? 0 : estimate - backward; }
};

struct SizedLayout {
    Layout layout;
    Bytes perGpu = 0;
    Bytes perGpuInTraining = 0;
    Bytes besideWeights = 0; ///< Memory left on the fullest GPU after the weights. May be negative.
    FitCheck fitCheck;
    GradientSync sync;
    std::optional<Layout> rival; ///< For TP with DP = 2: the alternative with PP = 2 instead.
};

struct Sizing {
    Basis basis = Basis::Weights;
    std::vector<SizingCheck> checks; ///< The steps that were taken, in order.
    std::optional<SizedLayout> result;
};

[[nodiscard]] SizingCheck checkSize(const Model& model, const Hardware& hardware, Basis basis, int tp,
                                    int pp);

/// Checks a sized layout with the cost model. On either basis, its replicas use ZeRO-1.
[[nodiscard]] FitCheck tryInTraining(const Model& model, const Hardware& hardware, const Layout& layout);

/// `step` counts from 0. Empty for a skipped step.
[[nodiscard]] std::optional<bool> answerOfStep(const Sizing& sizing, int step);

/// What doubling TP past the fast group would cost.
struct SlowTp {
    int tp = 0;
    double linkRatio = 0; ///< How many times slower the links are.
    double stepRatio = 0; ///< How many times longer a whole step takes.
};

/// Empty unless the doubled TP group leaves the fast group but stays inside a node.
[[nodiscard]] std::optional<SlowTp> costOfSlowTp(const Model& model, const Hardware& hardware);

/// The four sizing steps of docs/rules.md. `backward` defaults to the cost model's backward pass time.
[[nodiscard]] Sizing sizeModel(const Model& model, const Hardware& hardware, Basis basis,
                               std::optional<Seconds> backward = {});

} // namespace shardwise
