#pragma once

#include "io/settings/SettingType.h"

#include <functional>

namespace shardwise::io {

/// The variable that holds a setting's value. Setting nothing brings the default back.
struct Binding {
    std::function<std::optional<double>()> get;
    std::function<void(std::optional<double>)> set;
};

template <typename Value>
[[nodiscard]] Binding bindTo(std::optional<Value>& variable)
{
    return {.get =
                [&variable] {
                    return variable.transform([](Value value) { return static_cast<double>(value); });
                },
            .set =
                [&variable](std::optional<double> value) {
                    variable = value.transform([](double number) { return static_cast<Value>(number); });
                }};
}

/// Without `usual`, its default is the value that it has now.
template <typename Value>
[[nodiscard]] Binding bindTo(Value& variable, std::optional<std::type_identity_t<Value>> usual = {})
{
    return {.get = [&variable] { return static_cast<double>(variable); },
            .set =
                [&variable, fallback = usual.value_or(variable)](std::optional<double> value) {
                    variable = value ? static_cast<Value>(*value) : fallback;
                }};
}

/// One setting. Its option, its help, its JSON and its field in a form all follow from this.
struct SettingRow {
    QString key; ///< In JSON. The option has hyphens for the underscores.
    Binding value;
    SettingType type;
    QString label;
    QString help;                            ///< For --help.
    QString valueName = QStringLiteral("N"); ///< What --help calls a number.
    QString hint;                            ///< For the form.
    QString unit;
    QString unsetLabel;  ///< The form's choice that leaves it unset, if it has one.
    bool tucked = false; ///< It is in the dialog of further settings.
    bool titled = true;  ///< False if its choices say what they are.

    /// Null if it is unset.
    [[nodiscard]] QJsonValue json() const;
};

/// The settings of one value, such as a job. The rows refer to that value, so it has to outlive them.
using SettingTable = QList<SettingRow>;

/// For the toys, whose numbers are drawn from it.
[[nodiscard]] SettingRow seedSetting(int& seed);

/// Null if the table has no such key.
[[nodiscard]] const SettingRow* rowOf(const SettingTable& table, QStringView key);

/// What was typed for a setting, and what an error calls the option or the field that it came from.
struct Typed {
    QString text;
    QString source;
};

/// Sets each row for which something was typed. It stops at the first error.
[[nodiscard]] Read<void> readTyped(const SettingTable& table,
                                   const std::function<std::optional<Typed>(const SettingRow&)>& typedFor);

/// Sets each row whose key is there. Null brings the default back.
void readJson(const SettingTable& table, JsonFields& fields);

/// Leaves out those that are unset.
[[nodiscard]] QJsonObject toJson(const SettingTable& table);

} // namespace shardwise::io
