#include "core/simulate/CollectiveRun.h"

#include "core/SeededRandom.h"
#include "core/simulate/Machine.h"

#include <algorithm>
#include <numeric>

namespace shardwise::sim {
namespace {

bool startsOn(Action kind, int gpu, int chunk)
{
    return kind == Action::AllGather ? gpu == chunk : kind != Action::Broadcast || gpu == 0;
}

Trace traceOf(Action kind, const std::vector<Numbers>& buffers)
{
    const int gpus = static_cast<int>(buffers.size());
    const int length = static_cast<int>(buffers.front().size());
    Machine machine(gpus, {.speed = 1, .byRound = true});
    std::vector<int> group(gpus);
    std::iota(group.begin(), group.end(), 0);
    for (const int gpu : group) {
        Block block{.gpu = gpu, .values = Grid::ofColumns({buffers[gpu]})};
        for (const int chunk : group)
            block.rows |= startsOn(kind, gpu, chunk) ? rowsIn(pieceOf(length, chunk, gpus)) : RowSet();
        machine.place(std::move(block));
    }
    machine.join(group, {}, {.action = kind, .content = Content::Buffer});
    if (kind == Action::ReduceScatter) {
        for (const int gpu : group)
            machine.keepOnly(gpu, {}, rowsIn(pieceOf(length, gpu, gpus)),
                             {.action = Action::Free, .content = Content::Buffer});
    }
    return std::move(machine).finish();
}

} // namespace

Numbers CollectiveRun::chunk(int gpu, int index, int step) const
{
    const Numbers& all = buffer(gpu, step).values.values;
    return {all.begin() + rowsOf(index).begin, all.begin() + rowsOf(index).end};
}

std::vector<Hop> CollectiveRun::hops(int step) const
{
    const Event* event = replay.eventOn(0, step);
    return event != nullptr ? event->hops : std::vector<Hop>();
}

Numbers CollectiveRun::expected(int gpu) const
{
    Numbers all;
    for (int index = 0; index < gpus(); ++index) {
        if (kind == Action::ReduceScatter && index != gpu)
            continue;
        Numbers part = chunk(kind == Action::AllGather || kind == Action::AllToAll ? index : 0,
                             kind == Action::AllToAll ? gpu : index, 0);
        for (int other = 1; other < gpus() && (kind == Action::AllReduce || kind == Action::ReduceScatter);
             ++other)
            std::ranges::transform(part, chunk(other, index, 0), part.begin(), std::plus());
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

CollectiveRun runCollective(Action kind, const std::vector<Numbers>& buffers)
{
    CollectiveRun run{.kind = kind, .replay = Replay(traceOf(kind, buffers))};
    const int gpus = run.gpus();
    auto now = std::vector(gpus, std::vector<std::vector<Origin>>(gpus));
    for (int step = 0; step <= run.replay.lastStep(); ++step) {
        const std::vector<Hop> hops = run.hops(step);
        for (const Hop& hop : hops) {
            std::vector<Origin> arrived = run.origins.back()[hop.from][hop.piece];
            if (hop.adds)
                std::ranges::copy(now[hop.to][hop.place], std::back_inserter(arrived));
            now[hop.to][hop.place] = std::move(arrived);
        }
        for (int gpu = 0; gpu < gpus && hops.empty(); ++gpu) {
            for (int chunk = 0; chunk < gpus; ++chunk) {
                if ((run.buffer(gpu, step).rows & rowsIn(run.rowsOf(chunk))).none())
                    now[gpu][chunk].clear();
                else if (step == 0)
                    now[gpu][chunk] = {{.gpu = gpu, .chunk = chunk}};
            }
        }
        run.origins.push_back(now);
    }
    return run;
}

std::vector<Numbers> drawBuffers(int gpus, int seed)
{
    SeededRandom random(seed);
    std::vector buffers(gpus, Numbers(gpus <= 4 ? 2 * gpus : gpus));
    for (Numbers& buffer : buffers)
        std::ranges::generate(buffer, [&] { return random.pick(Numbers{-3, -2, -1, 1, 2, 3, 4, 5, 6, 7}); });
    return buffers;
}

} // namespace shardwise::sim
