#pragma once

#include "core/plan/Search.h"
#include "scenes/Scene.h"
#include "text/learn/Fact.h"

#include <QMap>

namespace shardwise {

/// Every fact by its name, with no value where the scene lacks it. The names are a stored format: see
/// docs/lessons.md.
using Facts = QMap<QString, std::optional<Fact>>;

/// The facts of one scene after another. Plan's take a search, so they are found only if one is asked for,
/// and once for steps that stay on the same scene.
class FactFinder {
public:
    /// Without a watcher it runs no search, and gives stand-ins for the facts that take one.
    explicit FactFinder(Watcher watcher = {}) : m_watcher(std::move(watcher)) {}

    /// Facts that have `name`, if it is the name of one.
    [[nodiscard]] Facts factsWith(const QString& name, const Scene& scene);

    /// Whether it has given a stand-in since this was last asked.
    [[nodiscard]] bool takeStoodIn() { return std::exchange(m_stoodIn, false); }

private:
    Watcher m_watcher;
    bool m_stoodIn = false;
    QList<std::pair<Scene, Facts>> m_known;
};

} // namespace shardwise
