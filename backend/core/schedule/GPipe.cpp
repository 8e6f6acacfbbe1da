#include "core/schedule/Schedule.h"

namespace shardwise {
namespace {

/// Every forward pass, and then every backward pass.
class GPipe final : public Schedule {
public:
    [[nodiscard]] Kind kind() const override { return Kind::GPipe; }

    [[nodiscard]] std::vector<ChunkPass> order(const Layout& /*layout*/, int /*stage*/,
                                               int microBatches) const override
    {
        return alternate(microBatches, microBatches, [](int n, bool backward) {
            return ChunkPass{.microBatch = n, .backward = backward};
        });
    }
};

} // namespace

const Schedule& gPipe()
{
    static const GPipe schedule;
    return schedule;
}

} // namespace shardwise
