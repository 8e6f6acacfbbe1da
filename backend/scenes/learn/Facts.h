#pragma once

#include "core/plan/Search.h"
#include "scenes/Scene.h"
#include "text/learn/Fact.h"

#include <QMap>

namespace shardwise {

/// Every fact by its name, with no value where the scene lacks it. The names are a stored format: see
/// docs/lessons.md.
using Facts = QMap<QString, std::optional<Fact>>;

/// Computes the facts of successive scenes. Plan's facts need a layout search, so they are computed on
/// demand, and cached for steps that share a scene.
class FactFinder {
public:
    /// Without a watcher it runs no search, and returns placeholders for the facts that need one.
    explicit FactFinder(Watcher watcher = {}) : m_watcher(std::move(watcher)) {}

    /// The scene's facts, including `name` if there is such a fact.
    [[nodiscard]] Facts factsWith(const QString& name, const Scene& scene);

    /// Whether a placeholder was returned since the last call.
    [[nodiscard]] bool takeStoodIn() { return std::exchange(m_stoodIn, false); }

private:
    Watcher m_watcher;
    bool m_stoodIn = false;
    QList<std::pair<Scene, Facts>> m_known;
};

} // namespace shardwise
