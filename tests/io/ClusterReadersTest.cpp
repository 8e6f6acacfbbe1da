#include "io/cluster/ClusterSource.h"
#include "io/cluster/GpuNames.h"
#include "support/Pastes.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace shardwise;
using test::clusterOf;

namespace {

NodeTopology randomNode(QRandomGenerator& random)
{
    std::vector<Device> gpus(random.bounded(1, 17));
    std::vector<Device> nics(random.bounded(13));
    const std::string nicPrefix = random.bounded(2) == 0 ? "NIC" : "mlx5_";
    for (std::size_t index = 0; index < gpus.size(); ++index)
        gpus[index] = {.name = "GPU" + std::to_string(index), .numaNode = random.bounded(4)};
    for (std::size_t index = 0; index < nics.size(); ++index)
        nics[index] = {.name = nicPrefix + std::to_string(index)};

    using enum Path::Kind;
    constexpr std::array pcie{Pix, Pxb, Phb, Node, Sys};
    NodeTopology node(gpus, nics);
    for (int device = 0; device < node.deviceCount(); ++device) {
        for (int other = 0; other < device; ++other) {
            const bool fast = device < node.gpuCount() && random.bounded(2) == 0;
            node.setPath(device, other,
                         fast ? Path{NvLink, random.bounded(1, 19)} : Path{pcie.at(random.bounded(5))});
        }
    }
    return node;
}

/// Each of the things that happen to text on its way from a terminal, by chance.
QString roughened(QString text, QRandomGenerator& random)
{
    const auto sometimes = [&random] { return random.bounded(4) == 0; };
    const QRegularExpression lineStart("^", QRegularExpression::MultilineOption);
    if (sometimes())
        text.replace(QRegularExpression(R"(\b(SYS|NODE|PXB|NIC\d)\t(?=SYS|NODE|NIC))"), "\\1");
    if (sometimes())
        text.replace("\tGPU0", "\t\x1b[4mGPU0").replace(" ID\n", " ID\x1b[0m\n");
    if (sometimes())
        text.replace('\t', " | ").replace(lineStart, "| ");
    text.replace("\t", QStringList{"\t", " ", "    ", "\u00a0\u00a0"}.at(random.bounded(4)));
    if (sometimes())
        text.replace('\n', ' ');
    if (sometimes())
        text = "me@host:~$ nvidia-smi topo -m\n" + text.trimmed() + "\nme@host:~$ ";
    if (sometimes())
        text.replace(lineStart, sometimes() ? "#" : "> ");
    if (sometimes())
        text = "GPU0 and GPU1 seem slow. Why?\n```\n" + text + "\n```\nThanks!";
    if (sometimes())
        text = text.toLower();
    return sometimes() ? text.replace("\n", "\r\n") : text;
}

QString twoIslands()
{
    return test::printMatrix(test::islands(4, 2));
}

QString threeAdapters()
{
    return test::printAdapter("mlx5_0", "Active", "400", "InfiniBand")
           + test::printAdapter("mlx5_1", "Down", "400", "InfiniBand")
           + test::printAdapter("mlx5_2", "Active", "2.5", "Ethernet");
}

QString xmlWithLinks(const QString& first, const QString& second)
{
    return QString("$ cat topo.xml\n<system version='1'><cpu numaid='0'><pci busid='s' class='0x060400'>"
                   "<pci busid='b' class='0x030200'><gpu dev='1'>%1</gpu></pci>"
                   "<pci busid='n' class='0x020700'><nic><net name='mlx5_0' "
                   "speed='200000'/></nic></pci></pci></cpu>\n"
                   "<cpu numaid='1'><pci busid='a'><gpu dev='0'>%2</gpu></pci></cpu></system>\n$ ")
        .arg(first, second);
}

} // namespace

