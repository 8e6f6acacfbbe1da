#pragma once

#include "scenes/WorkspaceFile.h"

/// Reading and writing a large workspace is slow, so these functions run off the GUI thread.
namespace shardwise {

/// The file that a workspace belongs to, as it was when it was last opened or saved.
struct Origin {
    QString path; ///< Empty until it has been saved.
    QByteArray digest;

    /// Hashes the file as it is now. A missing file gets an empty digest.
    [[nodiscard]] static Origin of(const QString& path);

    bool operator==(const Origin&) const = default;
};

/// Saves and returns the new origin. If the file's digest differs from `expected`, it writes nothing and
/// returns no origin. An empty expected digest skips that check.
[[nodiscard]] Read<std::optional<Origin>>
saveUnlessChanged(const WorkspaceFile& workspace, const Origin& expected, const ScreenFormats& screens);

} // namespace shardwise
