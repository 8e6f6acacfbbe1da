#include "io/JsonFields.h"

#include "io/JsonText.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {

using Wanted = fault::BadEntry::Wanted;

JsonFields::JsonFields(QJsonObject object, QString source, std::shared_ptr<std::optional<InputError>> error)
    : m_object(std::move(object)), m_source(std::move(source)), m_error(std::move(error))
{
}

JsonFields::JsonFields(QJsonObject object, QString source)
    : JsonFields(std::move(object), std::move(source), std::make_shared<std::optional<InputError>>())
{
}

Read<JsonFields> JsonFields::open(const Read<QString>& text, const QString& path, const QString& format,
                                  int version)
{
    const fault::OtherFormat other{.lessonWanted = format.endsWith(u"lesson")};
    if (!text)
        return text.error().fault.is<fault::LookAlike>() ? refuse(path, other)
                                                         : std::unexpected(text.error());
    const Read<QJsonObject> object = readJsonObject(*text, path);
    if (!object)
        return std::unexpected(object.error());

    JsonFields fields(*object, path);
    if (plainText(fields.value(u"format"_s).toString()) != format)
        return refuse(path, other);
    if (const int found = fields.count(u"version"_s, {.least = 1, .most = 1e6}); found > version)
        return refuse(path, fault::NewerVersion{.found = found, .known = version});
    return fields;
}

QJsonValue JsonFields::value(const QString& key)
{
    if (!m_asked.contains(key))
        m_asked << key;
    return m_object.value(key);
}

QString JsonFields::text(const QString& key, int longest)
{
    const QString words = name(key, longest).trimmed();
    if (plainText(words).trimmed().isEmpty())
        report(fault::BadEntry{key.toStdString()});
    return words;
}

QString JsonFields::name(const QString& key, int longest)
{
    const QJsonValue found = value(key);
    if (!found.isString())
        report(fault::BadEntry{key.toStdString(), found.isUndefined() ? Wanted::Present : Wanted::Text});
    if (plainText(found.toString()).trimmed().size() <= longest)
        return found.toString();
    report(fault::TooLong{.key = key.toStdString(), .most = longest});
    return found.toString().left(longest);
}

double JsonFields::number(const QString& key, Range allowed, std::optional<double> fallback, bool whole)
{
    const QJsonValue found = value(key);
    const double given = found.toDouble(std::nan(""));
    if (allowed.contains(given) && (!whole || given == std::floor(given)))
        return given;
    if (!found.isUndefined())
        report(fault::BadNumber{
            .key = key.toStdString(), .found = jsonSpelling(found), .allowed = allowed, .whole = whole});
    else if (!fallback)
        report(fault::BadEntry{key.toStdString()});
    return fallback.value_or(allowed.least);
}

int JsonFields::count(const QString& key, Range allowed, std::optional<int> fallback)
{
    return static_cast<int>(number(key, allowed, fallback, true));
}

int JsonFields::choice(const QString& key, const QStringList& choices, std::optional<int> fallback)
{
    return fallback && !has(key) ? *fallback : take(readChoice(text(key), choices, u"\"%1\""_s.arg(key)));
}

bool JsonFields::flag(const QString& key, bool fallback)
{
    const QJsonValue found = value(key);
    if (!found.isUndefined() && !found.isBool())
        report(fault::NotAFlag{.key = key.toStdString(), .found = jsonSpelling(found)});
    return found.toBool(fallback);
}

QJsonArray JsonFields::list(const QString& key, int most)
{
    const QJsonValue found = value(key);
    if (!found.isUndefined() && !found.isArray())
        report(fault::BadEntry{key.toStdString(), Wanted::List});
    if (found.toArray().size() <= most)
        return found.toArray();
    report(fault::TooLong{.key = key.toStdString(), .most = most, .list = true});
    return {};
}

QStringList JsonFields::texts(const QString& key, int most)
{
    QStringList all;
    for (const QJsonValue entry : list(key, most)) {
        if (!entry.isString())
            report(fault::BadEntry{u"%1[%2]"_s.arg(key).arg(all.size()).toStdString(), Wanted::Text});
        all << entry.toString();
    }
    return all;
}

JsonFields JsonFields::object(const QString& key)
{
    const QJsonValue found = value(key);
    if (!found.isUndefined() && !found.isObject())
        report(fault::BadEntry{key.toStdString(), Wanted::Object});
    return {found.toObject(), m_source, m_error};
}

QList<JsonFields> JsonFields::objects(const QString& key, int most, const QString& place)
{
    QList<JsonFields> all;
    for (const QJsonValue entry : list(key, most)) {
        const QString source = Tr::tr("%1, %2").arg(m_source, place.arg(all.size() + 1));
        all << JsonFields(entry.toObject(), source, m_error);
        if (!entry.isObject())
            all.last().report(fault::NotAnObject{});
    }
    return all;
}

void JsonFields::report(Fault fault)
{
    if (!*m_error)
        *m_error = InputError{.source = m_source.toStdString(), .fault = std::move(fault)};
}

void JsonFields::reportInside(InputError inner)
{
    inner.source = Tr::tr("%1, %2").arg(m_source, QString::fromStdString(inner.source)).toStdString();
    if (!*m_error)
        *m_error = std::move(inner);
}

void JsonFields::rejectOthers()
{
    const QStringList keys = m_object.keys();
    const auto other =
        std::ranges::find_if(keys, [this](const QString& key) { return !m_asked.contains(key); });
    if (other == keys.end())
        return;
    fault::UnknownKey fault{.key = other->toStdString()};
    for (const QString& key : std::as_const(m_asked))
        fault.known.push_back(key.toStdString());
    report(fault);
}

} // namespace shardwise::io
