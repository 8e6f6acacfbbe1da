#pragma once

#include "core/Units.h"
#include "core/layout/Layout.h"

#include <vector>

namespace shardwise {

/// One chunk of layers working on one micro-batch.
struct ChunkPass {
    /// Which gradients a backward pass computes: those of its input, of its weights, or both.
    enum class Half { Both, Input, Weights };

    int microBatch = 0;
    int virtualStage = 0;
    bool backward = false;
    Half half = Half::Both;
};

/// A beat is the time of one micro-batch on a stage: forward, backward and sends.
struct Beats {
    Seconds slowestStage = 0;
    Seconds allStages = 0;
};

/// The order in which a pipeline's stages take their passes.
class Schedule {
public:
    enum class Kind { GPipe, OneForwardOneBackward, Interleaved, ZeroBubble };

    Schedule() = default;
    virtual ~Schedule() = default;
    Schedule(const Schedule&) = delete;
    Schedule& operator=(const Schedule&) = delete;

    [[nodiscard]] virtual Kind kind() const = 0;
    [[nodiscard]] virtual std::vector<ChunkPass> order(const Layout& layout, int stage,
                                                       int microBatches) const = 0;
};

/// A schedule that the planner prices, with closed forms for its time and memory.
class PricedSchedule : public Schedule {
public:
    /// The number of micro-batches per round. `order` needs a multiple of it.
    [[nodiscard]] virtual int round(const Layout& layout) const = 0;
    /// The micro-batches whose activations a stage holds at its peak, given enough of them.
    [[nodiscard]] virtual double inFlight(const Layout& layout, int stage) const = 0;
    /// The pipeline bubble with balanced stages, in beats.
    [[nodiscard]] virtual double bubbleBeats(const Layout& layout) const = 0;
    /// From the start of the first pass to the end of the last.
    [[nodiscard]] virtual Seconds span(const Layout& layout, int microBatches, Beats beats) const = 0;
};

[[nodiscard]] const Schedule& gPipe();
[[nodiscard]] const PricedSchedule& oneForwardOneBackward();
[[nodiscard]] const PricedSchedule& interleaved();
[[nodiscard]] const Schedule& zeroBubble();

[[nodiscard]] inline const Schedule& scheduleOf(Schedule::Kind kind)
{
    switch (kind) {
    case Schedule::Kind::GPipe: return gPipe();
    case Schedule::Kind::Interleaved: return interleaved();
    case Schedule::Kind::ZeroBubble: return zeroBubble();
    case Schedule::Kind::OneForwardOneBackward: break;
    }
    return oneForwardOneBackward();
}

[[nodiscard]] inline const PricedSchedule& scheduleOf(const Layout& layout)
{
    return layout.virtualStages() > 1 ? interleaved() : oneForwardOneBackward();
}

/// `warmUp` forward passes, then forward and backward in turn. `nth(n, backward)` builds each pass.
[[nodiscard]] std::vector<ChunkPass> alternate(int count, int warmUp, const auto& nth)
{
    std::vector<ChunkPass> order;
    for (int n = 0; n < count + warmUp; ++n) {
        if (n < count)
            order.push_back(nth(n, false));
        if (n >= warmUp)
            order.push_back(nth(n - warmUp, true));
    }
    return order;
}

} // namespace shardwise
