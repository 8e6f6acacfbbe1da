#pragma once

#include "io/settings/SettingType.h"

#include <functional>

namespace shardwise::io {

/// Accessors for the variable that holds a setting. Setting nullopt restores the default.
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

/// Without `usual`, the default is the variable's current value.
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
    QString key; ///< The JSON key. The option has hyphens instead of underscores.
    Binding value;
    SettingType type;
    QString label;
    QString help;                            ///< For --help.
    QString valueName = QStringLiteral("N"); ///< The value's placeholder in --help.
    QString hint;                            ///< For the form.
    QString unit;
    QString unsetLabel;   ///< The label of the form's "unset" choice, if it has one.
    bool tucked = false;  ///< Shown in the dialog of further settings.
    bool titled = true;   ///< False if the choices are clear without the label.
    bool doubles = false; ///< Its stepper doubles and halves it.
    bool applies = true;  ///< False leaves it out of the form, though not out of files.

    /// Null if it is unset.
    [[nodiscard]] QJsonValue json() const;
    /// As its option spells it. Empty if it is unset.
    [[nodiscard]] QString typed() const;
};

/// The settings of one object, such as a job. The rows refer to that object, so it has to outlive them.
using SettingTable = QList<SettingRow>;

/// The seed of the random numbers in the toy simulations.
[[nodiscard]] SettingRow seedSetting(int& seed);

/// Null if the table has no such key.
[[nodiscard]] const SettingRow* rowOf(const SettingTable& table, QStringView key);

/// The text typed for a setting, and the name of its option or field for error messages.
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

/// The rows of `after` whose values differ from those of `before`, which has the same keys.
[[nodiscard]] QJsonObject changedRows(const SettingTable& before, const SettingTable& after);

} // namespace shardwise::io
