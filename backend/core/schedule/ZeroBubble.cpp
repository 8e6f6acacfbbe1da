#include "core/schedule/Schedule.h"

#include <algorithm>

namespace shardwise {
namespace {

/// ZB-H1 (Qi et al.): 1F1B with each backward pass split into input and weight gradients. No other stage
/// waits for the weight gradients, so stage s delays them by s micro-batches and computes the last ones while
/// the pipeline drains.
class ZeroBubble final : public Schedule {
public:
    [[nodiscard]] Kind kind() const override { return Kind::ZeroBubble; }

    [[nodiscard]] std::vector<ChunkPass> order(const Layout& layout, int stage,
                                               int microBatches) const override
    {
        const auto half = [](int microBatch, ChunkPass::Half which) {
            return ChunkPass{.microBatch = microBatch, .backward = true, .half = which};
        };
        std::vector<ChunkPass> passes;
        for (const ChunkPass& pass : oneForwardOneBackward().order(layout, stage, microBatches)) {
            passes.push_back(pass.backward ? half(pass.microBatch, ChunkPass::Half::Input) : pass);
            if (pass.backward && pass.microBatch >= stage)
                passes.push_back(half(pass.microBatch - stage, ChunkPass::Half::Weights));
        }
        for (int left = std::max(0, microBatches - stage); left < microBatches; ++left)
            passes.push_back(half(left, ChunkPass::Half::Weights));
        return passes;
    }
};

} // namespace

const Schedule& zeroBubble()
{
    static const ZeroBubble schedule;
    return schedule;
}

} // namespace shardwise
