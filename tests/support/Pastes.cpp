#include "support/Pastes.h"

#include "io/cluster/ClusterSource.h"
#include "text/InputError.h"
#include "text/cluster/ClusterText.h"

namespace shardwise::test {

NodeTopology islands(int gpus, int islandSize)
{
    std::vector<Device> devices(gpus);
    for (int gpu = 0; gpu < gpus; ++gpu)
        devices[gpu] = {.name = "GPU" + std::to_string(gpu), .numaNode = gpu / islandSize};
    NodeTopology node(devices, {});
    for (int gpu = 0; gpu < gpus; ++gpu) {
        for (int peer = 0; peer < gpu; ++peer)
            node.setPath(gpu, peer,
                         gpu / islandSize == peer / islandSize ? Path{Path::Kind::NvLink, 12}
                                                               : Path{Path::Kind::Sys});
    }
    return node;
}

QString printMatrix(const NodeTopology& node)
{
    QString text;
    for (int column = 0; column < node.deviceCount(); ++column)
        text += '\t' + QString::fromStdString(node.device(column).name);
    text += "\tCPU Affinity\tNUMA Affinity\tGPU NUMA ID\n";
    for (int row = 0; row < node.deviceCount(); ++row) {
        text += QString::fromStdString(node.device(row).name);
        for (int column = 0; column < node.deviceCount(); ++column)
            text += '\t' + text::pathName(node.path(row, column));
        if (const auto numa = node.device(row).numaNode)
            text += QString("\t%1-%2\t%3\t\tN/A").arg(*numa * 32).arg((*numa * 32) + 31).arg(*numa);
        text += '\n';
    }
    return text + "\nLegend:\n\n  X    = Self\n  SYS  = Between NUMA nodes\n";
}

QString printAdapter(const QString& name, const QString& state, const QString& rate, const QString& layer)
{
    return QString("CA '%1'\n\tCA type: MT4129\n\tPort 1:\n\t\tState: %2\n\t\tPhysical state: "
                   "LinkUp\n\t\tRate: %3\n\t\tLink layer: %4\n")
        .arg(name, state, rate, layer);
}

QString printFabric(int adapters)
{
    const auto cable = [](int port, const QString& peer, int peerPort) {
        return QString("[%1]\t\"%2\"[%3]\t# \"name\" lid 1 4xNDR\n").arg(port).arg(peer).arg(peerPort);
    };
    QString spine = "Switch\t65 \"S-spine\"\t# \"spine\" lid 1\n";
    QString leaves;
    QString hosts;
    for (int leaf = 0; leaf < adapters / 20; ++leaf) {
        const QString id = QString("S-%1").arg(leaf);
        leaves += QString("Switch\t65 \"%1\"\t# \"leaf%2\" lid 1\n").arg(id).arg(leaf);
        for (int port = 1; port <= 20; ++port) {
            const QString host = QString("H-%1").arg((leaf * 20) + port);
            leaves += cable(port, host, 1);
            hosts += QString("Ca\t1 \"%1\"\t# \"localhost HCA-1\"\n").arg(host) + cable(1, id, port);
        }
        for (int uplink = 1; uplink <= 10; ++uplink) {
            leaves += cable(20 + uplink, "S-spine", (leaf * 10) + uplink);
            spine += cable((leaf * 10) + uplink, id, 20 + uplink);
        }
    }
    return spine + leaves + hosts;
}

Read<Cluster> readCluster(const QString& text)
{
    const Read<io::ClusterInputs> inputs = io::readClusterInputs({}, {{.name = "paste", .text = text}});
    return inputs ? Read<Cluster>(inputs->cluster) : std::unexpected(inputs.error());
}

Cluster clusterOf(const QString& text)
{
    const Read<Cluster> cluster = readCluster(text);
    if (!cluster)
        qWarning("%s\n%s", qUtf8Printable(text::describe(cluster.error())), qUtf8Printable(text));
    return cluster.value_or(Cluster());
}

} // namespace shardwise::test
