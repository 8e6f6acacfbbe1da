#include "io/cluster/ClusterReport.h"

#include "core/cluster/FullMesh.h"
#include "io/JsonValues.h"
#include "io/decide/DecideReport.h"
#include "text/cluster/ClusterText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QJsonArray groupsToJson(const std::vector<GpuSet>& groups)
{
    QJsonArray list;
    for (const GpuSet& group : groups) {
        QJsonArray gpus;
        for (const int gpu : group)
            gpus << gpu;
        list << gpus;
    }
    return list;
}

QJsonValue sizeOf(const auto& items)
{
    return static_cast<qint64>(items.size());
}

} // namespace

QJsonObject toJson(const Cluster& cluster, const std::optional<GpuType>& gpu)
{
    const NodeTopology* node = cluster.linkedNode();
    const QJsonValue null;
    return {{u"gpu"_s, gpu ? QString::fromStdString(gpu->name) : null},
            {u"gpu_count"_s, orNull(cluster.gpusPerNode())},
            {u"nic_count"_s, orNull(cluster.nicsPerNode())},
            {u"fast_groups"_s, node != nullptr ? groupsToJson(fastGroups(*node)) : null},
            {u"largest_full_mesh"_s, node != nullptr ? sizeOf(largestFullMesh(*node).gpus) : null},
            {u"cross_socket"_s, node != nullptr ? orNull(crossesSockets(*node)) : null},
            {u"active_ports"_s, cluster.ports.empty() ? null
                                                      : static_cast<qint64>(std::ranges::count_if(
                                                            cluster.ports, &Port::active))},
            {u"network_gbps"_s, orNull(cluster.networkGigabitsPerSecond())},
            {u"switch_count"_s, cluster.switches.empty() ? null : sizeOf(cluster.switches)},
            {u"host_adapters"_s, orNull(cluster.hostAdapters)},
            {u"node_count"_s, orNull(cluster.nodeCount())},
            {u"measured_bus_gb_s"_s,
             cluster.tests.empty()
                 ? null
                 : std::ranges::max_element(cluster.tests, {}, &AllReduceTest::peak)->peak / gigabyte},
            {u"findings"_s, QJsonArray::fromStringList(text::findings(cluster, gpu).all)}};
}

QJsonObject toJson(const Sizing& sizing)
{
    const SizedLayout result = sizing.result.value_or(SizedLayout());
    QJsonObject report{{u"tp"_s, result.layout.tp()},
                       {u"pp"_s, result.layout.pp()},
                       {u"dp"_s, result.layout.dp()},
                       {u"per_gpu_bytes"_s, whole(result.perGpu)},
                       {u"training_per_gpu_bytes"_s, whole(result.perGpuInTraining)},
                       {u"runs_with"_s, runsWith(result.fitCheck)},
                       {u"rough_allreduce_seconds"_s, result.sync.roughBound},
                       {u"allreduce_seconds"_s, result.sync.estimate},
                       {u"backward_seconds"_s, result.sync.backward},
                       {u"exposed_seconds"_s, result.sync.exposed()},
                       {u"hidden"_s, result.sync.hidden()}};
    for (auto value = report.begin(); value != report.end() && !sizing.result; ++value)
        *value = QJsonValue();
    report.insert(u"limit_bytes", whole(sizing.checks.front().limit));
    return report;
}

} // namespace shardwise::io