class ClusterReadersTest : public QObject {
    Q_OBJECT

private slots:
    void aRoughenedMatrixReadsBackAsItWasPrinted()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 1500; ++round) {
            const NodeTopology node = randomNode(random);
            const QString text = roughened(test::printMatrix(node), random);
            QVERIFY2(clusterOf(text) == Cluster{.node = node}, qUtf8Printable(text));
        }
    }

    void filesAddUpHoweverTheyWereSaved()
    {
        const Cluster clean = clusterOf(twoIslands() + threeAdapters());
        QCOMPARE(clean.gpusPerNode(), 4);
        QCOMPARE(clean.networkGigabitsPerSecond(), 400.0);

        const QTemporaryDir folder;
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const auto saved = [&](const QString& name, const QString& text) {
                QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
                return test::writeFile(
                    folder, name,
                    encoder.encode(text.toUpper().replace("\n", "\r\n").replace(' ', "\u00a0")));
            };
            QVERIFY(io::readClusterFiles({saved("a", twoIslands()), saved("b", threeAdapters())})
                        .value_or(Cluster())
                    == clean);
        }
    }

    void aTutorialsRowsAreFilledInWithACaveat()
    {
        const Cluster cluster =
            clusterOf("GPU0 GPU1 GPU2 GPU3\nGPU0 X NV12 SYS SYS\n...\nGPU2 SYS SYS X NV12\n...");
        QCOMPARE(fastGroups(cluster.node.value()), (std::vector<GpuSet>{{0, 1}, {2, 3}}));
        QCOMPARE(cluster.node->path(1, 3).kind, Path::Kind::Sys);
        QVERIFY(cluster.caveats().contains(Caveat::GpuRowsAssumed));
    }

    void theFirstOfTwoMatricesIsUsed()
    {
        const Cluster cluster = clusterOf(twoIslands() + test::printMatrix(test::islands(8, 8)));
        QCOMPARE(cluster.gpusPerNode(), 4);
        QVERIFY(cluster.caveats().contains(Caveat::LaterMatrixIgnored));
    }

    void readsPorts()
    {
        const QString status =
            "Infiniband device 'mlx5_0' port 1 status:\n state: 4: ACTIVE\n phys state: 5: LinkUp\n"
            " rate: 400 Gb/sec (4X NDR)\n link_layer: InfiniBand\n";
        QCOMPARE(clusterOf(status).networkGigabitsPerSecond(), 400.0);
        QCOMPARE(clusterOf(threeAdapters() + status).networkGigabitsPerSecond(), 400.0);
        QCOMPARE(clusterOf("State: Active\nRate: 200\nState: Down\nRate: 200\n").networkGigabitsPerSecond(),
                 200.0);

        const Cluster bare = clusterOf("Rate: 400\nRate: 400\n");
        QCOMPARE(bare.networkGigabitsPerSecond(), 800.0);
        QVERIFY(bare.caveats().contains(Caveat::PortStateUnknown));
    }

    void readsAFabricAndItsOversubscription()
    {
        const Cluster cluster =
            clusterOf(test::printFabric(40) + "Ca 1 \"H-99\" # \"Mellanox Technologies Aggregation Node\"\n");
        QCOMPARE(cluster.hostAdapters, 40);
        QCOMPARE(cluster.switches.size(), 3U);
        QCOMPARE(cluster.switches.at(1).oversubscription(), 2.0);
        QVERIFY(cluster.caveats().empty());
    }

    void readsNcclXml()
    {
        const QString toSwitch = "<nvlink target='x' count='9' tclass='0x068000'/><nvlink target='y' "
                                 "count='9' tclass='0x068000'/>";
        const Cluster switched = clusterOf(xmlWithLinks(toSwitch, toSwitch));
        const NodeTopology& node = switched.node.value();
        QCOMPARE(node.path(0, 1), (Path{Path::Kind::NvLink, 18}));
        QCOMPARE(node.path(1, 2).kind, Path::Kind::Pix);
        QCOMPARE(gpusFarFromNics(node), GpuSet{0});
        QCOMPARE(switched.networkGigabitsPerSecond(), 200.0);

        const Cluster selfLinked =
            clusterOf(xmlWithLinks("<nvlink target='b' count='12'/>", "<nvlink target='a' count='12'/>"));
        QVERIFY(selfLinked.linkedNode() == nullptr);
        QVERIFY(selfLinked.caveats().contains(Caveat::FastLinksUnknown));
    }

    void readsAmdTables()
    {
        const Cluster rocm = clusterOf(
            "== Weight between two GPUs ==\n GPU0 GPU1 GPU2\nGPU0 0 15 40\nGPU1 15 0 40\nGPU2 40 40 0\n"
            "== Link Type between two GPUs ==\n GPU0 GPU1 GPU2\n"
            "GPU0 0 XGMI PCIE\nGPU1 XGMI 0 PCIE\nGPU2 PCIE PCIE 0\n");
        QCOMPARE(fastGroups(rocm.node.value()), (std::vector<GpuSet>{{0, 1}, {2}}));
        const Cluster amd = clusterOf(
            "LINK TYPE TABLE:\n 0000:0c:00.0 0000:22:00.0\n0000:0c:00.0 SELF XGMI\n0000:22:00.0 XGMI SELF\n");
        QCOMPARE(fastGroups(amd.node.value()), (std::vector<GpuSet>{{0, 1}}));
    }

    void readsSlurmHostLists()
    {
        const Cluster cluster =
            clusterOf("# SwitchName=old Nodes=x[1-99]\nswitchname=a NODES=n[00-03,12],login # note\n"
                      "SwitchName=b \\\n Nodes=r[1-2]n[1-3],n03\nSwitchName=top Switches=a,b\n");
        QCOMPARE(cluster.nodeCount(), 11);
        QCOMPARE(cluster.nodesInTopology->leftOut, 1);
        QCOMPARE(cluster.switches.size(), 3U);
    }

    void readsInterfaces()
    {
        const Cluster cluster = clusterOf("1: lo: <UP> mtu 1\n link/loopback\n2: eth0: <UP> mtu 1\n "
                                          "link/ether\n3: docker0: <UP>\n link/ether\n");
        QCOMPARE(cluster.nicsPerNode(), 1);
        QVERIFY(!cluster.networkGigabitsPerSecond());
    }

    void aGpuListNamesTheTypeOnlyWhereItIsClear()
    {
        const QList<std::pair<QString, std::string>> lists{
            {"GPU 0: NVIDIA A100-SXM4-40GB (UUID: GPU-1)", "A100-40GB"},
            {"GPU 0: NVIDIA A100 80GB PCIe (UUID: GPU-1)", "A100-80GB-PCIe"},
            {"GPU 0: NVIDIA GeForce RTX 4090 (UUID: GPU-1)", "RTX4090-24GB"},
            {"GPU 0: NVIDIA GB200 (UUID: GPU-1)", "GB200-186GB"},
            {"index, name, memory.total [MiB]\n0, NVIDIA H100 80GB HBM3, 81559 MiB\n", "H100-80GB"},
            {"NVIDIA H200, 143771 MiB", "H200-141GB"},
            {"name\tmemory.total [MiB]\nNVIDIA H200\t143771 MiB", "H200-141GB"},
            {"\"NVIDIA H200\",\" 143771 MiB\"", "H200-141GB"},
            {"GPU 0: NVIDIA H100 NVL (UUID: GPU-1)", "H100-NVL-94GB"},
            {"GPU 0: Tesla V100-SXM2-16GB (UUID: GPU-1)", "V100-16GB"},
            {"Tesla T4, 15360 MiB", "T4-16GB"},
            {"NVIDIA A10, 23028 MiB", "A10-24GB"},
            {"NVIDIA A10G, 23028 MiB", "A10G-24GB"},
            {"GPU 0: NVIDIA A100-PCIE-40GB", "A100-40GB-PCIe"},
            {"GPU 0: NVIDIA L40", "L40-48GB"},
            {"GPU 0: NVIDIA RTX 6000 Ada Generation", "RTX6000Ada-48GB"},
            {"GPU 0: NVIDIA GB10", "GB10-128GB"},
            {"GPU 0: AMD Instinct MI250X/MI250", "MI250X-64GB"},
            {"GPU 0: NVIDIA GeForce RTX 3060 Ti", ""},
            {"NVIDIA GeForce RTX 3060, 8192 MiB", ""},
            {"GPU 0: NVIDIA A10-4Q", ""},
            {"GPU 0: NVIDIA H100 80GB HBM3 MIG 1g.10gb", ""},
            {"GPU 0: Tesla V100-PCIE-16GB (UUID: GPU-1)", ""}};
        for (const auto& [text, type] : lists) {
            QCOMPARE(clusterOf(text).gpusPerNode(), 1);
            QCOMPARE(io::listedGpuType(clusterOf(text)).value_or(GpuType()).name, type);
        }
    }

    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto changed = [](const char* from, const char* to) { return twoIslands().replace(from, to); };
        QTest::newRow("prose") << "\nhello" << "line 2: this is not output that Shardwise knows";
        QTest::newRow("unknown cell")
            << changed("GPU1\tNV12\tX\tSYS", "GPU1\tNV12\tX\tFOO") << "line 3: row GPU1 has the cell \"FOO\"";
        QTest::newRow("unknown first cell")
            << changed("GPU2\tSYS", "GPU2\tFOO") << "line 4: row GPU2 has the cell \"FOO\"";
        QTest::newRow("unknown very first cell")
            << changed("GPU0\tX", "GPU0\tY") << "line 2: row GPU0 has the cell \"Y\"";
        QTest::newRow("short row") << changed("X\tSYS\tSYS", "X\tSYS")
                                   << "line 3: row GPU1 has 3 cells, but the columns number 4";
        QTest::newRow("long row") << changed("X\tSYS\tSYS", "X\tSYS\tSYS\tSYS")
                                  << "line 3: row GPU1 has 5 cells";
        QTest::newRow("contradiction")
            << changed("GPU1\tNV12", "GPU1\tPIX") << "line 3: GPU1 to GPU0 is PIX, but GPU0 to GPU1 is NV12";
        QTest::newRow("misplaced X") << changed("GPU1\tNV12\tX", "GPU1\tX\tNV12")
                                     << "line 3: row GPU1 marks itself in the column of GPU0";
        QTest::newRow("row twice") << changed("\nGPU3\t", "\nGPU2\t") << "line 5: GPU2 stands twice";
        QTest::newRow("stray row") << changed("\nGPU3\t", "\nGPU9\t") << "line 5: row GPU9 has no column";
        QTest::newRow("missing rows")
            << "GPU0 GPU1 GPU2 GPU3\nGPU0 X NV1 NV2 SYS\n..." << "GPU1, GPU2, and GPU3";
        QTest::newRow("missing columns")
            << "GPU0 GPU1 ... GPU7\nGPU0 X NV18 ... NV18" << "columns are left out";
        QTest::newRow("p2p") << "GPU0 GPU1\nGPU0 X OK\nGPU1 OK X" << "Run: nvidia-smi topo -m";
        QTest::newRow("port list") << "CA 1 1 0x1 4x EDR - SW 2 1 0x2" << "without -p";
        QTest::newRow("NCCL graph") << "<graphs version='1'/>" << "graph file";
        QTest::newRow("damaged XML") << "\n<system>\n<cpu>\n</system>" << "line 4: the XML is damaged";
        QTest::newRow("rate") << "State: Active\nRate: fast" << "line 2: \"fast\" is not a port's rate";
        QTest::newRow("host list") << "SwitchName=a Nodes=n[3-1]" << "line 1: \"n[3-1]\" is not a host list";
        QTest::newRow("too many hosts") << "SwitchName=a Nodes=r[1-9999]n[1-99999]" << "limit of 1,000,000";
        QTest::newRow("too deep") << QString("<system>" + QString("<pci>").repeated(64)) << "limit of 64";
        QTest::newRow("too many GPUs") << test::printMatrix(test::islands(577, 1)) << "at most 576 GPUs";
        QTest::newRow("too large") << QString((32 << 20) + 1, 'x') << "limit of 32 MiB";
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const Read<Cluster> cluster = test::readCluster(text);
        QVERIFY(!cluster);
        VERIFY_CONTAINS(text::describe(cluster.error()), message);
    }
};

const test::Suite<ClusterReadersTest> clusterReadersSuite;
#include "ClusterReadersTest.moc"
