#pragma once

#include "core/decide/FitCheck.h"

#include <optional>
#include <vector>

namespace shardwise {

inline constexpr Range allowedBackwardSeconds{.least = 0.001, .most = 1e6};

enum class Basis {
    Weights, ///< Against the card's label in decimal GB, as tutorials do. It is a lower bound.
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
    BytesPerSecond bandwidth = 0; ///< Of all the GPUs that hold one stage between them and share links.
    bool bandwidthAssumed = false;
    Seconds roughBound = 0; ///< Moving the whole model twice.
    Seconds estimate = 0;   ///< Moving what those GPUs hold round a ring.
    Seconds backward = 0;
    bool backwardGiven = false;

    [[nodiscard]] bool hidden() const { return estimate < backward; }
    [[nodiscard]] Seconds exposed() const { return hidden() ? 0 : estimate - backward; }
};

struct SizedLayout {
    Layout layout;
    Bytes perGpu = 0;
    Bytes perGpuInTraining = 0;
    Bytes besideWeights = 0; ///< What the weights leave of the fullest GPU. It may be negative.
    FitCheck fitCheck;
    GradientSync sync;
    std::optional<Layout> rival; ///< For TP with two replicas: the same two groups as pipeline stages.
};

struct Sizing {
    Basis basis = Basis::Weights;
    std::vector<SizingCheck> checks; ///< The steps that were taken, in order.
    std::optional<SizedLayout> result;
};

[[nodiscard]] SizingCheck checkSize(const Model& model, const Hardware& hardware, Basis basis, int tp,
                                    int pp);

/// On either basis, training a sized layout takes ZeRO-1 over its replicas.
[[nodiscard]] FitCheck tryInTraining(const Model& model, const Hardware& hardware, const Layout& layout);

/// From 0. Nothing for a step that is skipped.
[[nodiscard]] std::optional<bool> answerOfStep(const Sizing& sizing, int step);

/// What doubling TP past the fast group would cost.
struct SlowTp {
    int tp = 0;
    double linkRatio = 0; ///< How many times slower the links are.
    double stepRatio = 0; ///< How many times longer a whole step takes.
};

/// Nothing unless that TP still lies inside a node.
[[nodiscard]] std::optional<SlowTp> costOfSlowTp(const Model& model, const Hardware& hardware);

/// The four sizing steps of docs/rules.md. Without `backward`, the cost model provides it.
[[nodiscard]] Sizing sizeModel(const Model& model, const Hardware& hardware, Basis basis,
                               std::optional<Seconds> backward = {});

} // namespace shardwise
