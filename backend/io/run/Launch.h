#pragma once

#include "io/run/Keys.h"

namespace shardwise::io {

/// The command that starts the training, out of a user's scripts.
struct Launch {
    QString file;
    QStringList words; ///< Without their folders.
    /// Its flags and overrides. "env." comes before a variable, and "sbatch." before a directive to Slurm.
    Keys keys;

    [[nodiscard]] bool has(QStringView word) const { return words.contains(word); }

    bool operator==(const Launch&) const = default;
};

/// The scripts go by their file names. If they may start several commands, what differs is unknown. The
/// launch has no words if they start none.
[[nodiscard]] Read<Launch> launchOf(const QMap<QString, QString>& scripts);

} // namespace shardwise::io
