#include "text/simulate/RealSizeText.h"

#include "core/cost/Job.h"
#include "core/simulate/CollectiveRun.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"
#include "text/tensor/ScalingText.h"

#include <algorithm>

namespace shardwise::text {
namespace {

QString oneSequence(const sim::Transfer& transfer)
{
    return Tr::tr("a layer's output for %1 tokens is %2")
        .arg(number(Job().sequenceLength), smallMemory(transfer.payload));
}

QString overRoute(double tokens, const sim::Transfer::Route& route, const Hardware& hardware)
{
    return Tr::tr("%1 (%2)").arg(roundNumber(tokens), reachName(route.reach, hardware.interconnect.link));
}

/// Uses only as many GPUs as fit without the network, so that fast links and network can be compared.
AtRealSize ofReplicas(const sim::StepSetup& setup, const Model& model, const Hardware& hardware)
{
    const int gpus = std::max(2, std::min(hardware.gpus, islandSize(hardware)));
    sim::Transfer transfer = sim::weightTransfer(gpus, model, hardware);
    const int times = sim::weightTransfersPerStep(setup.zero, setup.microBatches);
    QStringList thresholds;
    // Each transfer of the weights can overlap with at least a forward pass's worth of compute.
    for (sim::Transfer::Route& route : transfer.routes) {
        thresholds << overRoute(sim::tokensToHide(route.time, model, hardware), route, hardware);
        route.time *= times;
    }
    return {
        .axis = sim::Axis::Data,
        .transfer = transfer,
        .subject =
            Tr::tr("each GPU sends %1 per step").arg(memory(times * transfer.payload * (gpus - 1) / gpus)),
        .lesson = Tr::tr("Tokens per GPU that hide this traffic: %1.").arg(listOf(thresholds)),
        .shardsState = setup.zero != ZeroStage::None};
}

AtRealSize ofStages(const Layout& layout, const Model& model, const Hardware& hardware)
{
    const sim::Transfer transfer = sim::activationTransfer(sim::Action::Send, layout.pp(), model, hardware);
    const int enough = static_cast<int>(9 * scheduleOf(layout).bubbleBeats(layout)) + 1;
    return {.axis = sim::Axis::Pipeline,
            .transfer = transfer,
            .subject = oneSequence(transfer),
            .lesson = Tr::tr("The bubble of %1 is under 10% from %2 micro-batches.")
                          .arg(scheduleName(layout), number(enough))};
}

AtRealSize ofShards(int tp, const Model& model, const Hardware& hardware)
{
    const sim::Transfer transfer = sim::activationTransfer(sim::Action::AllReduce, tp, model, hardware);
    return {.transfer = transfer,
            .subject = oneSequence(transfer),
            .lesson = Tr::tr("TP waits for %1 such all-reduces in every micro-batch.")
                          .arg(number(4 * model.shape.layers()))};
}

} // namespace

AtRealSize stepAtRealSize(const sim::StepSetup& setup, const Model& model, const Hardware& hardware)
{
    return setup.tp > 1   ? ofShards(setup.tp, model, hardware)
           : setup.pp > 1 ? ofStages(setup.layout(), model, hardware)
                          : ofReplicas(setup, model, hardware);
}

AtRealSize collectiveAtRealSize(sim::Action kind, int gpus, const Model& model, const Hardware& hardware)
{
    const sim::Transfer transfer = sim::activationTransfer(kind, gpus, model, hardware);
    const sim::CollectiveRun toy = sim::runCollective(kind, sim::drawBuffers(transfer.gpus, 0));
    const double share = 1.0 * toy.replay.sent(0, toy.replay.lastStep()) / toy.buffer(0, 0).values.rows;
    return {.transfer = transfer,
            .subject = oneSequence(transfer),
            .lesson = Tr::tr("GPU 0 sends %1, and at most %2 with any number of GPUs.")
                          .arg(smallMemory(share * transfer.payload),
                               smallMemory((kind == sim::Action::AllReduce ? 2 : 1) * transfer.payload))};
}

AtRealSize keysAtRealSize(int gpus, const Model& model, const Hardware& hardware)
{
    constexpr int tokensPerGpu = 8192;
    const sim::Transfer transfer = sim::keyTransfer(tokensPerGpu, gpus, model, hardware);
    QStringList thresholds;
    for (const int tokens : sim::tokensToHideKeys(gpus, model, hardware))
        thresholds << overRoute(tokens, transfer.routes[thresholds.size()], hardware);
    return {.axis = sim::Axis::Context,
            .transfer = transfer,
            .subject = Tr::tr("a layer's keys and values for %1 tokens are %2")
                           .arg(number(tokensPerGpu), smallMemory(transfer.payload)),
            .lesson = Tr::tr("Tokens per GPU that hide this traffic: %1.").arg(listOf(thresholds))};
}

AtRealSize tokensAtRealSize(const sim::ExpertsSetup& setup, const Model& model, const Hardware& hardware)
{
    const int gpus = std::max(2, setup.gpus);
    const sim::Transfer transfer = sim::tokenTransfer(setup.size.topK, gpus, model, hardware);
    return {
        .axis = sim::Axis::Expert,
        .transfer = transfer,
        .subject = Tr::tr("each GPU sends %1 for its %2 tokens")
                       .arg(smallMemory(transfer.payload * (gpus - 1) / gpus), number(Job().sequenceLength)),
        .lesson =
            Tr::tr("That assumes an even load. A layer of experts sends it twice forward and twice back.")};
}

} // namespace shardwise::text
