#pragma once

#include "io/model/Hub.h"
#include "io/model/ModelPresets.h"
#include "text/InputError.h"

namespace shardwise::io {

inline constexpr Bytes largestConfig = mebibyte;

/// A size or a preset's name, and never a file.
[[nodiscard]] Read<Model> findBuiltInModel(const QString& typed);

/// A size, a path, a Hub name in its cache, or a preset, tried in that order: "./7B" names a folder. It makes
/// no connection.
[[nodiscard]] Read<Model> findModel(const QString& typed);

/// What a download could fetch, if that is why `findModel` has failed.
[[nodiscard]] std::optional<HubModel> missingFromHub(const InputError& error);
/// The cause of that error, which ends on how to download the model.
[[nodiscard]] QString notOnHand(const QString& remedy);

/// Of the text of a config.json.
[[nodiscard]] Read<Model> readConfigText(const QString& text, const QString& source, const QString& name);

} // namespace shardwise::io
