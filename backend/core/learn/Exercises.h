#pragma once

#include "core/cluster/NodeTopology.h"
#include "core/decide/Sizing.h"
#include "core/learn/Calculation.h"

#include <variant>

namespace shardwise {

/// What a self-check is about: one lesson, topology with sizing, or one exercise from each.
enum class Subject {
    Mixed,
    Memory,
    Activations,
    Collectives,
    Overlap,
    Zero,
    Layer,
    Pipeline,
    Context,
    Experts,
    Adapters,
    Serving,
    Topology
};
inline constexpr int subjectCount = 13;

/// The first five are those of topology and sizing. The rest are in the order of the subjects.
enum class Skill {
    FindGroups,
    LargestTp,
    MemoryPerGpu,
    CrossSocket,
    SizeJob,
    Memory,
    Activations,
    Collectives,
    Overlap,
    Zero,
    Layer,
    Pipeline,
    Context,
    Experts,
    Adapters,
    Serving
};
inline constexpr int skillCount = 16;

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
                              exercise::CrossSocket, exercise::SizeJob, exercise::Calculation>;

/// A seed gives the same exercises on every platform and in every release.
[[nodiscard]] std::vector<Exercise> exercisesOf(int seed, Subject subject);
[[nodiscard]] Skill skillOf(const Exercise& exercise);

/// What a teacher can set: a formula, or one of the five skills of topology and sizing.
using ExerciseKind = std::variant<exercise::Formula, Skill>;

[[nodiscard]] Subject subjectOf(ExerciseKind kind);
/// One student's exercise. It too is the same on every platform and in every release.
[[nodiscard]] Exercise drawExercise(ExerciseKind kind, std::uint64_t seed);

/// Null for an exercise without a link matrix.
[[nodiscard]] const NodeTopology* nodeOf(const Exercise& exercise);

} // namespace shardwise
