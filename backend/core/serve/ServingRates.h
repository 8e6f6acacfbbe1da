#pragma once

#include "core/Units.h"

namespace shardwise {

/// The constants of a server's speed. They are the same for every model and GPU, and tests/fit fits them.
struct ServingRates {
    // The shares of the memory's bandwidth that are reached.
    double weightsShare = 0.8;
    double cacheShare = 0.784;
    // The shares of a GPU's sustained rate of matrix products.
    double matrixShare = 0.8;
    double expertShare = 0.614;
    double attentionShare = 0.446;
    double routingBytes = 54.7; ///< Moved for each value of a token, for each expert that it visits.
    Seconds perLayer = 55.6e-6;
    Seconds perExpertLayer = 12.1e-6; ///< On top of `perLayer`.
    Seconds perRequest = 16.1e-6;
    Seconds fastHop = 4.24e-6; ///< For each doubling of the GPUs in an all-reduce.
    Seconds slowHop = 20e-6;
    Seconds leastPromptLayer = 386e-6; ///< A step with a prompt launches its kernels one by one.
    Seconds beforeFirstToken = 38.3e-3;
    double promptsAhead = 0.12;      ///< The share of the other users whose prompts a request waits for.
    double pipelineExponent = 0.379; ///< The running requests form PP^exponent batches.
};

} // namespace shardwise
