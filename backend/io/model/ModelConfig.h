#pragma once

#include "core/model/Model.h"
#include "text/InputError.h"

#include <QJsonObject>

namespace shardwise::io {

enum class ConfigKeys { OfFamily, Usual };

/// Reads a Hugging Face config as an unnamed model. A multimodal config gives only its language model.
[[nodiscard]] Read<Model> readModelConfig(const QJsonObject& config, const QString& source,
                                          ConfigKeys keys = ConfigKeys::OfFamily);

/// The config that the model was read from. Empty for a model that is only a size.
[[nodiscard]] QJsonObject parsedConfig(const Model& model);

/// A config from which Transformers builds just what was counted: the language model, not quantised.
[[nodiscard]] QJsonObject configToBuild(const Model& model);

} // namespace shardwise::io
