#include "core/schedule/Schedule.h"

namespace shardwise {
namespace {

/// A stage goes forward until its first micro-batch has come back, and then takes turns.
///
///     stage 1   F1 F2 F3 .. .. B1 F4 B2
///     stage 2   .. F1 F2 .. B1 F3 B2 F4
///     stage 3   .. .. F1 B1 F2 B2 F3 B3
class OneForwardOneBackward final : public PricedSchedule {
public:
    [[nodiscard]] Kind kind() const override { return Kind::OneForwardOneBackward; }
    [[nodiscard]] int round(const Layout& /*layout*/) const override { return 1; }

    [[nodiscard]] std::vector<ChunkPass> order(const Layout& layout, int stage,
                                               int microBatches) const override
    {
        return alternate(microBatches, layout.pp() - 1 - stage, [](int n, bool backward) {
            return ChunkPass{.microBatch = n, .backward = backward};
        });
    }

    [[nodiscard]] double inFlight(const Layout& layout, int stage) const override
    {
        return layout.pp() - stage;
    }
    [[nodiscard]] double bubbleBeats(const Layout& layout) const override { return layout.pp() - 1; }

    /// The slowest stage paces every micro-batch. Filling and draining add each other stage's time once.
    [[nodiscard]] Seconds span(const Layout& /*layout*/, int microBatches, Beats beats) const override
    {
        return (microBatches * beats.slowestStage) + (beats.allStages - beats.slowestStage);
    }
};

} // namespace

const PricedSchedule& oneForwardOneBackward()
{
    static const OneForwardOneBackward schedule;
    return schedule;
}

} // namespace shardwise
