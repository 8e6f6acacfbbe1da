#pragma once

#include "io/model/ModelFamily.h"
#include "text/InputError.h"

#include <optional>

namespace shardwise::io {

/// Reads and validates a config's values by field name, using the family's mapping to config keys. It records
/// the first error and then returns harmless values, so the caller checks once, at the end.
class ConfigFields {
public:
    enum class Null {
        MeansDefault,
        MeansNone, ///< Null means "none"; only a missing key gets the default.
    };

    /// `keyPrefix` is the path to a nested config, for messages.
    ConfigFields(QJsonObject config, ModelFamily family, QString keyPrefix);

    [[nodiscard]] int count(QStringView field, Range allowed);
    [[nodiscard]] std::optional<int> optionalCount(QStringView field, Range allowed,
                                                   Null null = Null::MeansDefault);
    [[nodiscard]] std::optional<double> number(QStringView field, Range allowed,
                                               Null null = Null::MeansDefault);
    /// Empty if the field has no value.
    [[nodiscard]] QString word(QStringView field);
    [[nodiscard]] QStringList words(QStringView field) const;
    /// A list of values from `allowed`, or a string of one-letter values. Empty if the field has no value.
    [[nodiscard]] QStringList choices(QStringView field, const QStringList& allowed);
    [[nodiscard]] bool flag(QStringView field);
    [[nodiscard]] QList<int> layerList(QStringView field);

    /// Whether the value is the config's own, not a default.
    [[nodiscard]] bool isStated(QStringView field) const;

    void reportMissing(QStringView field);
    /// Reports an error and returns false unless the list has one entry per layer.
    bool requireLength(QStringView field, qsizetype length, QStringView layersField, int layers);
    void requireMultiple(QStringView field, int value, QStringView divisorField, int divisor);
    void requireAtMost(QStringView field, int value, QStringView limitField, int limit);

    [[nodiscard]] const std::optional<QString>& firstFault() const { return m_fault; }

private:
    struct Entry {
        QString key;
        QJsonValue value; ///< Null if the field has no value.
        bool stated = false;
    };

    [[nodiscard]] Entry find(QStringView field, Null null = Null::MeansDefault) const;
    [[nodiscard]] QString keyPath(const Entry& entry) const { return m_keyPrefix + entry.key; }
    [[nodiscard]] QString keyAndValue(QStringView field, int value) const;
    bool asFlag(const Entry& entry);
    void report(const QString& cause);

    QJsonObject m_config;
    ModelFamily m_family;
    QString m_keyPrefix;
    std::optional<QString> m_fault;
};

} // namespace shardwise::io
