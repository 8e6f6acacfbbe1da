#pragma once

#include "core/cost/FrameworkSpec.h"
#include "io/export/Flags.h"

namespace shardwise::io {

/// A layout as one framework's settings.
struct Exported {
    QString text;
    FlagValues flags;     ///< Those that the text holds.
    QStringList cautions; ///< Why the run may fail, or train another model.
    QStringList notes;    ///< What the text cannot say, and the user has to do.
    QStringList
        byHand; ///< What the user also has to do with the settings alone, and a launch folder does itself.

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
    QMap<QString, QString> values; ///< For the script's own names.
    QList<LaunchFile> files;
    QStringList cautions;
    // For the README.
    QString install;
    QStringList realRun;
};

/// One release of a framework that Shardwise exports for. Its functions get only layouts that the framework
/// runs.
struct Target {
    QString key; ///< As --export spells it.
    Framework framework;
    QString format; ///< What sets it apart from the framework's other targets, if there are any.
    QString release;
    QString settingsFile;
    FlagTable (*flags)() = nullptr;
    Read<Exported> (*write)(const PlannedRun&) = nullptr;
    /// It fails with the cause for a layout that has settings but no launch files.
    std::expected<LaunchParts, QString> (*launch)(const PlannedRun&) = nullptr;
    /// Why this release cannot run a job that another can, or nothing. It may be null.
    QString (*lacks)(const CostModel&) = nullptr;

    /// The framework's name with the release.
    [[nodiscard]] QString version() const { return QString::fromStdString(framework->name) + u' ' + release; }
    [[nodiscard]] QString whatItLacks(const CostModel& costs) const
    {
        return lacks != nullptr ? lacks(costs) : QString();
    }
};

} // namespace shardwise::io
