#pragma once

#include "core/cluster/Hardware.h"
#include "core/cost/Blocks.h"
#include "core/cost/Execution.h"
#include "core/cost/Terms.h"

#include <span>

namespace shardwise {

/// One GPU's time on one pass of one micro-batch. Traffic counts only where it is exposed.
struct PassTime {
    Seconds matrices = 0;
    Seconds attention = 0;
    Seconds streaming = 0; ///< Memory-bound kernels.
    Seconds launches = 0;
    Seconds tensorParallel = 0;
    Seconds contextParallel = 0;
    Seconds expertParallel = 0;

    [[nodiscard]] Seconds compute() const { return matrices + attention + streaming + launches; }
    [[nodiscard]] Seconds total() const
    {
        return compute() + tensorParallel + contextParallel + expertParallel;
    }

    void add(const PassTime& other, double times = 1);
};

struct BlockTime {
    PassTime forward;
    PassTime backward; ///< Includes recompute.
};

[[nodiscard]] BlockTime timeOfLayer(const LayerTotals& layer, const Hardware& hardware, const Job& job,
                                    const Layout& layout);

/// `layers` is `shape.totalsOfKinds()`.
[[nodiscard]] Blocks<BlockTime> timeOfBlocks(const ModelShape& shape, std::span<const LayerTotals> layers,
                                             const Hardware& hardware, const Execution& job,
                                             const Layout& layout);

/// The rates and per-collective times behind `timeOfBlocks`. The caller fills in the counts.
[[nodiscard]] Terms termsOfBlocks(std::span<const LayerTotals> layers, const Hardware& hardware,
                                  const Execution& job, const Layout& layout);

/// The bandwidth that memory-bound kernels reach.
[[nodiscard]] BytesPerSecond streamingRateOf(const GpuType& gpu);

/// The exposed time of `traffic` overlapped with `cover` of compute. One of its `pieces` is never hidden.
[[nodiscard]] Seconds exposedTime(Seconds traffic, Seconds cover, int pieces, const KernelRates& rates);

} // namespace shardwise
