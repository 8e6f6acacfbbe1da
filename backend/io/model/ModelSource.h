#pragma once

#include "io/model/Hub.h"
#include "io/model/ModelPresets.h"
#include "text/InputError.h"

namespace shardwise::io {

inline constexpr Bytes largestConfig = mebibyte;

/// A size or a preset's name, and never a file.
[[nodiscard]] Read<Model> findBuiltInModel(const QString& typed);

/// Tries a size, a path, a cached Hub model and a preset, in that order: "./7B" names a folder. It never uses
/// the network.
[[nodiscard]] Read<Model> findModel(const QString& typed);

/// The Hub model to download, if `findModel` failed because it is not available locally.
[[nodiscard]] std::optional<HubModel> missingFromHub(const InputError& error);
/// The message for that error, followed by `remedy`, which says how to download the model.
[[nodiscard]] QString notOnHand(const QString& remedy);

/// Reads a model from the text of a config.json.
[[nodiscard]] Read<Model> readConfigText(const QString& text, const QString& source, const QString& name);

} // namespace shardwise::io
