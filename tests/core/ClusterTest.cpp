#include "core/cluster/FullMesh.h"
#include "core/cluster/NodeTree.h"
#include "core/cluster/Wiring.h"
#include "core/decide/Sizing.h"
#include "support/Pastes.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/cluster/ClusterText.h"
#include "text/decide/SizingText.h"

#include <QRandomGenerator>
#include <QTest>

#include <bit>

using namespace shardwise;

namespace {

NodeTopology randomLinks(int gpus, double density, QRandomGenerator& random)
{
    NodeTopology node = test::islands(gpus, 1);
    for (int gpu = 0; gpu < gpus; ++gpu) {
        for (int peer = 0; peer < gpu; ++peer) {
            if (random.generateDouble() < density)
                node.setPath(gpu, peer, {Path::Kind::NvLink, 1});
        }
    }
    return node;
}

bool isMesh(const NodeTopology& node, const GpuSet& gpus)
{
    return std::ranges::all_of(gpus, [&](int gpu) {
        return std::ranges::all_of(gpus,
                                   [&](int peer) { return peer == gpu || node.path(gpu, peer).isFast(); });
    });
}

std::size_t largestMeshByBruteForce(const NodeTopology& node)
{
    std::size_t largest = 0;
    for (unsigned members = 1; members < 1U << node.gpuCount(); ++members) {
        GpuSet gpus;
        for (unsigned rest = members; rest != 0; rest &= rest - 1)
            gpus.push_back(std::countr_zero(rest));
        largest = isMesh(node, gpus) ? std::max(largest, gpus.size()) : largest;
    }
    return largest;
}

Interconnect wiresOf(const NodeTopology& node, const QString& gpu)
{
    return interconnectOf({.node = node}, test::hardware(1, gpu).gpu);
}

QList<int> settings(const Sizing& sizing)
{
    const Layout layout = sizing.result.value_or(SizedLayout()).layout;
    return {layout.tp(), layout.pp(), layout.dp()};
}

} // namespace

