#include "io/model/ConfigFields.h"

#include "io/JsonText.h"

#include <QJsonArray>

#include <cmath>

namespace shardwise::io {
namespace {

bool isSet(const QJsonValue& value)
{
    return !value.isNull() && !value.isUndefined();
}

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

std::string ConfigFields::keyPath(const Entry& entry) const
{
    return (m_keyPrefix + entry.key).toStdString();
}

void ConfigFields::report(Fault fault)
{
    if (!m_fault)
        m_fault = std::move(fault);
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
    report(fault::BadNumber{.key = keyPath(entry), .found = jsonSpelling(entry.value), .allowed = allowed});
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
    report(fault::BadNumber{
        .key = keyPath(entry), .found = jsonSpelling(entry.value), .allowed = allowed, .whole = false});
    return allowed.least;
}

QString ConfigFields::word(QStringView field)
{
    const Entry entry = find(field);
    if (isSet(entry.value) && !entry.value.isString())
        report(fault::BadEntry{.key = keyPath(entry), .wanted = fault::BadEntry::Wanted::Text});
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
    report(fault::UnknownLayerKind{.key = keyPath(entry),
                                   .found = jsonSpelling(unknown != found.end() ? *unknown : entry.value)});
    return {};
}

bool ConfigFields::asFlag(const Entry& entry)
{
    if (isSet(entry.value) && !entry.value.isBool())
        report(fault::NotAFlag{.key = keyPath(entry), .found = jsonSpelling(entry.value)});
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
        report(fault::NotALayerList{.key = keyPath(entry), .found = jsonSpelling(entry.value)});
    return layers;
}

void ConfigFields::reportMissing(QStringView field)
{
    report(fault::MissingKey{keyPath(find(field))});
}

bool ConfigFields::requireLength(QStringView field, qsizetype length, QStringView layersField, int layers)
{
    if (length != layers)
        report(fault::WrongLength{{keyPath(find(field)), static_cast<int>(length)},
                                  {keyPath(find(layersField)), layers}});
    return length == layers;
}

void ConfigFields::requireMultiple(QStringView field, int value, QStringView divisorField, int divisor)
{
    if (value % divisor != 0)
        report(fault::NotAMultiple{{keyPath(find(field)), value}, {keyPath(find(divisorField)), divisor}});
}

void ConfigFields::requireAtMost(QStringView field, int value, QStringView limitField, int limit)
{
    if (value > limit)
        report(fault::MoreThan{{keyPath(find(field)), value}, {keyPath(find(limitField)), limit}});
}

} // namespace shardwise::io
