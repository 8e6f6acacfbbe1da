#pragma once

#include "core/InputError.h"
#include "core/model/Model.h"

#include <QString>

namespace shardwise::io {

/// The well-known models that ship with the program, smallest first.
[[nodiscard]] const std::vector<Model>& modelPresets();

/// A size or a preset's name, and never a file.
[[nodiscard]] Read<Model> findBuiltInModel(const QString& typed);

/// A size, a preset's name or a path, tried in that order: "./7B" names a folder.
[[nodiscard]] Read<Model> findModel(const QString& typed);

} // namespace shardwise::io
