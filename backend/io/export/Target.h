#pragma once

#include "core/cost/FrameworkSpec.h"
#include "io/export/Flags.h"

namespace shardwise::io {

/// A layout as one framework's settings.
struct Exported {
    QString text;
    FlagValues flags;     ///< The flags written in `text`.
    QStringList cautions; ///< Why the run may fail, or train a different model.
    QStringList notes;    ///< What the user has to do that the settings cannot express.
    QStringList byHand;   ///< Manual steps that are needed only without a launch folder.

    [[nodiscard]] QStringList allNotes() const { return byHand + notes; }
};

struct LaunchFile {
    QString name;
    QString text;
};

/// What a framework puts into a launch folder, besides its settings.
struct LaunchParts {
    QString script; ///< The template of launch.sh. @START@ stands for the part that all frameworks share.
    QString status; ///< The shell code behind "launch.sh status".
    QMap<QString, QString> values; ///< Values for the script's own @NAME@ placeholders.
    QList<LaunchFile> files;
    QStringList cautions;
    // For the README.
    QString install;
    QStringList realRun;
};

/// One framework release that Shardwise exports for. Its functions are called only with layouts that the
/// framework can run.
struct Target {
    QString key; ///< As --export spells it.
    Framework framework;
    QString format; ///< Tells the targets of one framework apart, such as "TOML".
    QString release;
    QString settingsFile;
    FlagTable (*flags)() = nullptr;
    Read<Exported> (*write)(const PlannedRun&) = nullptr;
    /// Fails with the reason if the layout can be exported as settings but not as launch files.
    std::expected<LaunchParts, QString> (*launch)(const PlannedRun&) = nullptr;
    /// Why this release cannot run a job that another can; empty if it can. The pointer may be null.
    QString (*lacks)(const CostModel&) = nullptr;

    /// The framework's name with the release.
    [[nodiscard]] QString version() const { return QString::fromStdString(framework->name) + u' ' + release; }
    [[nodiscard]] QString whatItLacks(const CostModel& costs) const
    {
        return lacks != nullptr ? lacks(costs) : QString();
    }
};

} // namespace shardwise::io
