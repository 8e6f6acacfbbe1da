#pragma once

#include "scenes/ScreenFormat.h"
#include "scenes/deck/Deck.h"

namespace shardwise {

struct WorkspaceFile {
    static constexpr int mostSetAside = 500;

    Scene scene;
    Deck deck;
    QList<Scene> setAside; ///< Scenes that a slide or a lesson replaced, the latest first.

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
