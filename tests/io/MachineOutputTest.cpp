#include "core/cluster/Wiring.h"
#include "core/cost/Collectives.h"
#include "io/cluster/ClusterSource.h"
#include "io/cluster/GpuNames.h"
#include "support/Pastes.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"
#include "text/cluster/ClusterText.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;
using test::clusterOf;

namespace {

QString printSummary(const GpuList& gpus)
{
    QString text =
        "| NVIDIA-SMI 570.1    Driver Version: 570.1    CUDA Version: 12.8 |\n"
        "| GPU  Name    Persistence-M | Bus-Id    Disp.A | Volatile Uncorr. ECC |\n|=====+=====+=====|\n";
    for (int gpu = 0; gpu < gpus.count; ++gpu) {
        text +=
            QString("|  %1  %2    On  |  00000000:%3:00.0 Off |    0 |\n"
                    "| N/A  31C  P0  70W / 700W |  12MiB /  %4MiB |  0%  Default |\n+-----+-----+-----+\n")
                .arg(QString::number(gpu), gpus.product.c_str(), QString::number(16 + gpu, 16),
                     QString::number(gpus.memory / mebibyte));
    }
    return text + "| Processes:    |\n|  0  N/A  N/A  4242  C  python  900MiB |\n";
}

QString printLinks(const std::vector<LinkStatus>& gpus)
{
    QString text;
    for (int number = 0; const LinkStatus& gpu : gpus) {
        text += QString("GPU %1: NVIDIA A100-SXM4-80GB (UUID: GPU-%1)\n").arg(number++);
        for (int link = 0; link < 12; ++link)
            text +=
                QString("\t Link %1: %2\n").arg(link).arg(link < gpu.activeLinks ? "25 GB/s" : "<inactive>");
    }
    return text;
}

QString printDeviceInfo(const std::vector<Port>& ports)
{
    QString text;
    for (const Port& port : ports) {
        text +=
            QString(
                "hca_id:\t%1\n\tphys_port_cnt:\t1\n\t\tport:\t1\n\t\t\tstate:\t\t%2\n\t\t\tlink_layer:\t%3\n")
                .arg(port.name.c_str(), port.active ? "PORT_ACTIVE (4)" : "PORT_DOWN (1)",
                     port.layer == Port::Layer::Ethernet ? "Ethernet" : "InfiniBand");
    }
    return text;
}

QString printNetworkDevices(const std::vector<Port>& ports)
{
    QString text;
    for (const Port& port : ports)
        text += QString("%1 port 1 ==> %2 (%3)\n")
                    .arg(port.name.c_str(), port.layer == Port::Layer::Ethernet ? "eth2" : "ib0",
                         port.active ? "Up" : "Down");
    return text;
}

/// The first node is in two partitions, and the last ones are drained.
QString printPartitions(const SchedulerNodes& nodes)
{
    const int idle = nodes.count - nodes.unavailable;
    return QString("PARTITION AVAIL NODES STATE GRES NODELIST\ndebug up 1 idle gpu:h100:%1 node1\n"
                   "train* up %2 idle gpu:h100:%1(S:0-1) node[1-%2]\ntrain* up %3 drain gpu:h100:%1 "
                   "spare[1-%3]\n")
        .arg(nodes.gpus->count)
        .arg(idle)
        .arg(nodes.unavailable);
}

QString printNodeRecords(const SchedulerNodes& nodes)
{
    QString text;
    for (int node = 0; node < nodes.count; ++node) {
        text += QString("NodeName=node%1 Arch=x86_64 CoresPerSocket=56\n   Gres=gpu:h100:%2(S:0-1)\n   "
                        "State=%3 ThreadsPerCore=2\n\n")
                    .arg(node)
                    .arg(nodes.gpus->count)
                    .arg(node < nodes.unavailable ? "IDLE+DRAIN" : "MIXED");
    }
    return text;
}

QString printAllReduce(int hosts, int gpusEach, int peakGigabytes)
{
    const int ranks = hosts * gpusEach;
    QString text = "# nThread 1 nGpus 1 minBytes 8 maxBytes 8589934592 step: 2(factor)\n# Using devices\n";
    for (int rank = 0; rank < ranks; ++rank)
        text += QString("#  Rank %1 Group  0 Pid 77%1 on host%2 device %3 [0x1b] NVIDIA H100 80GB HBM3\n")
                    .arg(rank)
                    .arg(rank / gpusEach)
                    .arg(rank % gpusEach);
    for (const auto& [bytes, bus] :
         {std::pair(1LL << 20, peakGigabytes / 8.0), std::pair(1LL << 33, 1.0 * peakGigabytes)}) {
        const QString figures = QString("  1500.5  %1  %2  0")
                                    .arg(bus * ranks / (2 * (ranks - 1)), 0, 'f', 2)
                                    .arg(bus, 0, 'f', 2);
        text += QString("  %1  %2  float  sum  -1%3%3\n").arg(bytes).arg(bytes / 4).arg(figures);
    }
    return text + "# Avg bus bandwidth    : 99.9\n";
}

/// What happens to lines on their way from a terminal, by chance.
QString pastedRoughly(QString text, QRandomGenerator& random)
{
    const auto sometimes = [&random] { return random.bounded(3) == 0; };
    text.replace("\t", QStringList{"\t", "    ", "\u00a0\u00a0"}.at(random.bounded(3)));
    if (sometimes())
        text = "me@host:~$ the-command\n" + text.trimmed() + "\nme@host:~$ ";
    if (sometimes())
        text.replace(QRegularExpression("^", QRegularExpression::MultilineOption),
                     sometimes() ? "> " : "    ");
    if (sometimes())
        text = "```\n" + text + "\n```\n";
    return sometimes() ? text.replace("\n", "\r\n") : text;
}

GpuType h100()
{
    return io::findGpu("H100-80GB").value();
}

} // namespace

