#include "io/model/ConfigFields.h"

#include "io/Causes.h"
#include "io/JsonText.h"
#include "io/JsonValues.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QJsonArray>

#include <cmath>

namespace shardwise::io {
namespace {

bool isWhole(const QJsonValue& value)
{
    return value.isDouble() && value.toDouble() == std::floor(value.toDouble());
}

} // namespace

ConfigFields::ConfigFields(QJsonObject config, ModelFamily family, QString keyPrefix)
    : m_config(std::move(config)), m_family(std::move(family)), m_keyPrefix(std::move(keyPrefix))
{
    for (const QString& key : std::as_const(m_family.switches))
        asFlag({.key = key, .value = m_config.value(key)});
}

ConfigFields::Entry ConfigFields::find(QStringView field, Null null) const
{
    const QJsonValue rule = m_family.fields[field];
    if (!rule.isString() && !rule.isArray())
        return {.key = field.toString(), .value = rule};

    const QStringList keys = rule.toVariant().toStringList();
    for (const QString& key : keys) {
        if (isSet(m_config[key]))
            return {.key = key, .value = m_config[key], .stated = true};
    }
    const QString& key = keys.front();
    const bool none = null == Null::MeansNone && m_config.contains(key);
    return {.key = key, .value = none ? QJsonValue() : m_family.defaults[key]};
}

QString ConfigFields::keyAndValue(QStringView field, int value) const
{
    return Tr::tr("\"%1\" (%2)").arg(keyPath(find(field)), text::number(value));
}

void ConfigFields::report(const QString& cause)
{
    if (!m_fault)
        m_fault = cause;
}

bool ConfigFields::isStated(QStringView field) const
{
    return find(field).stated;
}

std::optional<int> ConfigFields::optionalCount(QStringView field, Range allowed, Null null)
{
    const Entry entry = find(field, null);
    if (!isSet(entry.value))
        return std::nullopt;
    if (isWhole(entry.value) && allowed.contains(entry.value.toDouble()))
        return entry.value.toInt();
    report(cause::badNumber(keyPath(entry), entry.value, allowed, true));
    return 1;
}

int ConfigFields::count(QStringView field, Range allowed)
{
    if (const auto value = optionalCount(field, allowed))
        return *value;
    reportMissing(field);
    return 1;
}

std::optional<double> ConfigFields::number(QStringView field, Range allowed, Null null)
{
    const Entry entry = find(field, null);
    if (!isSet(entry.value))
        return std::nullopt;
    if (entry.value.isDouble() && allowed.contains(entry.value.toDouble()))
        return entry.value.toDouble();
    report(cause::badNumber(keyPath(entry), entry.value, allowed, false));
    return allowed.least;
}

QString ConfigFields::word(QStringView field)
{
    const Entry entry = find(field);
    if (isSet(entry.value) && !entry.value.isString())
        report(cause::notText(keyPath(entry)));
    return entry.value.toString().trimmed().toLower();
}

QStringList ConfigFields::words(QStringView field) const
{
    return find(field).value.toVariant().toStringList();
}

QStringList ConfigFields::choices(QStringView field, const QStringList& allowed)
{
    const Entry entry = find(field);
    QStringList found = entry.value.isString() ? entry.value.toString().split(QString(), Qt::SkipEmptyParts)
                                               : entry.value.toVariant().toStringList();
    const auto unknown =
        std::ranges::find_if(found, [&](const QString& word) { return !allowed.contains(word); });
    if (unknown == found.end() && (!isSet(entry.value) || !found.isEmpty()))
        return found;
    report(Tr::tr("\"%1\" has %2, which is no kind of layer of this family.")
               .arg(keyPath(entry),
                    text::excerpt(jsonSpelling(unknown != found.end() ? *unknown : entry.value))));
    return {};
}

bool ConfigFields::asFlag(const Entry& entry)
{
    if (isSet(entry.value) && !entry.value.isBool())
        report(cause::notAFlag(keyPath(entry), entry.value));
    return entry.value.toBool();
}

bool ConfigFields::flag(QStringView field)
{
    return asFlag(find(field));
}

QList<int> ConfigFields::layerList(QStringView field)
{
    const Entry entry = find(field);
    const QJsonArray items = entry.value.toArray();
    QList<int> layers;
    for (const QJsonValue item : items)
        layers << item.toInt(-1);
    if (isSet(entry.value) && (!entry.value.isArray() || layers.contains(-1)))
        report(Tr::tr("\"%1\" must be a list of layer numbers, not %2.")
                   .arg(keyPath(entry), text::excerpt(jsonSpelling(entry.value))));
    return layers;
}

void ConfigFields::reportMissing(QStringView field)
{
    report(Tr::tr("the key \"%1\" is missing or null. A model's config.json needs it.")
               .arg(keyPath(find(field))));
}

bool ConfigFields::requireLength(QStringView field, qsizetype length, QStringView layersField, int layers)
{
    if (length != layers)
        report(
            Tr::tr("\"%1\" lists %Ln layer(s), which does not match %2.", nullptr, static_cast<int>(length))
                .arg(keyPath(find(field)), keyAndValue(layersField, layers)));
    return length == layers;
}

void ConfigFields::requireMultiple(QStringView field, int value, QStringView divisorField, int divisor)
{
    if (value % divisor != 0)
        report(Tr::tr("%1 must be a multiple of %2.")
                   .arg(keyAndValue(field, value), keyAndValue(divisorField, divisor)));
}

void ConfigFields::requireAtMost(QStringView field, int value, QStringView limitField, int limit)
{
    if (value > limit)
        report(Tr::tr("%1 cannot be more than %2.")
                   .arg(keyAndValue(field, value), keyAndValue(limitField, limit)));
}

} // namespace shardwise::io
