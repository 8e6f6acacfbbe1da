#include "core/learn/Exercises.h"

#include "core/SeededRandom.h"
#include "core/cluster/FullMesh.h"
#include "core/cost/ModelState.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <set>

namespace shardwise {
namespace {

using Groups = std::vector<GpuSet>;

Groups sorted(Groups groups)
{
    for (GpuSet& group : groups)
        std::ranges::sort(group);
    std::erase(groups, GpuSet());
    std::ranges::sort(groups);
    return groups;
}

/// Splits the GPUs in `order` into consecutive groups of the given sizes.
Groups dealOut(const GpuSet& order, const std::vector<int>& sizes)
{
    Groups groups;
    auto first = order.begin();
    for (const int size : sizes) {
        groups.emplace_back(first, first + size);
        first += size;
    }
    return sorted(groups);
}

GpuSet firstGpus(int count)
{
    GpuSet gpus(count);
    std::iota(gpus.begin(), gpus.end(), 0);
    return gpus;
}

/// Two sockets with half of the GPUs each, and NVLink inside each group. Half the time the groups are not
/// neighbours.
NodeTopology randomNode(SeededRandom& random, const std::vector<int>& sizes)
{
    const int count = std::reduce(sizes.begin(), sizes.end());
    GpuSet order = firstGpus(count);
    if (random.below(2) == 0)
        random.shuffle(order);
    std::vector<Device> gpus;
    for (const int gpu : firstGpus(count))
        gpus.push_back({.name = "GPU" + std::to_string(gpu), .numaNode = 2 * gpu / count});

    NodeTopology node(gpus, {});
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < from; ++to) {
            const bool near = gpus[from].numaNode == gpus[to].numaNode;
            node.setPath(from, to,
                         {.kind = !near                ? Path::Kind::Sys
                                  : from / 2 == to / 2 ? Path::Kind::Pix
                                                       : Path::Kind::Node});
        }
    }
    const Path fast{.kind = Path::Kind::NvLink, .links = random.pick(std::array{2, 4, 6})};
    for (const GpuSet& group : dealOut(order, sizes)) {
        for (std::size_t from = 0; from < group.size(); ++from) {
            for (std::size_t to = 0; to < from; ++to)
                node.setPath(group[from], group[to], fast);
        }
    }
    return node;
}

exercise::FindGroups findGroups(SeededRandom& random)
{
    const auto sizes = random.pick(
        std::vector<std::vector<int>>{{2, 2, 2}, {3, 3}, {4, 2}, {4, 4}, {2, 2, 2, 2}, {4, 2, 2}});
    exercise::FindGroups made{.node = randomNode(random, sizes)};
    const Groups right = sorted(fastGroups(made.node));
    const int count = made.node.gpuCount();

    Groups swapped = right;
    std::swap(swapped[0].back(), swapped[1].back());
    Groups merged = right;
    merged[0].insert(merged[0].end(), right[1].begin(), right[1].end());
    merged[1].clear();
    const Groups bySocket = dealOut(firstGpus(count), {count / 2, count / 2});
    const Groups pairs = dealOut(firstGpus(count), std::vector(count / 2, 2));
    made.answer = offer(
        made.options, {right, sorted(swapped), bySocket, sorted(merged), pairs, {firstGpus(count)}}, random);
    return made;
}

exercise::LargestTp largestTpOf(SeededRandom& random)
{
    const auto sizes = random.pick(std::vector<std::vector<int>>{
        {2, 2, 2, 2}, {4, 4}, {8}, {3, 3}, {6, 2}, {4, 2}, {2, 2}, {1, 1, 1, 1}});
    exercise::LargestTp made{.node = randomNode(random, sizes)};
    made.mesh = largestFullMesh(made.node).gpus;
    made.answer = static_cast<int>(std::bit_floor(made.mesh.size()));
    return made;
}

exercise::MemoryPerGpu memoryPerGpu(SeededRandom& random, Basis basis)
{
    const double parameters = 1e9 * random.pick(std::array{8, 13, 32, 70, 120, 175, 405});
    const LayoutSettings settings{.tp = random.pick(std::array{2, 4, 8}),
                                  .pp = random.pick(std::array{2, 4, 8, 16})};
    const auto part = [basis](const ModelState& state) {
        return basis == Basis::Weights ? state.weights : state.total();
    };
    return {.parameters = parameters,
            .settings = settings,
            .basis = basis,
            .bytesEach = part(statePerParameter),
            .answer = part(modelStatePerGpu(parameters, settings.tp * settings.pp, settings))};
}

exercise::CrossSocket crossSocket(SeededRandom& random)
{
    const auto sizes = random.pick(std::vector<std::vector<int>>{{2, 2, 2}, {2, 2, 2, 2}, {4, 2, 2}});
    exercise::CrossSocket made{.node = randomNode(random, sizes)};
    std::vector<std::pair<int, int>> crossing;
    std::vector<std::pair<int, int>> others;
    for (int from = 0; from < made.node.gpuCount(); ++from) {
        for (int to = from + 1; to < made.node.gpuCount(); ++to)
            (made.node.path(from, to).kind == Path::Kind::Sys ? crossing : others).emplace_back(from, to);
    }
    random.shuffle(others);
    others.insert(others.begin(), random.pick(crossing));
    made.answer = offer(made.options, others, random);
    return made;
}

