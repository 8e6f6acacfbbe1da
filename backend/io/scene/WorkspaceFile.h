#pragma once

#include "io/scene/Scene.h"

namespace shardwise {

struct Bookmark {
    static constexpr int longestName = 80;

    QString name;
    Scene scene;

    bool operator==(const Bookmark&) const = default;
};

struct WorkspaceFile {
    static constexpr int mostBookmarks = 500;

    Scene scene;
    QList<Bookmark> bookmarks;

    bool operator==(const WorkspaceFile&) const = default;
};

namespace io {

[[nodiscard]] Read<WorkspaceFile> readWorkspace(const QString& path);

/// Writes nothing that `readWorkspace` would refuse.
[[nodiscard]] Read<void> writeWorkspace(const WorkspaceFile& workspace, const QString& path);

} // namespace io
} // namespace shardwise
