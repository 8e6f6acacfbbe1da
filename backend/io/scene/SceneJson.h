#pragma once

#include "io/cluster/ClusterPresets.h"
#include "io/scene/JsonFields.h"
#include "io/scene/Scene.h"

/// A scene as it stands in workspaces and lessons. This is a stored format: see docs/formats.md.
namespace shardwise::io {

/// What command lines and files call each `ScreenId`, in its order.
[[nodiscard]] QStringList screenKeys();

/// What the window opens on.
[[nodiscard]] Scene usualScene();

/// With the preset's cluster, GPU type and GPU count, and nothing typed.
[[nodiscard]] ScenarioState withPreset(ScenarioState state, const ClusterPreset& preset);

/// `base`, changed by the keys that are there. It opens no file. A number for "cluster" picks one of
/// `clusters`.
[[nodiscard]] Scene readScene(JsonFields fields, Scene base, const QList<ClusterInputs>& clusters);
[[nodiscard]] ClusterInputs readClusterEntry(JsonFields fields);

/// Adds the scene's cluster to `clusters` unless it is there, because many scenes may share a large one.
[[nodiscard]] QJsonObject toJson(const Scene& scene, QList<ClusterInputs>& clusters);
[[nodiscard]] QJsonObject toJson(const ClusterInputs& inputs);

} // namespace shardwise::io