class ClusterTest : public QObject {
    Q_OBJECT

private slots:
    void theLargestMeshEqualsBruteForce()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            const int gpus = random.bounded(1, 11);
            const NodeTopology node = randomLinks(gpus, random.generateDouble(), random);
            const FullMesh mesh = largestFullMesh(node);
            QVERIFY(mesh.provenLargest && isMesh(node, mesh.gpus));
            QCOMPARE(mesh.gpus.size(), largestMeshByBruteForce(node));
        }
    }

    void theSearchEndsOnAnyGraphAndSaysIfItGaveUp()
    {
        const FullMesh whole = largestFullMesh(test::islands(mostGpusInMatrix, mostGpusInMatrix));
        QVERIFY(whole.provenLargest);
        QCOMPARE(std::ssize(whole.gpus), mostGpusInMatrix);

        QRandomGenerator random(1);
        const NodeTopology tangle = randomLinks(mostGpusInMatrix, 0.9, random);
        const FullMesh mesh = largestFullMesh(tangle);
        QVERIFY(!mesh.provenLargest && isMesh(tangle, mesh.gpus));
    }

    void theLinksSetTheGroupAndItsBandwidth()
    {
        const Interconnect twoIslands = wiresOf(test::islands(8, 4), "A100-80GB");
        QCOMPARE(twoIslands.fastGroup, 4);
        QCOMPARE(twoIslands.linkBandwidth, 235 * gigabyte);
        QVERIFY(twoIslands.pcieBandwidth <= 25 * gigabyte);

        const Interconnect bridged = wiresOf(test::islands(8, 2), "A100-80GB-PCIe");
        QCOMPARE(bridged.link, GpuLink::NvLink);
        QCOMPARE(bridged.linkBandwidth, 0.8 * 300 * gigabyte);

        QCOMPARE(wiresOf(test::islands(4, 1), "H100-80GB").link, GpuLink::Pcie);
        QCOMPARE(wiresOf(test::islands(4, 4), "GB200").fastGroup, 72);
    }

    void nicsRevealTheSocketsAndSwitchesThatNvLinkHides()
    {
        using enum Path::Kind;
        NodeTopology node({{"GPU0"}, {"GPU1"}, {"GPU2"}}, {{"NIC0"}});
        node.setPath(0, 1, {NvLink, 12});
        node.setPath(0, 2, {NvLink, 12});
        node.setPath(1, 2, {NvLink, 12});
        node.setPath(3, 0, {Pxb});
        node.setPath(3, 1, {Sys});
        node.setPath(3, 2, {Pxb});

        const std::vector<Socket> sockets = socketsOf(node);
        QCOMPARE(sockets.size(), 2U);
        QCOMPARE(sockets[0].switches.at(0).gpus, (GpuSet{0, 2}));
        QCOMPARE(sockets[0].switches.at(0).nics, std::vector{3});
        QCOMPARE(sockets[1].direct.gpus, GpuSet{1});
    }

    void trainingUsesTheFastestActiveInfiniBand()
    {
        using enum Port::Layer;
        const PortUse use = sortByUse({{"a", 200, InfiniBand},
                                       {"b", 200, InfiniBand},
                                       {"c", 100, InfiniBand},
                                       {"d", 400, Ethernet},
                                       {"e", 400, InfiniBand, false}});
        QCOMPARE(use.trainingGigabitsPerSecond(), 400.0);
        QCOMPARE(use.leftOut.size(), 2U);
        QCOMPARE(use.down.size(), 1U);
    }

    void sizesOnBothBases()
    {
        const Hardware cluster = test::hardware(256, "H100-80GB");
        QCOMPARE(settings(sizeModel(modelOfSize(7e9), cluster, Basis::Weights)), (QList{1, 1, 256}));
        QCOMPARE(settings(sizeModel(modelOfSize(70e9), cluster, Basis::Weights)), (QList{8, 1, 32}));
        QCOMPARE(settings(sizeModel(modelOfSize(405e9), cluster, Basis::Weights)), (QList{8, 2, 16}));
        QCOMPARE(settings(sizeModel(modelOfSize(405e9), cluster, Basis::Training)), (QList{8, 8, 4}));
        QVERIFY(!sizeModel(modelOfSize(405e9), test::hardware(8, "H100-80GB"), Basis::Weights).result);
    }

    void theAllReduceHidesBehindALongerBackwardPass()
    {
        const auto syncAt = [](Seconds backward) {
            return sizeModel(modelOfSize(405e9), test::hardware(256, "H100-80GB"), Basis::Weights, backward)
                .result.value()
                .sync;
        };
        QCOMPARE(syncAt(2).roughBound, 4.05);
        QCOMPARE(syncAt(2).estimate, 1.8984375);
        QVERIFY(syncAt(2).hidden());
        QCOMPARE(syncAt(1).exposed(), 0.8984375);
    }

    void theAllReducePoolsTheNetworkOfAWholeNvLinkGroup()
    {
        const auto syncOf = [](double parameters, const Hardware& hardware) {
            return sizeModel(modelOfSize(parameters), hardware, Basis::Training).result.value().sync;
        };
        // A rack of 72 has 18 nodes of 200 GB/s.
        const GradientSync racks = syncOf(405e9, test::hardware(1152, "GB200"));
        QCOMPARE(racks.bandwidth, 3600 * gigabyte);
        QVERIFY(racks.hidden() && racks.bandwidthAssumed);
        QCOMPARE(syncOf(70e9, test::hardware(72, "GB200")).bandwidth, 8 * 682 * gigabyte);

        Hardware shared = test::hardware(256, "H100");
        shared.interconnect.oversubscription = 4;
        QCOMPARE(syncOf(70e9, shared).bandwidth, 100 * gigabyte);
    }

    void partOfAnXgmiMeshGetsItsShareEverywhere()
    {
        const Hardware pair = test::hardware(2, "MI300X");
        const BytesPerSecond oneCable = pair.interconnect.linkBandwidth / 7;
        QCOMPARE(sizeModel(modelOfSize(7e9), pair, Basis::Weights).result->sync.bandwidth, oneCable);
        QCOMPARE(withGpusPerNode(pair.interconnect, 2).linkBandwidth, oneCable);
        QCOMPARE(interconnectOf({}, pair.gpu, {.fastGroup = 2}).linkBandwidth, oneCable);
    }

    void aHiddenAllReduceOwnsUpToWhatTheCostModelStillExposes()
    {
        const Sizing sizing = sizeModel(modelOfSize(7e9), test::hardware(4096, "L40S"), Basis::Training);
        VERIFY_CONTAINS(text::wordSizingStep(sizing, 3).answer, "By Plan's finer estimate, the GPUs wait");
    }

    void weightsThatFillTheGpusAreNotCalledEnoughToServe()
    {
        const auto caution = [](int gpus) {
            const Hardware cards = test::hardware(gpus, "L40S");
            return text::sizingCaution(sizeModel(modelOfSize(70e9), cards, Basis::Weights), cards.gpu);
        };
        VERIFY_CONTAINS(caution(3), "next to nothing is left for the KV cache");
        VERIFY_CONTAINS(caution(4), "leaves 11 GiB per GPU for the KV cache");
    }

    void aNetworkThatWasNotReadIsCalledAssumed()
    {
        const Cluster cluster{.node = NodeTopology(std::vector<Device>(8), std::vector<Device>(2))};
        Hardware hardware = test::hardware(64, "H100");
        hardware.interconnect = interconnectOf(cluster, hardware.gpu);
        VERIFY_CONTAINS(text::wiring(hardware), "From the cluster: 8 GPUs per node");
        VERIFY_CONTAINS(text::wiring(hardware).section("Assumed:", 1), "a network of 100 GB/s per node");
        VERIFY_CONTAINS(text::networkUnknown(cluster, hardware), "100 GB/s per node is assumed");

        hardware.interconnect = interconnectOf(cluster, hardware.gpu, {.networkGigabitsPerSecond = 1600});
        VERIFY_CONTAINS(text::wiring(hardware),
                        "As typed: a network of 200 GB/s per node (25 GB/s per GPU).");
        QCOMPARE(text::networkUnknown(cluster, hardware), "");
    }

    void moreGpusThanTheClusterHasGetAWarning()
    {
        Cluster cluster{.node = test::islands(8, 8)};
        VERIFY_CONTAINS(text::beyondCluster(cluster, test::hardware(64, "H100")), "shows only one node of 8");
        cluster.nodesInTopology = SchedulerNodes{.count = 4};
        QCOMPARE(text::beyondCluster(cluster, test::hardware(64, "H100")),
                 "The job has 64 GPUs, but the cluster only 32.");
        QCOMPARE(text::beyondCluster(cluster, test::hardware(32, "H100")), "");
    }

    void theWeightsAloneComeWithAWarning()
    {
        const Hardware cluster = test::hardware(256, "H100-80GB");
        VERIFY_CONTAINS(
            text::sizingCaution(sizeModel(modelOfSize(405e9), cluster, Basis::Weights), cluster.gpu),
            "112 GiB");
        QCOMPARE(text::sizingCaution(sizeModel(modelOfSize(70e9), cluster, Basis::Weights), cluster.gpu), "");
    }
};

const test::Suite<ClusterTest> clusterSuite;
#include "ClusterTest.moc"
