#include "cli/HardwareOptions.h"

#include "cli/Arguments.h"
#include "io/GpuCatalogue.h"
#include "io/TypedText.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QCommandLineOption gpusPerNodeOption()
{
    return {u"gpus-per-node"_s, Tr::tr("GPUs in one node. By default, what is usual for the type."), u"N"_s};
}

QCommandLineOption networkOption()
{
    return {u"network-gbps"_s, Tr::tr("One node's network in Gb/s, all ports together."), u"PER_NODE"_s};
}

} // namespace

QList<QCommandLineOption> interconnectOptions()
{
    return {gpusPerNodeOption(), networkOption()};
}

Read<Hardware> readHardware(const QCommandLineParser& parser)
{
    const Read<int> gpus =
        io::readCount(parser.value(gpuCountOption()), allowedGpuCount, flagOf(gpuCountOption()));
    if (!gpus)
        return std::unexpected(gpus.error());
    const Read<GpuType> gpu = io::findGpu(parser.value(gpuTypeOption()));
    if (!gpu)
        return std::unexpected(gpu.error());
    Hardware hardware{.gpu = *gpu, .gpus = *gpus};

    if (const QCommandLineOption option = gpusPerNodeOption(); parser.isSet(option)) {
        const Read<int> count = io::readCount(parser.value(option), allowedGpusPerNode, flagOf(option));
        if (!count)
            return std::unexpected(count.error());
        hardware.interconnect = withGpusPerNode(hardware.interconnect, *count);
    }
    if (const QCommandLineOption option = networkOption(); parser.isSet(option)) {
        const Read<double> rate =
            io::readNumber(parser.value(option), allowedNetworkGigabits, flagOf(option));
        if (!rate)
            return std::unexpected(rate.error());
        hardware.interconnect.nodeNetworkBandwidth = *rate * gigabit;
    }
    return hardware;
}

} // namespace shardwise::cli
