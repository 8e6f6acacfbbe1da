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
    QStringList switches; ///< The boolean config keys that selected among the family's variants.

    /// The config keys that its fields name.
    [[nodiscard]] QSet<QString> keys() const;
};

struct LanguageConfig {
    QJsonObject config;
    QString keyPrefix; ///< "text_config." where it was nested, else empty.
};

/// The language model's part of a multimodal config, or else the config itself. Settings that different
/// transformers versions nest differently are also copied to one dotted key.
[[nodiscard]] LanguageConfig languageConfigOf(const QJsonObject& outer);

/// Finds the family by `model_type`, else by `architectures`. A `nested` config is saved without the sizes
/// that equal its family's defaults, so those defaults apply only to nested configs.
[[nodiscard]] ModelFamily familyOf(const QJsonObject& config, bool nested);

} // namespace shardwise::io
