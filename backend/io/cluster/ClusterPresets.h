#pragma once

#include <QList>
#include <QString>

namespace shardwise::io {

/// A well-known machine, stored as the output of its topology commands.
struct ClusterPreset {
    QString name;
    QString facts;
    QString gpu;
    QString text;
};

[[nodiscard]] const QList<ClusterPreset>& clusterPresets();

} // namespace shardwise::io
