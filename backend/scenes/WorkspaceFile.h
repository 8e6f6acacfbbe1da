#pragma once

#include "scenes/ScreenFormat.h"

namespace shardwise {

struct Bookmark {
    static constexpr int longestName = 80;

    QString name;
    Scene scene;
    std::optional<int> slides; ///< How many of its slides a presentation shows. Unset means all.

    bool operator==(const Bookmark&) const = default;
};

struct WorkspaceFile {
    static constexpr int mostBookmarks = 500;
    static constexpr int mostSetAside = 500;

    Scene scene;
    QList<Bookmark> bookmarks;
    QList<Scene> setAside; ///< Scenes that a bookmark or a lesson replaced, the latest first.

    bool operator==(const WorkspaceFile&) const = default;
};

[[nodiscard]] Read<WorkspaceFile> readWorkspace(const QString& path, const ScreenFormats& screens);
/// Parses text that was already read from `path`.
[[nodiscard]] Read<WorkspaceFile> parseWorkspace(const Read<QString>& text, const QString& path,
                                                 const ScreenFormats& screens);

/// The lecture that ships with the program, in the installed language.
[[nodiscard]] WorkspaceFile builtInLecture(const ScreenFormats& screens);
[[nodiscard]] QByteArray bytesOf(const WorkspaceFile& workspace, const ScreenFormats& screens);
/// Fails if the file would be too large for `readWorkspace`.
[[nodiscard]] Read<void> writeWorkspace(const WorkspaceFile& workspace, const QString& path,
                                        const ScreenFormats& screens);

} // namespace shardwise
