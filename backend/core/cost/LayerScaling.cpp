#include "core/cost/LayerScaling.h"

#include "core/cost/BlockTime.h"

#include <algorithm>

namespace shardwise {
namespace {

constexpr int widest = 8;

LayerTime forwardLayerTime(const ModelShape& shape, const Hardware& hardware)
{
    const Layout layout = Layout::create(hardware.gpus, {.tp = hardware.gpus}).value();
    const PassTime pass = timeOfLayer(shape.totalsOfKinds().front(), hardware, Job(), layout).forward;
    return {.gpus = hardware.gpus, .compute = pass.compute(), .communication = pass.tensorParallel};
}

} // namespace

bool LayerScaling::isSlower(const LayerTime& time) const
{
    return std::ranges::any_of(times, [&](const LayerTime& other) {
        return other.gpus < time.gpus && other.total() < time.total();
    });
}

const LayerTime& LayerScaling::fastest() const
{
    return *std::ranges::min_element(times, {}, &LayerTime::total);
}

Hardware limitedTo(Reach link, Hardware hardware)
{
    if (link != Reach::FastGroup) {
        hardware.interconnect = withGpusPerNode(hardware.interconnect, link == Reach::Node ? widest : 1);
        hardware.interconnect.fastGroup = 1;
    }
    return hardware;
}

LayerScaling scaleLayer(const Model& model, Hardware hardware, Reach link)
{
    hardware = limitedTo(link, hardware);
    LayerScaling scaling{.link = link, .tokens = Job().sequenceLength};
    for (hardware.gpus = 1; hardware.gpus <= widest; hardware.gpus *= 2)
        scaling.times.push_back(forwardLayerTime(model.shape, hardware));
    return scaling;
}

std::vector<Reach> linksOf(const Hardware& hardware)
{
    if (hardware.interconnect.fastGroup > 1)
        return {Reach::FastGroup, Reach::Node, Reach::Network};
    return {Reach::Node, Reach::Network};
}

} // namespace shardwise
