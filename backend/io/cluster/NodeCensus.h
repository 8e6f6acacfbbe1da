#pragma once

#include "core/cluster/Cluster.h"

#include <QFlags>
#include <QString>

#include <expected>

namespace shardwise::io {

/// Counts the nodes that have GPUs, from all that Slurm's lines say of them. One that stands in several
/// counts once.
class NodeCensus {
public:
    enum Trait {
        WholeGpus = 1,
        OnlySlices = 2,
        NoGpus = 4, ///< It is listed without any, which is also so where Slurm is not set up to know of them.
        Unavailable = 8,
        GpuName = 16,
        CpuName = 32,
    };
    using Traits = QFlags<Trait>;

    /// Returns how many names the list has.
    [[nodiscard]] std::expected<int, QString> add(QStringView list, Traits traits = {},
                                                  const QString& partition = {});
    /// Nothing without a node.
    [[nodiscard]] std::optional<SchedulerNodes> count() const;

private:
    /// Hashes stand for the names, of which there may be a million.
    std::vector<std::pair<std::size_t, Traits>> m_nodes;
};

} // namespace shardwise::io
