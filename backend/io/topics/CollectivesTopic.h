#pragma once

#include "core/simulate/CollectiveRun.h"
#include "io/topics/Topic.h"

namespace shardwise::io {

struct CollectiveSettings {
    int kind = 3; ///< An index into `collectiveWords`; 3 is all-reduce.
    int gpus = 4;
    bool byRound = true;

    [[nodiscard]] sim::Action action() const;
    [[nodiscard]] sim::CollectiveRun run(int seed) const;
    bool operator==(const CollectiveSettings&) const = default;
};

[[nodiscard]] Experiment collectivesTopic(const CollectiveSettings& settings = {});

} // namespace shardwise::io
