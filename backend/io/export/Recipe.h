#pragma once

#include "core/model/Model.h"
#include "text/InputError.h"

#include <QString>

#include <optional>
#include <vector>

namespace shardwise::io {

/// How rotary positions are stretched over longer sequences.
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
    double share = 1; ///< Of a head.
    RotaryScaling scaling;
};

struct Window {
    int tokens = 0;
    std::vector<int> layers; ///< Those that have it, ascending.
};

struct Router {
    bool sigmoid = false;
    bool normalised = true; ///< The chosen experts' weights add up to 1.
    bool biased = false;    ///< A bias on each expert evens out the load.
    int groups = 1;
    int groupsPerToken = 1;
    double scale = 1;
    double balanceWeight = 0; ///< Of the loss that evens out the load.
    bool balanceAssumed = false;
    bool balanceBySequence = false;
};

/// What only a few families do.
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

/// What a config says beyond the sizes. None of it changes an estimate, and all of it changes what is
/// trained.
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

/// Read only for an export, so that a bad value here keeps nobody from planning. A size gets the defaults.
[[nodiscard]] Read<Recipe> recipeOf(const Model& model);

} // namespace shardwise::io
