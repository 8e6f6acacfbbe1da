#pragma once

#include "core/model/Model.h"

#include <QJsonObject>
#include <QStringList>

/// The well-known models that ship with the program.
namespace shardwise::io {

/// Smallest first.
[[nodiscard]] const std::vector<Model>& modelPresets();

/// Finds a preset by its name, or by a Hub repository of the same shape, with or without the owner.
[[nodiscard]] std::optional<Model> findPreset(const QString& typed);

/// What a preset's maker publishes for serving it.
struct Published {
    QString repository; ///< That of the model for chat, where there is one.
    QJsonObject config; ///< The keys of its config that training does not need, such as its quantisation.
};

/// Empty for a model that is no preset.
[[nodiscard]] Published publishedOf(const Model& model);

/// The names of the presets whose own or repository name contains every word.
[[nodiscard]] QStringList presetsWith(const QString& words);

} // namespace shardwise::io
