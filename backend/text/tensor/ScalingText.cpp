#include "text/tensor/ScalingText.h"

#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

#include <cmath>

namespace shardwise::text {
namespace {

/// Rounds both parts to the same decimals and sums those, so that the printed equation adds up.
struct Rounded {
    explicit Rounded(const LayerTime& time)
        : scale(std::pow(10.0, std::max(0.0, 2 - std::floor(std::log10(1000 * time.total()))))),
          compute(std::round(1000 * time.compute * scale)),
          communication(std::round(1000 * time.communication * scale))
    {
    }

    [[nodiscard]] QString fill(const QString& pattern) const
    {
        return pattern.arg(number(compute / scale), number(communication / scale),
                           number((compute + communication) / scale));
    }

    double scale;
    double compute;
    double communication;
};

} // namespace

QString reachName(Reach reach, GpuLink fastLink)
{
    if (reach == Reach::Network)
        return Tr::tr("Network");
    return linkName(reach == Reach::FastGroup ? fastLink : GpuLink::Pcie);
}

QString layerTimeSum(const LayerTime& time)
{
    return time.gpus == 1 ? milliseconds(time.total()) : Rounded(time).fill(Tr::tr("%1 + %2 = %3 ms"));
}

QString layerTimeSpeech(const LayerScaling& scaling, const LayerTime& time)
{
    const QString parts =
        time.gpus == 1 ? Tr::tr("%1, all of it compute").arg(milliseconds(time.total()))
                       : Rounded(time).fill(Tr::tr("%3 ms, of which %1 is compute and %2 communication"));
    return paragraph({Tr::tr("%1: %2.").arg(gpuCount(time.gpus), parts),
                      scaling.isSlower(time) ? Tr::tr("That is slower than fewer GPUs.") : QString()});
}

QString scalingVerdict(const LayerScaling& scaling)
{
    const LayerTime& fastest = scaling.fastest();
    if (fastest.gpus < scaling.times.back().gpus)
        return Tr::tr("It is fastest on %1: more make it slower.").arg(gpuCount(fastest.gpus));
    const double speedUp = scaling.times.front().total() / fastest.total();
    return Tr::tr("On %1 it is %2 times as fast as on one.")
        .arg(gpuCount(fastest.gpus), number(std::round(10 * speedUp) / 10));
}

} // namespace shardwise::text
