#include "core/simulate/RealSize.h"

#include "core/cost/BlockTime.h"
#include "core/cost/Job.h"
#include "core/cost/LayerScaling.h"
#include "core/model/TypicalShape.h"

#include <algorithm>
#include <ranges>

namespace shardwise::sim {
namespace {

Seconds timeOf(Action action, Bytes payload, const Hardware& hardware)
{
    const Group group{.size = hardware.gpus};
    const RingCost ring = ringOf(group, hardware);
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

/// The model's attention as it is in a layer that sees the whole sequence.
LayerTotals fullAttentionOf(const Model& model)
{
    const ModelShape& shape = model.shape;
    const std::vector<int> full =
        shape.layersWith<Attention>([](const Attention& each) { return each.pattern == AttentionPattern(); });
    Attention attention = !full.empty() ? *shape.kinds[shape.sequence[full.front()]].find<Attention>()
                          : shape.find<Attention>() != nullptr ? shape.attention()
                                                               : typicalShape(model.parameters).attention();
    attention.pattern = {};
    attention.indexer.reset();
    attention.compression.reset();
    LayerOperations layer{{.hidden = shape.hidden}};
    attention.describe(layer);
    return layer.totals();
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

Transfer keyTransfer(int tokensPerGpu, int gpus, const Model& model, const Hardware& hardware)
{
    const double values = fullAttentionOf(model).scores.front().keysAndValues.total();
    return transferOf(Action::Send, bytesPerNumber * values * tokensPerGpu, gpus, hardware);
}

std::vector<int> tokensToHideKeys(int gpus, const Model& model, Hardware hardware)
{
    hardware.gpus = gpus;
    const Layout ring = Layout::create(gpus, {.cp = gpus}).value();
    const LayerTotals layer = fullAttentionOf(model);
    std::vector<int> thresholds(keyTransfer(1, gpus, model, hardware).routes.size());
    for (std::size_t route = 0; route < thresholds.size(); ++route) {
        thresholds[route] = *std::ranges::partition_point(std::views::iota(1, 1 << 24), [&](int tokens) {
            const Seconds scores =
                timeOfLayer(layer, hardware, {.sequenceLength = tokens * gpus}, ring).forward.attention;
            return scores / gpus < keyTransfer(tokens, gpus, model, hardware).routes[route].time;
        });
    }
    return thresholds;
}

Transfer tokenTransfer(int topK, int gpus, const Model& model, const Hardware& hardware)
{
    return transferOf(Action::AllToAll,
                      1.0 * bytesPerNumber * Job().sequenceLength * topK * model.shape.hidden, gpus,
                      hardware);
}

int weightTransfersPerStep(ZeroStage zero, int microBatches)
{
    if (zero == ZeroStage::Weights)
        return 3 * microBatches;
    return zero == ZeroStage::Gradients ? microBatches + 1 : 2;
}

double tokensToHide(Seconds time, const Model& model, const Hardware& hardware)
{
    const LayerScaling scaling = scaleLayer(model, hardware, Reach::FastGroup);
    return scaling.tokens * time / (model.shape.layers() * scaling.times.front().compute);
}

} // namespace shardwise::sim
