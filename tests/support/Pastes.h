#pragma once

#include "core/cluster/Cluster.h"
#include "text/InputError.h"

#include <QString>

/// Command output, printed from values.
namespace shardwise::test {

/// Islands of `islandSize` GPUs on NV12, joined by SYS.
[[nodiscard]] NodeTopology islands(int gpus, int islandSize);

/// As `nvidia-smi topo -m` prints it.
[[nodiscard]] QString printMatrix(const NodeTopology& node);

/// As `ibstat` prints one adapter.
[[nodiscard]] QString printAdapter(const QString& name, const QString& state, const QString& rate,
                                   const QString& layer);

/// As `ibnetdiscover` prints leaves of 20 NDR adapters and 10 uplinks each, under one spine.
[[nodiscard]] QString printFabric(int adapters);

/// As a file named "paste".
[[nodiscard]] Read<Cluster> readCluster(const QString& text);
/// The same, but that a refusal is printed and gives an empty cluster.
[[nodiscard]] Cluster clusterOf(const QString& text);

} // namespace shardwise::test
