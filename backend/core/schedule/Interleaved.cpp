#include "core/schedule/Schedule.h"

#include <algorithm>

namespace shardwise {
namespace {

/// 1F1B over several chunks a stage. Micro-batches go in rounds of PP, and each round visits a stage's chunks
/// in turn.
class Interleaved final : public PricedSchedule {
public:
    [[nodiscard]] Kind kind() const override { return Kind::Interleaved; }
    [[nodiscard]] int round(const Layout& layout) const override { return layout.pp(); }

    [[nodiscard]] std::vector<ChunkPass> order(const Layout& layout, int stage,
                                               int microBatches) const override
    {
        return alternate(
            microBatches * layout.virtualStages(), warmUp(layout, stage), [&](int n, bool backward) {
                const int turn = n % layout.chunks() / layout.pp();
                return ChunkPass{.microBatch = (n / layout.chunks() * layout.pp()) + (n % layout.pp()),
                                 .virtualStage = backward ? layout.virtualStages() - 1 - turn : turn,
                                 .backward = backward};
            });
    }

    [[nodiscard]] double inFlight(const Layout& layout, int stage) const override
    {
        return (warmUp(layout, stage) + 1.0) / layout.virtualStages();
    }

    [[nodiscard]] double bubbleBeats(const Layout& layout) const override
    {
        return (layout.pp() - 1.0) / layout.virtualStages();
    }

    /// Filling and draining cost one chunk per other stage, unless there are too few micro-batches to fill
    /// the pipeline.
    [[nodiscard]] Seconds span(const Layout& layout, int microBatches, Beats beats) const override
    {
        const Seconds beat = beats.slowestStage;
        const Seconds paced = (microBatches * beat) + ((beats.allStages - beat) / layout.virtualStages());
        const Seconds neverFull = beats.allStages + ((microBatches - 1) * beat / layout.virtualStages());
        return std::max(paced, neverFull);
    }

private:
    /// The chunks that a stage takes forward before its first backward pass.
    static int warmUp(const Layout& layout, int stage)
    {
        return (2 * (layout.pp() - 1 - stage)) + layout.chunks() - layout.pp();
    }
};

} // namespace

const PricedSchedule& interleaved()
{
    static const Interleaved schedule;
    return schedule;
}

} // namespace shardwise
