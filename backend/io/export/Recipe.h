#pragma once

#include "core/model/Model.h"
#include "text/InputError.h"

#include <QString>

#include <optional>
#include <vector>

namespace shardwise::io {

/// RoPE scaling for longer contexts.
struct RotaryScaling {
    QString kind; ///< As configs name it: "llama3", "yarn", "linear". Empty for none.
    double factor = 1;
    int originalLength = 0;
    double lowFrequency = 1;
    double highFrequency = 4;
    double fastBeta = 32;
    double slowBeta = 1;
    double magnitude = 1;
    double magnitudeOfAll = 0;

    bool operator==(const RotaryScaling&) const = default;
};

struct Rotary {
    double base = 10'000;
    double share = 1; ///< The fraction of each head's dimensions that is rotated.
    RotaryScaling scaling;
};

struct Window {
    int tokens = 0;
    std::vector<int> layers; ///< The layers with a sliding window, ascending.
};

struct Router {
    bool sigmoid = false;
    bool normalised = true; ///< The chosen experts' weights add up to 1.
    bool biased = false;    ///< A per-expert bias balances the load.
    int groups = 1;
    int groupsPerToken = 1;
    double scale = 1;
    double balanceWeight = 0; ///< The coefficient of the load-balancing loss.
    bool balanceAssumed = false;
    bool balanceBySequence = false;
};

/// Architecture features that only a few model families have.
enum class Quirk {
    Alibi,
    ParallelBlocks,
    NormsAfterBlocks,
    ScaledEmbedding,
    ScaledScores,
    CappedLogits,
    LocalRotaryBase,
    OwnDropouts,
    Multipliers,
    LayersWithoutPositions,
    ClampedValues,
    OwnRouter,
    RouterNoise,
    PredictionLayers,
};

/// The hyperparameters of a config other than its sizes. They affect the exported model, but not the
/// estimates.
struct Recipe {
    QString activation = QStringLiteral("silu");
    double normEpsilon = 1e-5;
    bool centredNorms = false; ///< A norm's scale is 1 plus its weights.
    double initialSpread = 0.02;
    double attentionDropout = 0;
    double hiddenDropout = 0;
    Rotary rotary;
    std::optional<Window> window;
    Router router;
    std::vector<Quirk> quirks;
};

/// Read only on export, so a bad value here never blocks planning. A model given as a size gets defaults.
[[nodiscard]] Read<Recipe> recipeOf(const Model& model);

} // namespace shardwise::io
