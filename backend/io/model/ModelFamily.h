#pragma once

#include <QJsonObject>
#include <QStringList>

namespace shardwise::io {

/// An entry of resources/families.json, resolved for one config.
struct ModelFamily {
    bool known = false;
    QJsonObject fields;   ///< A field of the shape → a constant, a config key or a list of keys to try.
    QJsonObject defaults; ///< A config key → its value when it is left out.
    QStringList switches; ///< The true-or-false keys that chose between the family's variants.
};

struct LanguageConfig {
    QJsonObject config;
    QString keyPrefix; ///< "text_config." where it was nested, else empty.
};

/// The language model's part of a multimodal config, or else the config itself.
[[nodiscard]] LanguageConfig languageConfigOf(const QJsonObject& outer);

/// Finds the family by `model_type`, else by `architectures`. A config that is `nested` in another
/// is saved without the sizes that equal its family's defaults, so only there do those apply.
[[nodiscard]] ModelFamily familyOf(const QJsonObject& config, bool nested);

} // namespace shardwise::io
