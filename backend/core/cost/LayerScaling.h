#pragma once

#include "core/cost/Collectives.h"
#include "core/model/Model.h"

#include <vector>

namespace shardwise {

/// The forward pass of one layer, split over `gpus` by tensor parallelism.
struct LayerTime {
    int gpus = 1;
    Seconds compute = 0;
    Seconds communication = 0; ///< An all-reduce after attention, and one after the MLP.

    [[nodiscard]] Seconds total() const { return compute + communication; }
};

/// One sequence through the first layer on 1, 2, 4 and 8 GPUs.
struct LayerScaling {
    Reach link = Reach::FastGroup;
    int tokens = 0;
    std::vector<LayerTime> times;

    /// Whether `time` is slower than the time on some smaller number of GPUs.
    [[nodiscard]] bool isSlower(const LayerTime& time) const;
    [[nodiscard]] const LayerTime& fastest() const;
};

/// Removes the links that are faster than `link`. It never enlarges the fast group.
[[nodiscard]] Hardware limitedTo(Reach link, Hardware hardware);

[[nodiscard]] LayerScaling scaleLayer(const Model& model, Hardware hardware, Reach link);

/// The kinds of link that this hardware has, the fastest first.
[[nodiscard]] std::vector<Reach> linksOf(const Hardware& hardware);

} // namespace shardwise
