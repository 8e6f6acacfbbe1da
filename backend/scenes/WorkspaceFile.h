#pragma once

#include "scenes/ScreenFormat.h"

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

[[nodiscard]] Read<WorkspaceFile> readWorkspace(const QString& path, const ScreenFormats& screens);
/// Of the text of a file at `path`.
[[nodiscard]] Read<WorkspaceFile> parseWorkspace(const Read<QString>& text, const QString& path,
                                                 const ScreenFormats& screens);

[[nodiscard]] QByteArray bytesOf(const WorkspaceFile& workspace, const ScreenFormats& screens);
/// Writes nothing that `readWorkspace` would io::refuse.
[[nodiscard]] Read<void> writeWorkspace(const WorkspaceFile& workspace, const QString& path,
                                        const ScreenFormats& screens);

} // namespace shardwise
