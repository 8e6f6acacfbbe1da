#pragma once

#include "viewmodels/workspace/WorkspaceDisk.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <memory>

namespace shardwise {

/// A folder with one workspace's unsaved work. It is locked against other windows while this object lives.
/// This is a stored format: see docs/formats.md.
class KeptCopy {
public:
    /// Metadata that can be read without parsing the workspace.
    struct Note {
        Origin origin;
        QString title;
        bool modified = true;
        /// True if the work was on screen when its window closed, and false if it was set aside.
        bool open = true;

        bool operator==(const Note&) const = default;
    };

    /// These return nothing if another window holds the lock, or if the folder cannot be created.
    [[nodiscard]] static std::optional<KeptCopy> claim(const QString& path);
    [[nodiscard]] static std::optional<KeptCopy> makeIn(const QString& folder);
    /// Claims every copy that no window has locked, the newest first.
    [[nodiscard]] static std::vector<KeptCopy> claimAllIn(const QString& folder);

    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] QString workspace() const;
    [[nodiscard]] QDateTime time() const;
    [[nodiscard]] Note note() const;
    void setNote(const Note& note) const;
    void remove();

private:
    explicit KeptCopy(const QString& path);
    [[nodiscard]] QString notePath() const;

    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace shardwise