exercise::SizeJob sizeJob(SeededRandom& random)
{
    const double parameters = 1e9 * random.pick(std::array{70, 110, 175, 250, 405, 540});
    const Interconnect wires{.link = GpuLink::NvLink,
                             .fastGroup = random.pick(std::array{4, 8}),
                             .linkBandwidth = 200 * gigabyte,
                             .pcieBandwidth = 25 * gigabyte,
                             .nodeNetworkBandwidth = 200 * gigabyte};
    // Only the memory and the group's size bear on the answer.
    const GpuType gpu{.memory = random.pick(std::array{40, 80}) * gibibyte,
                      .peakFlops = 312 * teraflops,
                      .sustainedShare = 1,
                      .usualInterconnect = wires};
    exercise::SizeJob made{.parameters = parameters,
                           .hardware = {.gpu = gpu, .gpus = random.pick(std::array{64, 128, 256})}};
    made.sizing = sizeModel(modelOfSize(parameters), made.hardware, Basis::Weights);

    const Layout right = made.sizing.result->layout;
    std::vector<Layout> candidates;
    for (const LayoutSettings settings : {right.settings(),
                                          {right.tp(), right.pp() / 2},
                                          {right.tp(), 2 * right.pp()},
                                          {2 * right.tp(), 1},
                                          {right.tp() / 2, right.pp()},
                                          {1, 1}}) {
        if (const auto layout = Layout::create(made.hardware.gpus, settings))
            candidates.push_back(*layout);
    }
    made.answer = offer(made.options, candidates, random);
    return made;
}

/// Two exercises for each of the five topology and sizing skills.
std::vector<Exercise> onTopology(int seed)
{
    SeededRandom random(seed);
    std::vector<Exercise> all;
    for (const Basis basis : {Basis::Weights, Basis::Training}) {
        all.emplace_back(findGroups(random));
        all.emplace_back(largestTpOf(random));
        all.emplace_back(memoryPerGpu(random, basis));
        all.emplace_back(crossSocket(random));
        all.emplace_back(sizeJob(random));
    }
    return all;
}

/// Six exercises with distinct answers, alternating between the lesson's two formulas.
std::vector<Exercise> onOneLesson(int seed, int lesson)
{
    SeededRandom random((std::uint64_t{1} * (lesson + 1) << 32U) + seed);
    std::vector<Exercise> all;
    for (std::set<double> answers; all.size() < 6;) {
        const int turn = static_cast<int>(all.size() % 2);
        const auto made = drawCalculation(static_cast<exercise::Formula>((2 * lesson) + turn), random);
        if (answers.insert(made.answer()).second)
            all.emplace_back(made);
    }
    return all;
}

} // namespace

std::vector<Exercise> exercisesOf(int seed, Subject subject)
{
    if (subject != Subject::Mixed)
        return subject == Subject::Topology ? onTopology(seed)
                                            : onOneLesson(seed, static_cast<int>(subject) - 1);
    SeededRandom random(~std::uint64_t{0} - seed);
    std::vector<Exercise> all;
    // Released seeds depend on these draws. A new exercise follows them, from a generator of its own.
    for (int formula = 0; formula <= static_cast<int>(exercise::Formula::AdapterWeights); formula += 2) {
        const auto either = static_cast<exercise::Formula>(formula + random.below(2));
        all.emplace_back(drawCalculation(either, random));
    }
    all.push_back(random.below(2) == 0 ? Exercise(findGroups(random)) : largestTpOf(random));
    all.emplace_back(sizeJob(random));
    SeededRandom own(seed);
    all.emplace_back(drawCalculation(
        own.pick(std::array{exercise::Formula::CacheSize, exercise::Formula::DecodingSpeed}), own));
    return all;
}

Skill skillOf(const Exercise& exercise)
{
    const auto* calculation = std::get_if<exercise::Calculation>(&exercise);
    return static_cast<Skill>(exercise.index()
                              + (calculation != nullptr ? static_cast<int>(calculation->formula) / 2 : 0));
}

Subject subjectOf(ExerciseKind kind)
{
    const auto* formula = std::get_if<exercise::Formula>(&kind);
    return formula != nullptr ? static_cast<Subject>(1 + (static_cast<int>(*formula) / 2))
                              : Subject::Topology;
}

Exercise drawExercise(ExerciseKind kind, std::uint64_t seed)
{
    SeededRandom random(seed);
    if (const auto* formula = std::get_if<exercise::Formula>(&kind))
        return drawForHomework(*formula, random);
    switch (std::get<Skill>(kind)) {
    case Skill::FindGroups: return findGroups(random);
    case Skill::LargestTp: return largestTpOf(random);
    case Skill::MemoryPerGpu:
        return memoryPerGpu(random, random.pick(std::array{Basis::Weights, Basis::Training}));
    case Skill::CrossSocket: return crossSocket(random);
    default: return sizeJob(random);
    }
}

const NodeTopology* nodeOf(const Exercise& exercise)
{
    return std::visit(
        [](const auto& each) -> const NodeTopology* {
            if constexpr (requires { each.node; })
                return &each.node;
            return nullptr;
        },
        exercise);
}

} // namespace shardwise
