#pragma once

#include "scenes/ScreenFormat.h"

/// A scene as it stands in workspaces and lessons. This is a stored format: see docs/formats.md.
namespace shardwise {

/// Returns `base` overridden by the keys that are present. It opens no file. A numeric "cluster" is an index
/// into `clusters`.
[[nodiscard]] Scene readScene(io::JsonFields fields, Scene base, const ScreenFormats& screens,
                              const QList<io::ClusterInputs>& clusters);
[[nodiscard]] io::ClusterTexts readClusterTexts(io::JsonFields fields);
/// Text that only an earlier release accepted gives an empty cluster, and becomes the scene's draft.
[[nodiscard]] io::ClusterInputs readClusterEntry(io::JsonFields fields);

/// Stores the cluster as an index into `clusters`, adding it if new: many scenes may share a large one.
[[nodiscard]] QJsonObject toJson(const Scene& scene, const ScreenFormats& screens,
                                 QList<io::ClusterInputs>& clusters);
[[nodiscard]] QJsonObject toJson(const io::ClusterTexts& texts);

} // namespace shardwise
