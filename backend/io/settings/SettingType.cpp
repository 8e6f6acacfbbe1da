#include "io/settings/SettingType.h"

#include "io/JsonValues.h"
#include "io/TypedText.h"
#include "text/Tr.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {

SettingType SettingType::count(Range allowed, Reader reader)
{
    return {.allowed = allowed, .reader = reader};
}

SettingType SettingType::amount(Range allowed, Reader reader, QString (*spelling)(double))
{
    return {.kind = Kind::Amount, .allowed = allowed, .reader = reader, .spelling = spelling};
}

SettingType SettingType::choice(const QList<Choice>& choices)
{
    return {.kind = Kind::Choice,
            .allowed = {.most = static_cast<double>(choices.size() - 1)},
            .choices = choices};
}

SettingType SettingType::flag()
{
    return {.kind = Kind::Flag,
            .allowed = {.most = 1},
            .choices = {{u"off"_s, Tr::tr("Off")}, {u"on"_s, Tr::tr("On")}}};
}

SettingType SettingType::zeroStage()
{
    return {.allowed = {.most = 3}, .choices = {{{}, u"0"_s}, {{}, u"1"_s}, {{}, u"2"_s}, {{}, u"3"_s}}};
}

QStringList SettingType::keys() const
{
    QStringList all;
    if (kind != Kind::Count)
        std::ranges::transform(choices, std::back_inserter(all), &Choice::key);
    return all;
}

Read<double> SettingType::read(const QString& typed, const QString& source) const
{
    if (reader != nullptr)
        return reader(typed, source);
    if (kind == Kind::Amount)
        return readNumber(typed, allowed, source);
    return kind == Kind::Count ? readCount(typed, allowed, source) : readChoice(typed, keys(), source);
}

double SettingType::read(JsonFields& fields, const QString& key) const
{
    if (kind == Kind::Flag)
        return fields.flag(key, false) ? 1 : 0;
    return kind == Kind::Choice ? fields.choice(key, keys())
                                : fields.number(key, allowed, {}, kind == Kind::Count);
}

QJsonValue SettingType::toJson(double value) const
{
    if (kind == Kind::Flag)
        return value != 0;
    if (kind == Kind::Choice)
        return choices[static_cast<int>(value)].key;
    return value == std::round(value) ? whole(value) : QJsonValue(value);
}

QString SettingType::labelOf(double value) const
{
    return choices.isEmpty() ? spelling(value) : choices[static_cast<int>(value)].label;
}

} // namespace shardwise::io
