#pragma once

#include "io/scene/SceneJson.h"
#include "viewmodels/shell/Session.h"

#include <QSettings>
#include <QTemporaryDir>

namespace shardwise::test {

/// A session with its screens' view models attached, as the window would, but without any QML.
struct WholeSession {
    /// `stored` is a preferences file to start from.
    explicit WholeSession(const QString& stored = {}) : settings(copyOf(stored), QSettings::IniFormat)
    {
        session.scenario()->restore(io::usualScene().scenario);
        session.history()->clear();
        decide.setScenario(session.scenario());
        session.director()->attach(&decide);
        session.tensor()->attach(&pass);
    }

    [[nodiscard]] QString caption() { return session.announcer()->caption(); }

    [[nodiscard]] QString copyOf(const QString& stored) const
    {
        const QString path = folder.filePath("preferences");
        return stored.isEmpty() || QFile::copy(stored, path) ? path : QString();
    }

    QTemporaryDir folder;
    QSettings settings;
    Desktop desktop;
    Preferences preferences{settings, desktop};
    TensorPass pass;
    Session session{&preferences, nullptr};
    DecideViewModel decide;
};

} // namespace shardwise::test
