#pragma once

#include "io/JsonFields.h"
#include "text/Format.h"

namespace shardwise::io {

/// The values that a setting takes, and how they are spelled. Each is held as a number: a choice as its
/// index, and a flag as 0 or 1.
struct SettingType {
    enum class Kind { Count, Amount, Choice, Flag };

    struct Choice {
        QString key;
        QString label;
    };

    using Reader = Read<double> (*)(const QString& typed, const QString& source);

    /// `reader` parses custom spellings, such as "8k".
    [[nodiscard]] static SettingType count(Range allowed, Reader reader = nullptr);
    [[nodiscard]] static SettingType amount(Range allowed, Reader reader = nullptr,
                                            QString (*spelling)(double) = text::number);
    /// `choices` has to be in the order of the enumeration's values.
    [[nodiscard]] static SettingType choice(const QList<Choice>& choices);
    [[nodiscard]] static SettingType flag();
    /// A number in files and options, and a choice in a form.
    [[nodiscard]] static SettingType zeroStage();

    /// Empty for a number.
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] Read<double> read(const QString& typed, const QString& source) const;
    [[nodiscard]] double read(JsonFields& fields, const QString& key) const;
    [[nodiscard]] QJsonValue toJson(double value) const;
    /// The value as a form shows it.
    [[nodiscard]] QString labelOf(double value) const;

    Kind kind = Kind::Count;
    Range allowed;
    QList<Choice> choices;
    Reader reader = nullptr;
    QString (*spelling)(double) = text::number;
};

} // namespace shardwise::io
