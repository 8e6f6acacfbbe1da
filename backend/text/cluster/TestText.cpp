#include "text/cluster/TestText.h"

#include "core/cluster/Wiring.h"
#include "text/Format.h"
#include "text/Tr.h"

namespace shardwise::text {

QStringList testFindings(const Cluster& cluster)
{
    QStringList list;
    for (const AllReduceTest& test : cluster.tests) {
        const QString peak = bandwidth(test.peak);
        list << (test.hosts == 0   ? Tr::tr("An all-reduce was measured at up to %1.").arg(peak)
                 : test.hosts == 1 ? Tr::tr("An all-reduce among %1 of one node was measured at up to %2.")
                                         .arg(gpuCount(test.ranks), peak)
                                   : Tr::tr("An all-reduce among %1 on %Ln node(s) was measured at up to %2.",
                                            nullptr, test.hosts)
                                         .arg(gpuCount(test.ranks), peak));
    }
    return list;
}

QStringList testCaveats(const Cluster& cluster, const std::optional<GpuType>& gpu)
{
    QStringList list;
    const std::optional<Interconnect> wires = gpu ? std::optional(wiringOf(cluster, *gpu)) : std::nullopt;
    for (const AllReduceTest& test : cluster.tests) {
        const QString largest = smallMemory(test.largestMessage);
        if (test.hosts == 0)
            list << Tr::tr("A test lists no devices, so it is not known which link it measured, and no "
                           "estimate uses it. Paste it from its first line.");
        else if (!test.showsBandwidth())
            list << Tr::tr("A test stops at %1, which is too small to show a link's bandwidth, so no "
                           "estimate uses it. Run it with -e 8G.")
                        .arg(largest);
        else if (test.mayMissPeak())
            list << Tr::tr("A test stops at %1, so its link may be faster than it shows. Run it with -e 8G.")
                        .arg(largest);
        if (!wires || test.linkIn(*wires) == AllReduceTest::Link::Unknown || !test.isFarBelow(*wires))
            continue;
        const bool networked = test.linkIn(*wires) == AllReduceTest::Link::Network;
        const bool assumed =
            (networked ? wires->sources.network : wires->sources.fastGroup) == Source::Assumed;
        list << paragraph(
            {(assumed ? Tr::tr("The measured %1 is far below the %2 that the usual wiring of this GPU gives.")
                      : Tr::tr("The measured %1 is far below the %2 that this wiring should give."))
                 .arg(bandwidth(test.peak), bandwidth(test.expectedOf(*wires))),
             networked
                 ? Tr::tr(
                       "Look for a port that is down, or for NCCL using sockets: NCCL_DEBUG=INFO shows that.")
                 : Tr::tr("Look for a link that is down, or for peer-to-peer access being off.")});
    }
    list.removeDuplicates();
    return list;
}

} // namespace shardwise::text
