#pragma once

#include "core/cluster/NodeTopology.h"
#include "core/decide/Sizing.h"

#include <variant>

namespace shardwise {

/// In the order of `Exercise`'s alternatives.
enum class Skill { FindGroups, LargestTp, MemoryPerGpu, CrossSocket, SizeJob };
inline constexpr int skillCount = 5;

/// Where an exercise has options, `answer` is the index of the right one.
namespace exercise {

struct FindGroups {
    NodeTopology node;
    std::vector<std::vector<GpuSet>> options;
    int answer = 0;
};
struct LargestTp {
    NodeTopology node;
    GpuSet mesh;
    int answer = 0;
};
struct MemoryPerGpu {
    double parameters = 0;
    LayoutSettings settings;
    Basis basis = Basis::Weights; ///< Training is without ZeRO here.
    Bytes bytesEach = 0;
    Bytes answer = 0;
};
struct CrossSocket {
    NodeTopology node;
    std::vector<std::pair<int, int>> options;
    int answer = 0;
};
struct SizeJob {
    double parameters = 0;
    Hardware hardware;
    Sizing sizing;
    std::vector<Layout> options;
    int answer = 0;
};

} // namespace exercise

using Exercise = std::variant<exercise::FindGroups, exercise::LargestTp, exercise::MemoryPerGpu,
                              exercise::CrossSocket, exercise::SizeJob>;

/// Two for each skill. A seed gives the same ones on every platform.
[[nodiscard]] std::vector<Exercise> exercisesOf(int seed);

/// Null for an exercise without a link matrix.
[[nodiscard]] const NodeTopology* nodeOf(const Exercise& exercise);

} // namespace shardwise
