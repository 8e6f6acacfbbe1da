#include "core/tensor/AllReduceSteps.h"

#include "core/simulate/CollectiveRun.h"

namespace shardwise {

std::vector<AllReduceStep> ringAllReduce(const std::vector<Numbers>& partials)
{
    const sim::CollectiveRun run = sim::runCollective(sim::Action::AllReduce, partials);
    std::vector<AllReduceStep> steps;
    for (int number = 0; number <= run.replay.lastStep(); ++number) {
        AllReduceStep& step = steps.emplace_back(AllReduceStep{.received = std::vector<Span>(run.gpus())});
        for (const sim::Hop& hop : run.hops(number)) {
            step.kind = hop.adds ? AllReduceStep::Kind::ReduceScatter : AllReduceStep::Kind::AllGather;
            step.received[hop.to] = run.rowsOf(hop.place);
        }
        for (int gpu = 0; gpu < run.gpus(); ++gpu) {
            step.buffers.push_back(run.buffer(gpu, number).values.values);
            step.bytesSent.push_back(bytesPerNumber * run.replay.sent(gpu, number));
            Numbers& summands = step.summands.emplace_back();
            for (int chunk = 0; chunk < run.gpus(); ++chunk)
                summands.resize(run.rowsOf(chunk).end,
                                static_cast<int>(run.origins[number][gpu][chunk].size()));
        }
    }
    return steps;
}

} // namespace shardwise
