#pragma once

#include <QJsonObject>
#include <QSet>
#include <QStringList>

namespace shardwise::io {

/// An entry of resources/families.json, resolved for one config.
struct ModelFamily {
    QString name;         ///< The `model_type` of its entry. Empty for an unknown family.
    QJsonObject fields;   ///< A field of the shape → a constant, a config key or a list of keys to try.
    QJsonObject defaults; ///< A config key → its value when it is left out.
    QStringList switches; ///< The true-or-false keys that chose between the family's variants.

    /// The config keys that its fields name.
    [[nodiscard]] QSet<QString> keys() const;
};

struct LanguageConfig {
    QJsonObject config;
    QString keyPrefix; ///< "text_config." where it was nested, else empty.
};

/// The language model's part of a multimodal config, or else the config itself. Settings
/// that versions of transformers nest in different objects also stand under one dotted key.
[[nodiscard]] LanguageConfig languageConfigOf(const QJsonObject& outer);

/// Finds the family by `model_type`, else by `architectures`. A config that is `nested` in another
/// is saved without the sizes that equal its family's defaults, so only there do those apply.
[[nodiscard]] ModelFamily familyOf(const QJsonObject& config, bool nested);

} // namespace shardwise::io
