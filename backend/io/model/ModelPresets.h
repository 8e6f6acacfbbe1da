#pragma once

#include "core/model/Model.h"

#include <QStringList>

/// The well-known models that ship with the program.
namespace shardwise::io {

/// Smallest first.
[[nodiscard]] const std::vector<Model>& modelPresets();

/// Finds a preset by its name, or by a Hub repository of the same shape, with or without the owner.
[[nodiscard]] std::optional<Model> findPreset(const QString& typed);

/// The names of the presets whose own or repository name contains every word.
[[nodiscard]] QStringList presetsWith(const QString& words);

} // namespace shardwise::io
