#pragma once

#include "io/model/ModelFamily.h"
#include "text/InputError.h"

#include <optional>

namespace shardwise::io {

/// A config seen through its family: the fields of a shape, each checked as it is read.
/// It keeps the first fault and goes on with harmless values, so that a reader checks once, at the end.
class ConfigFields {
public:
    enum class Null {
        MeansDefault,
        MeansNone, ///< Only a key that is left out takes the family's default.
    };

    /// `keyPrefix` is the path to a nested config, for messages.
    ConfigFields(QJsonObject config, ModelFamily family, QString keyPrefix);

    [[nodiscard]] int count(QStringView field, Range allowed);
    [[nodiscard]] std::optional<int> optionalCount(QStringView field, Range allowed,
                                                   Null null = Null::MeansDefault);
    [[nodiscard]] std::optional<double> number(QStringView field, Range allowed,
                                               Null null = Null::MeansDefault);
    /// Empty where there is none.
    [[nodiscard]] QString word(QStringView field);
    [[nodiscard]] QStringList words(QStringView field) const;
    /// A list of some of `allowed`, or a string of them if they are letters. Empty where there is none.
    [[nodiscard]] QStringList choices(QStringView field, const QStringList& allowed);
    [[nodiscard]] bool flag(QStringView field);
    [[nodiscard]] QList<int> layerList(QStringView field);

    /// Whether the value is the config's own, not a default.
    [[nodiscard]] bool isStated(QStringView field) const;

    void reportMissing(QStringView field);
    /// Whether a list has an entry for each layer.
    bool requireLength(QStringView field, qsizetype length, QStringView layersField, int layers);
    void requireMultiple(QStringView field, int value, QStringView divisorField, int divisor);
    void requireAtMost(QStringView field, int value, QStringView limitField, int limit);

    [[nodiscard]] const std::optional<QString>& firstFault() const { return m_fault; }

private:
    struct Entry {
        QString key;
        QJsonValue value; ///< Null where there is none.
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
