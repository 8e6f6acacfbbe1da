#include "io/cluster/ClusterPresets.h"
#include "support/Pastes.h"
#include "support/Samples.h"
#include "support/Suite.h"
#include "text/InputError.h"
#include "text/cluster/ClusterText.h"

#include <QTest>

using namespace shardwise;
using test::clusterOf;

class SlurmTest : public QObject {
    Q_OBJECT

private slots:
    void onlyNodesWithGpusCount_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("gpusEach");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* text, int nodes, int gpusEach, const char* note) {
            QTest::newRow(name) << text << nodes << gpusEach << note;
        };
        row("resources", "PARTITION NODES GRES NODELIST\nmain* 50 (null) a[1-50]\nmain* 3 gpu:a40:2 b[1-3]",
            3, 2, "");
        row("partition names",
            "PARTITION NODES NODELIST\nshort 50 a[1-50]\nh100 3 b[1-3]\nall 53 a[1-50],b[1-3]", 3, 0,
            "3 of 53 are assumed");
        row("node names", "PARTITION NODES NODELIST\nall 53 a[1-50],gpu[1-3]", 3, 0, "3 of 53 are assumed");
        row("names of CPUs", "PARTITION NODES NODELIST\nnogpu 50 a[1-50]\ntrain 3 b[1-3]", 3, 0,
            "3 of 53 are assumed");
        row("no hint", "PARTITION NODES NODELIST\nbatch 5 a100,a[1-4]", 5, 0, "all are assumed");
        row("no resources set up", "PARTITION NODES GRES NODELIST\nbatch 5 (null) a[1-5]", 5, 0,
            "all are assumed");
        row("one record beside a table", "PARTITION NODES NODELIST\nbatch 6 a[1-6]\n\nNodeName=a1 Gres=gpu:4",
            6, 4, "all are assumed");
        row("no names", "PARTITION GRES NODES\ncpu (null) 50\nx gpu:4 3\ny gpu:4 2", 5, 4, "counts in each");
        row("a blank reservation",
            "PARTITION AVAIL NODES STATE RESERVATION NODELIST\ngpu up 2 reserved class a[1-2]\ngpu up 5 idle "
            "a[3-7]\nold up 0 n/a\ngpu up 1 idle a8",
            8, 0, "");
        row("defaults",
            "NodeName=login1\nNodeName=DEFAULT Gres=gpu:l40s:4 CPUs=8\nNodeName=DEFAULT "
            "CPUs=64\nNodeName=a[1-6]\nDownNodes=a1 State=DOWN",
            6, 4, "");
        row("one GPU without a count", "NodeName=a[1-2] Gres=gpu:t4,shard:8", 2, 1, "");
        row("only slices", "NodeName=a Gres=gpu:a100_1g.5gb:28(S:0)", 1, 0, "cannot be split across slices");
        row("slices beside whole GPUs",
            "NodeName=a[1-2] Gres=gpu:a100:2,gpu:3g.40gb:4\nNodeName=b Gres=gpu:1g.10gb:7", 2, 2, "slices");
        row("a topology", "SwitchName=a Nodes=cpu[1-50],gpu[1-3]", 3, 0, "3 of 53 are assumed");
    }

    void onlyNodesWithGpusCount()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, note);
        const Cluster cluster = clusterOf(text);
        QTEST(cluster.nodeCount().value_or(0), "nodes");
        QTEST(cluster.gpusPerNode().value_or(0), "gpusEach");
        QCOMPARE(cluster.slurmNodes()->unavailable, 0);
        const QString notes = text::caveats(cluster, {}).join(' ');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

    void aFileThatListsResourcesOutranksOneThatDoesNot()
    {
        for (const bool listedFirst : {true, false}) {
            const Cluster listed = clusterOf("NODES GRES NODELIST\n50 (null) a[1-50]\n3 gpu:8 b[1-3]");
            const Cluster plain = clusterOf("PARTITION NODES NODELIST\nall 53 a[1-50],b[1-3]");
            Cluster both = listedFirst ? listed : plain;
            both.add(listedFirst ? plain : listed);
            QCOMPARE(both.totalGpus(), 24);
        }
    }

    void aSwitchAboveTheLeavesIsNoLeaf()
    {
        const Cluster cluster = clusterOf("SwitchName=a Level=0 LinkSpeed=1 Nodes=n[1-4] "
                                          "Switches=(null)\nSwitchName=b Level=0 LinkSpeed=1 Nodes=n[5-8]\n"
                                          "SwitchName=top Level=1 LinkSpeed=1 Nodes=n[1-8] Switches=a,b");
        QCOMPARE(cluster.nodeCount(), 8);
        QVERIFY(cluster.switches == (std::vector<Switch>{{"a", 4}, {"b", 4}, {"top", 0}}));
    }

    void topologyYamlGivesItsDefaultTopology()
    {
        const QString yaml = R"(---
- topology: racks
  block:
    blocks:
      - {block: b1, nodes: "gpu[1-2]"}
- topology: fabric  # the usual one
  cluster_default: true
  tree:
    switches:
      - switch: top
        children: s[1-2]
      - switch: s1
        nodes: gpu[1-4]
#     - switch: old
      - switch: s2
        nodes: gpu[5-6]
)";
        for (const QString& text : {yaml, "$ cat topology.yaml\n```yaml\n" + yaml + "```\n$ ",
                                    QString(yaml).replace("\n", "\r\n> ")}) {
            const Cluster cluster = clusterOf(text);
            QCOMPARE(cluster.nodeCount(), 6);
            QVERIFY(cluster.switches == (std::vector<Switch>{{"top", 0}, {"s1", 4}, {"s2", 2}}));
            QCOMPARE(cluster.caveats(), std::set{Caveat::OtherTopologies});
        }
        VERIFY_CONTAINS(
            text::describe(test::readCluster(QString(yaml).replace("gpu[5-6]", "gpu[5-")).error()),
            "line 16: this topology.yaml is damaged");
    }

    void noPresetLeavesItsNodesToBeAssumed()
    {
        for (const io::ClusterPreset& preset : io::clusterPresets())
            QCOMPARE(text::caveats(clusterOf(preset.text), std::nullopt).filter("sinfo"), QStringList());
    }

    void aliasesCannotBlowAFileUp()
    {
        const QString yaml =
            "- topology: a\n  tree:\n    switches:\n    - &a {switch: " + QString(100'000, u's') + "}\n";
        QCOMPARE(clusterOf(yaml + "    - *a\n").switches.size(), 2);
        VERIFY_CONTAINS(
            text::describe(test::readCluster(yaml + QString("    - *a\n").repeated(50'000)).error()),
            "topology.yaml is damaged");
    }
};

const test::Suite<SlurmTest> slurmSuite;
#include "SlurmTest.moc"