/// The commands that list a machine's GPUs, links, ports and nodes, and that measure it.
class MachineOutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Read<GpuType> gpuFile(const QByteArray& json)
    {
        return io::findGpuOrFile(test::writeFile(m_folder, "card.json", json));
    }

private slots:
    void eachOutputReadsBackAsItWasPrinted()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            const GpuList gpus{.count = random.bounded(1, 17),
                               .product = "NVIDIA H100 80GB HBM3",
                               .memory = random.bounded(8000, 200'000) * mebibyte};
            std::vector<LinkStatus> links(random.bounded(1, 9));
            for (LinkStatus& gpu : links) {
                gpu.activeLinks = random.bounded(13);
                gpu.bandwidth = gpu.activeLinks * 25 * gigabyte;
            }
            std::vector<Port> ports(random.bounded(1, 11));
            for (int number = 0; Port & port : ports)
                port = {.name = "mlx5_" + std::to_string(number++),
                        .layer = random.bounded(2) == 0 ? Port::Layer::Ethernet : Port::Layer::InfiniBand,
                        .active = random.bounded(4) > 0};
            const SchedulerNodes nodes{.count = random.bounded(4, 40),
                                       .unavailable = random.bounded(1, 4),
                                       .gpus = GpuList{.count = random.bounded(1, 9), .product = "h100"}};
            const auto [hosts, each, peak] =
                std::array{random.bounded(1, 5), random.bounded(2, 9), random.bounded(2, 480)};
            const AllReduceTest measured{.peak = peak * gigabyte,
                                         .largestMessage = 8 * gibibyte,
                                         .ranks = hosts * each,
                                         .hosts = hosts,
                                         .product = gpus.product};

            const QList<std::pair<QString, Cluster>> outputs{
                {printSummary(gpus), {.gpuList = gpus}},
                {printDeviceInfo(ports), {.ports = ports}},
                {printNetworkDevices(ports), {.ports = ports}},
                {printPartitions(nodes), {.scheduled = nodes}},
                {printNodeRecords(nodes), {.scheduled = nodes}},
                {printAllReduce(hosts, each, peak), {.tests = {measured}}}};
            for (const auto& [printed, cluster] : outputs) {
                const QString text = pastedRoughly(printed, random);
                QVERIFY2(clusterOf(text) == cluster, qUtf8Printable(text));
            }
            QVERIFY(clusterOf(pastedRoughly(printLinks(links), random)).linkStatus == links);
        }
    }

    void allOfThemReadAlikeHoweverTheFileWasSaved()
    {
        const QString text =
            QStringList{printSummary({8, "NVIDIA H100 80GB HBM3", 81'559 * mebibyte}),
                        printDeviceInfo({{.name = "mlx5_0", .active = true}}),
                        printPartitions({.count = 4, .unavailable = 1, .gpus = GpuList{.count = 8}}),
                        printAllReduce(2, 8, 300)}
                .join('\n');
        const Cluster clean = clusterOf(text);
        QVERIFY(clean.gpuList && clean.ports.size() == 1 && clean.scheduled && clean.tests.size() == 1
                && clean.unread.empty());
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)
                                         .encode(QString(text).replace("\n", "\r\n"));
            QVERIFY(io::readClusterFiles({test::writeFile(m_folder, "all.txt", bytes)}).value() == clean);
        }
    }

    void aMeasuredBandwidthReplacesTheAssumedOne()
    {
        const Interconnect inside = interconnectOf(clusterOf(printAllReduce(1, 8, 240)), h100());
        QCOMPARE(inside.linkBandwidth, 240 * gigabyte);
        QCOMPARE(inside.sources.fastGroup, Source::Measured);

        const Hardware nodes{.gpu = h100(),
                             .gpus = 16,
                             .interconnect = interconnectOf(clusterOf(printAllReduce(2, 8, 90)), h100())};
        QCOMPARE(ringOf({.size = 16}, nodes).bandwidth, 90 * gigabyte);
        QCOMPARE(nodes.interconnect.linkBandwidth, h100().usualInterconnect.linkBandwidth);
    }

    void aTestFarBelowTheWiringIsPointedOut()
    {
        VERIFY_CONTAINS(text::caveats(clusterOf(printAllReduce(2, 8, 12)), h100()).join(' '),
                        "The measured 12 GB/s is far below");
        QVERIFY(!text::caveats(clusterOf(printAllReduce(2, 8, 330)), h100()).join(' ').contains("far below"));
    }

    void extraColumnsAndRankTagsAreNoBandwidth()
    {
        for (const char* row : {"1073741824 268435456 float sum -1 9395.2 114.29 200.00 0 9300.1 9420.0 "
                                "9410.7 0.30 9000 119.30 208.78 0 8990.5 9020.1 9015.2 0.21",
                                "[1,0]<stdout>: 1073741824 268435456 float sum -1[1,0]<stdout>: 9395.2 "
                                "114.29 200.00 N/A[1,0]<stdout>: 9000.0 119.30 208.78 N/A",
                                "1073741824 268435456 half sum 9395.2 114.29 200.00 2e-07 9000.0 119.30 "
                                "208.78 1.2e-07 2027-01-01 10:00:00"})
            QCOMPARE(clusterOf(row).tests.at(0).peak, 208.78 * gigabyte);
    }

    void aFigureThatNoLinkCouldReachIsNeverUsed()
    {
        const Cluster beyond = clusterOf(printAllReduce(1, 8, 2000));
        QVERIFY(interconnectOf(beyond, h100()) == wiringOf(beyond, h100()));
        VERIFY_CONTAINS(text::caveats(beyond, h100()).join(' '), "more than any link");

        const Cluster damaged = clusterOf(printAllReduce(1, 8, 20'000));
        QCOMPARE(damaged.tests.at(0).largestMessage, mebibyte);
        QCOMPARE(damaged.caveats(), std::set{Caveat::ImpossibleRows});
        VERIFY_CONTAINS(text::describe(test::readCluster(printAllReduce(1, 8, 80'000)).error()),
                        "no link could reach");
    }

    void aCollapseIsNamedAndPricedAsItEnds()
    {
        const Cluster cluster = clusterOf(printAllReduce(2, 8, 300).replace(
            "# Avg",
            "17179869184 4294967296 float sum -1 1610612 10.67 20.00 0 1610612 10.67 20.00 0\n# Avg"));
        VERIFY_CONTAINS(text::caveats(cluster, h100()).first(), "collapses from 16");
        QCOMPARE(interconnectOf(cluster, h100()).networkBandwidth(), 20 * gigabyte);
    }

    void everyTableIsRead()
    {
        QString text;
        for (int table = 1; table <= 20; ++table)
            text += printAllReduce(1, 8, 300 + table);
        const Cluster cluster = clusterOf(text);
        QCOMPARE(cluster.tests.size(), 20U);
        VERIFY_CONTAINS(text::findings(cluster, h100()).all.last(), "All the tests were read");
    }

    void aDumpOrAmdsTableNamesTheGpus()
    {
        const QString amd = "| 0000:%1:00.0  AMD Instinct MI300X | 0 %  41 °C  0  140/750 W |\n|  0  0  2  "
                            "SPX/NPS1 | 0 %  N/A  283/196592 MB |\n|---+---|\n";
        const QList<std::tuple<QString, int, std::string>> dumps{
            {amd.arg("05") + amd.arg("15") + amd.arg("25"), 3, "MI300X-192GB"},
            {"GPU 0,1,2,3: NVIDIA L40S\nGPU 0,1,2,3 Compute Capability: 8.9", 4, "L40S-48GB"},
            {"GPU models and configuration : GPU 0: NVIDIA A40\nNvidia driver version : 570", 1, "A40-48GB"},
            {"GPU models and configuration : GPU 0: NVIDIA H20 GPU 1: NVIDIA H20 Nvidia driver version : 570",
             2, "H20-96GB"},
            {"GPU models and configuration : AMD Instinct MI300X (gfx942:sramecc+:xnack-)", 0,
             "MI300X-192GB"}};
        for (const auto& [text, count, type] : dumps) {
            QCOMPARE(clusterOf(text).gpusPerNode().value_or(0), count);
            QCOMPARE(io::listedGpuType(clusterOf(text)).value_or(GpuType()).name, type);
        }
    }

    void aNodeWithTwoKindsOfGpuIsNamedAfterTheFirst()
    {
        const Cluster cluster =
            clusterOf("PARTITION GRES NODELIST\ngpu gpu:a100:4,gpu:h100:4 n[1-4]\n\nThanks in advance\n");
        QCOMPARE(cluster.scheduled,
                 (SchedulerNodes{.count = 4, .gpus = GpuList{.count = 8, .product = "a100"}}));
        QCOMPARE(cluster.caveats(), std::set{Caveat::MixedGpus});
    }

    void onlyNodesThatCanRunNothingAreUnavailable()
    {
        const auto nodes = [](const char* text) {
            const SchedulerNodes read = clusterOf(text).scheduled.value_or(SchedulerNodes());
            return std::pair(read.count, read.unavailable);
        };
        QCOMPARE(nodes("NODES STATE NODELIST\n2 idle* a[1-2]\n3 idle~ b[1-3]"), std::pair(5, 2));
        QCOMPARE(nodes("NodeName=a State=IDLE+CLOUD+POWERED_DOWN\nNodeName=b State=DOWN"), std::pair(2, 1));
        QCOMPARE(
            nodes(
                "#NodeName=old[1-20]\nNodeName=n[1-4] Gres=gpu:8 State=UNKNOWN\nPartitionName=p State=DOWN"),
            std::pair(4, 0));
    }

    void aGpuWhoseMemoryIsNotToldStillCounts()
    {
        QCOMPARE(clusterOf("name, memory.total [MiB]\nNVIDIA H100, 81559 MiB\nNVIDIA H100, [Insufficient "
                           "Permissions]\nNVIDIA H100, 81559 MiB")
                     .gpusPerNode(),
                 3);
    }

    void aTableOfPeersIsNoSecondMatrix()
    {
        const QString peers = "\nGPU0 GPU1\nGPU0 X OK\nGPU1 OK X\n";
        QVERIFY(!clusterOf(test::printMatrix(test::islands(2, 2)) + peers)
                     .caveats()
                     .contains(Caveat::LaterMatrixIgnored));
    }

    void aGpuOffItsLinksIsNamed()
    {
        std::vector links(4, LinkStatus{.activeLinks = 12});
        links[2].activeLinks = 0;
        const Cluster cluster = clusterOf(printLinks(links));
        QCOMPARE(cluster.gpusOffLinks(), GpuSet{2});
        VERIFY_CONTAINS(text::findings(cluster, {}).troubles.join(' '), "GPU 2");
    }

    void aStrangePartGetsANoteAndTheRestIsRead()
    {
        const Cluster cluster = clusterOf(test::printMatrix(test::islands(4, 2))
                                          + "\n$ df -h\nFilesystem Size Used\n/dev/root 97G 12G\n");
        QCOMPARE(cluster.gpusPerNode(), 4);
        VERIFY_CONTAINS(text::caveats(cluster).join(' '), "df -h");
    }

    void anUnknownOrContradictedCardIsNamed()
    {
        VERIFY_CONTAINS(io::listedGpuNote(clusterOf(printSummary({2, "NVIDIA Z9000", 9000 * mebibyte})), {}),
                        "Z9000");
        const Cluster hoppers = clusterOf(printSummary({8, "NVIDIA H100 80GB HBM3", 81'559 * mebibyte}));
        QCOMPARE(io::listedGpuNote(hoppers, h100()), "");
        const Cluster unnamed = clusterOf("GPU0 GPU1\nGPU0 X NV18\nGPU1 NV18 X");
        QCOMPARE(io::listedGpuNote(unnamed, h100()), "");
        VERIFY_CONTAINS(io::listedGpuNote(unnamed, io::findGpu("A100-80GB").value()), "has only 12");
        VERIFY_CONTAINS(io::listedGpuNote(hoppers, io::findGpu("A100-80GB").value()), "A100-80GB");
    }

    void aFileDescribesAGpuLikeAnother()
    {
        const GpuType gpu = gpuFile(R"({"like": "h100", "memory_gib": 96, "network_gbps": 800})").value();
        QCOMPARE(gpu.name, "card");
        QCOMPARE(gpu.memory, 96 * gibibyte);
        QCOMPARE(gpu.peakFp8Flops, h100().peakFp8Flops);
        QCOMPARE(gpu.usualInterconnect.nodeNetworkBandwidth, 100 * gigabyte);
        QVERIFY(!gpu.measured);

        VERIFY_CONTAINS(text::describe(gpuFile(R"({"like": "h100", "memory": 96})").error()), "\"memory\"");
        VERIFY_CONTAINS(text::describe(gpuFile(R"({"memory_gib": 96})").error()), "is missing");
    }
};

const test::Suite<MachineOutputTest> machineOutputSuite;
#include "MachineOutputTest.moc"
