#include "io/settings/SettingTable.h"

#include "core/SeededRandom.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {

QJsonValue SettingRow::json() const
{
    return value.get() ? type.toJson(*value.get()) : QJsonValue();
}

QString SettingRow::typed() const
{
    const std::optional<double> number = value.get();
    if (!number)
        return {};
    return type.keys().value(static_cast<int>(std::min(*number, 1e9)), QString::number(*number, 'g', 17));
}

SettingRow seedSetting(int& seed)
{
    return {.key = u"seed"_s,
            .value = bindTo(seed),
            .type = SettingType::count(allowedSeed),
            .help = Tr::tr("Picks the numbers."),
            .valueName = u"S"_s};
}

const SettingRow* rowOf(const SettingTable& table, QStringView key)
{
    const auto found = std::ranges::find_if(table, [key](const SettingRow& row) { return row.key == key; });
    return found != table.end() ? &*found : nullptr;
}

Read<void> readTyped(const SettingTable& table,
                     const std::function<std::optional<Typed>(const SettingRow&)>& typedFor)
{
    for (const SettingRow& row : table) {
        const std::optional<Typed> typed = typedFor(row);
        if (!typed)
            continue;
        const Read<double> value = row.type.read(typed->text, typed->source);
        if (!value)
            return std::unexpected(value.error());
        row.value.set(*value);
    }
    return {};
}

void readJson(const SettingTable& table, JsonFields& fields)
{
    for (const SettingRow& row : table) {
        if (fields.has(row.key))
            row.value.set(fields.value(row.key).isNull() ? std::nullopt
                                                         : std::optional(row.type.read(fields, row.key)));
    }
}

QJsonObject toJson(const SettingTable& table)
{
    QJsonObject object;
    for (const SettingRow& row : table) {
        if (row.value.get())
            object.insert(row.key, row.json());
    }
    return object;
}

QJsonObject changedRows(const SettingTable& before, const SettingTable& after)
{
    QJsonObject changed;
    for (int index = 0; const SettingRow& row : after) {
        if (row.value.get() != before[index++].value.get())
            changed.insert(row.key, row.json());
    }
    return changed;
}

} // namespace shardwise::io
