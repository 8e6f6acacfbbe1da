#pragma once

#include "io/JsonFields.h"
#include "scenes/Scene.h"

namespace shardwise {

/// Something on a screen that a lesson can point at.
struct ScreenPart {
    QString key;
    QString name;
    QString item; ///< Its objectName in the QML.
    /// Brings the part into view, if the screen hides it by default.
    void (*reveal)(Scene&) = [](Scene&) {};
};

/// How one screen is stored in workspaces and lessons. The keys are a stored format: see docs/formats.md.
struct ScreenFormat {
    QString key;
    /// None for a screen that no lesson can show.
    QList<ScreenPart> (*parts)() = [] { return QList<ScreenPart>(); };
    /// Applies this screen's keys, where present, to the scene.
    void (*read)(io::JsonFields&, Scene&) = [](io::JsonFields&, Scene&) {};
    void (*write)(const Scene&, QJsonObject&) = [](const Scene&, QJsonObject&) {};
    /// Resets view-only state, such as the open page or question.
    void (*forgetLooks)(ScreenStates&) = [](ScreenStates&) {};
};

using ScreenFormats = QList<ScreenFormat>;

[[nodiscard]] inline QStringList keysOf(const ScreenFormats& screens)
{
    QStringList keys;
    for (const ScreenFormat& screen : screens)
        keys << screen.key;
    return keys;
}

/// Whether two scenes are equal, ignoring the current screen, step, page and question.
[[nodiscard]] inline bool sameWork(const Scene& one, const Scene& other, const ScreenFormats& screens)
{
    const auto workIn = [&screens](ScreenStates states) {
        for (const ScreenFormat& screen : screens)
            screen.forgetLooks(states);
        return states;
    };
    return one.scenario == other.scenario && workIn(one.states) == workIn(other.states);
}

} // namespace shardwise
