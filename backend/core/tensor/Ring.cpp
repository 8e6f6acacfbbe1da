#include "core/tensor/Ring.h"

#include "core/tensor/TensorSetup.h"

namespace shardwise {

std::vector<RingStep> ringAllReduce(const std::vector<Numbers>& partials)
{
    const int gpus = static_cast<int>(partials.size());
    const int length = static_cast<int>(partials.front().size());
    std::vector<RingStep> steps{{.buffers = partials,
                                 .summands = std::vector(gpus, Numbers(length, 1)),
                                 .received = std::vector<Span>(gpus),
                                 .bytesSent = Numbers(gpus, 0)}};

    // GPU g starts with chunk g, and from then on passes along the chunk that it has just received.
    for (int turn = 0; turn < 2 * (gpus - 1); ++turn) {
        const RingStep& before = steps.back();
        const bool adding = turn < gpus - 1;
        RingStep after = before;
        after.kind = adding ? RingStep::Kind::ReduceScatter : RingStep::Kind::AllGather;
        for (int sender = 0; sender < gpus; ++sender) {
            const int receiver = (sender + 1) % gpus;
            const int chunk = (sender - turn + (2 * gpus)) % gpus;
            const Span span{.begin = chunk * length / gpus, .end = (chunk + 1) * length / gpus};
            const auto send = [&](const std::vector<Numbers>& from, std::vector<Numbers>& to) {
                for (int row = span.begin; row < span.end; ++row)
                    to[receiver][row] = from[sender][row] + (adding ? from[receiver][row] : 0);
            };
            send(before.buffers, after.buffers);
            send(before.summands, after.summands);
            after.received[receiver] = span;
            after.bytesSent[sender] += bytesPerNumber * span.size();
        }
        steps.push_back(std::move(after));
    }
    return steps;
}

} // namespace shardwise
