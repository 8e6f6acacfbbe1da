#pragma once

#include "io/JsonFields.h"
#include "scenes/Scene.h"

namespace shardwise {

/// Something on a screen that a lesson can point at.
struct ScreenPart {
    QString key;
    QString name;
    QString item; ///< Its objectName in the QML.
    /// Brings it into view, if the screen shows it only on request.
    void (*reveal)(Scene&) = [](Scene&) {};
};

/// What workspaces and lessons can say of one screen. The keys are a stored format: see docs/formats.md.
struct ScreenFormat {
    QString key;
    /// None for a screen that no lesson can show.
    QList<ScreenPart> (*parts)() = [] { return QList<ScreenPart>(); };
    /// Changes the scene by those of the screen's own keys that are there.
    void (*read)(io::JsonFields&, Scene&) = [](io::JsonFields&, Scene&) {};
    void (*write)(const Scene&, QJsonObject&) = [](const Scene&, QJsonObject&) {};
};

using ScreenFormats = QList<ScreenFormat>;

[[nodiscard]] inline QStringList keysOf(const ScreenFormats& screens)
{
    QStringList keys;
    for (const ScreenFormat& screen : screens)
        keys << screen.key;
    return keys;
}

} // namespace shardwise
