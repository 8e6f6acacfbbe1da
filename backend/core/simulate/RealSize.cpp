#include "core/simulate/RealSize.h"

#include "core/cost/Job.h"
#include "core/cost/LayerScaling.h"
#include "core/tensor/TensorSetup.h"

namespace shardwise::sim {
namespace {

Seconds timeOf(Action action, Bytes payload, const Hardware& hardware)
{
    const Group group{.size = hardware.gpus};
    const Ring ring = ringOf(group, hardware);
    switch (action) {
    case Action::AllReduce: return ring.allReduce(payload);
    case Action::AllToAll: return allToAllTime(payload, 1, group.size, hardware);
    case Action::Broadcast: return ring.latency + (payload / ring.bandwidth);
    case Action::Send: return sendTime(payload, group, hardware);
    default: return ring.allGather(payload);
    }
}

Transfer transferOf(Action action, Bytes payload, int gpus, Hardware hardware)
{
    hardware.gpus = gpus;
    const Reach reach = reachOf({.size = gpus}, hardware);
    Transfer transfer{
        .gpus = gpus, .payload = payload, .routes = {{reach, timeOf(action, payload, hardware)}}};
    if (reach != Reach::Network)
        transfer.routes.push_back(
            {Reach::Network, timeOf(action, payload, limitedTo(Reach::Network, hardware))});
    return transfer;
}

} // namespace

Transfer activationTransfer(Action action, int gpus, const Model& model, const Hardware& hardware)
{
    return transferOf(action, 1.0 * bytesPerNumber * Job().sequenceLength * model.shape.hidden, gpus,
                      hardware);
}

Transfer weightTransfer(int gpus, const Model& model, const Hardware& hardware)
{
    return transferOf(Action::AllGather, bytesPerNumber * model.parameters, gpus, hardware);
}

double tokensToHide(Seconds time, const Model& model, const Hardware& hardware)
{
    const LayerScaling scaling = scaleLayer(model, hardware, Reach::FastGroup);
    return scaling.tokens * time / (model.shape.layers * scaling.times.front().compute);
}

} // namespace shardwise::sim
