#pragma once

#include "core/cluster/Cluster.h"

#include <QFlags>
#include <QString>

#include <expected>

namespace shardwise::io {

/// Counts the GPU nodes in Slurm's output. A node that appears on several lines counts once, with all their
/// traits.
class NodeCensus {
public:
    enum Trait {
        WholeGpus = 1,
        OnlySlices = 2,
        NoGpus = 4, ///< Listed without GPUs, which also happens where Slurm has no GRES configured.
        Unavailable = 8,
        GpuName = 16,
        CpuName = 32,
    };
    using Traits = QFlags<Trait>;

    /// Returns how many names the list has.
    [[nodiscard]] std::expected<int, QString> add(QStringView list, Traits traits = {},
                                                  const QString& partition = {});
    /// Nothing if there are no nodes to count.
    [[nodiscard]] std::optional<SchedulerNodes> count() const;

private:
    /// Names are stored as hashes, since there may be a million.
    std::vector<std::pair<std::size_t, Traits>> m_nodes;
};

} // namespace shardwise::io
