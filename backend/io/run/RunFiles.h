#pragma once

#include "io/TextFile.h"
#include "io/run/Launch.h"
#include "io/run/RunLog.h"

namespace shardwise::io {

inline constexpr int mostRunFiles = 32;

/// All that a user's files state, sorted by what each file turned out to be.
struct RunFiles {
    /// A command's keys replace those of a config, and a log's arguments replace both. "ds." comes before the
    /// keys of DeepSpeed's JSON, and "accelerate." before those of Accelerate's YAML.
    Keys keys;
    Launch launch;
    QString config; ///< The file with the trainer's own keys, if there is one.
    Syntax configSyntax = Syntax::Yaml;
    NamedText modelConfig; ///< A model's config.json.
    std::optional<OutOfMemory> failure;
    QStringList names; ///< Of the files that told anything.

    /// Whether the command names a config that is not among the files, so that no default can be trusted.
    [[nodiscard]] bool lacksConfig() const;
    /// Whether both have a config, a command or a failure, and so are two runs.
    [[nodiscard]] bool clashesWith(const RunFiles& other) const;
    void add(const RunFiles& other);

    bool operator==(const RunFiles&) const = default;
};

/// A folder stands for the configs, scripts and logs that lie directly in it.
[[nodiscard]] Read<RunFiles> readRunFiles(const QStringList& paths);
[[nodiscard]] Read<RunFiles> readRunTexts(const QList<NamedText>& texts);

} // namespace shardwise::io
