#pragma once

#include "core/cluster/Cluster.h"
#include "text/InputError.h"

#include <QStringList>

namespace shardwise::io {

inline constexpr Bytes largestPaste = 32 * mebibyte;

struct NamedText {
    QString name;
    QString text;

    bool operator==(const NamedText&) const = default;
};

/// What was pasted and opened, before it is read.
struct ClusterTexts {
    QString paste;
    QList<NamedText> files;

    bool operator==(const ClusterTexts&) const = default;
};

/// A cluster together with the text that it was read from.
struct ClusterInputs {
    QString paste;
    QList<NamedText> files;
    Cluster cluster;

    bool operator==(const ClusterInputs&) const = default;
};

/// A path may be "-".
[[nodiscard]] Read<QList<NamedText>> loadClusterFiles(const QStringList& paths);

/// The paste and the files add up to one cluster. The formats are found from the content.
[[nodiscard]] Read<ClusterInputs> readClusterInputs(const QString& paste, const QList<NamedText>& files);
[[nodiscard]] Read<ClusterInputs> openClusterFiles(const QStringList& paths);
/// The same, without the text.
[[nodiscard]] Read<Cluster> readClusterFiles(const QStringList& paths);

} // namespace shardwise::io
