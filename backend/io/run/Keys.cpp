#include "io/run/Keys.h"

#include "io/JsonText.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QJsonArray>

#include <toml++/toml.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

constexpr int deepestSection = 8;

/// Collects keys, and counts every value that it sees, since an alias can repeat a large part many times.
struct KeyCollector {
    QString file;
    Syntax syntax = Syntax::Yaml;
    Keys keys;
    qsizetype seen = 0;

    [[nodiscard]] bool isFull() const { return seen > mostKeys; }

    void add(const QString& path, const QStringList& values, int line)
    {
        seen += values.size() + (path.size() / 100);
        const bool unset =
            values.isEmpty() || values == QStringList{u"None"_s} || values == QStringList{QString()};
        keys.insert(normalKey(path),
                    {values, unset ? Given::State::Unset : Given::State::Known, file, line, syntax, path});
    }

    [[nodiscard]] Read<Keys> result() const
    {
        if (isFull())
            return refuse(file, Tr::tr("it has more than %1 values.").arg(text::number(mostKeys)));
        return keys;
    }
};

QString pathTo(const QString& section, const QString& key)
{
    return section.isEmpty() ? key : section + u'.' + key;
}

QStringList scalarsOf(const YAML::Node& node, KeyCollector& all)
{
    QStringList values;
    const auto take = [&](const YAML::Node& each) {
        all.seen += 1 + static_cast<qsizetype>(each.Scalar().size() / 1000);
        if (each.IsScalar() && !all.isFull())
            values << QString::fromStdString(each.Scalar());
    };
    if (node.IsSequence())
        std::for_each(node.begin(), node.end(), take);
    else
        take(node);
    return values;
}

// Sections nest no deeper than `deepestSection`.
// NOLINTBEGIN(misc-no-recursion)
void collect(const YAML::Node& map, const QString& section, int depth, KeyCollector& all)
{
    if (!map.IsMap() || depth > deepestSection)
        return;
    // A merged section comes first, so that the map's own keys replace its keys.
    if (const YAML::Node merged = map["<<"]; merged && !all.isFull())
        collect(merged, section, depth + 1, all);
    for (auto each = map.begin(); each != map.end() && !all.isFull(); ++each) {
        const QString key = QString::fromStdString(each->first.Scalar());
        all.seen += 1 + (key.size() / 100);
        if (key == u"<<")
            continue;
        if (each->second.IsMap())
            collect(each->second, pathTo(section, key), depth + 1, all);
        else
            all.add(pathTo(section, key), scalarsOf(each->second, all), each->first.Mark().line + 1);
    }
}

/// Qt's JSON keeps no positions, so each key's line is found by searching the text from its section on.
void collect(const QJsonObject& object, const QString& section, int depth, QStringView text, qsizetype from,
             KeyCollector& all)
{
    for (auto each = object.begin(); each != object.end() && !all.isFull() && depth <= deepestSection;
         ++each) {
        // Each key costs a search of the text, so a key of a long file counts for more.
        all.seen += 1 + (text.size() / 50'000);
        const qsizetype place =
            std::max<qsizetype>(from, text.indexOf(QString(u'"' + each.key() + u'"'), from));
        if (each->isObject())
            collect(each->toObject(), pathTo(section, each.key()), depth + 1, text, place, all);
        else
            all.add(pathTo(section, each.key()),
                    each->isArray() ? each->toVariant().toStringList()
                                    : QStringList{each->toVariant().toString()},
                    static_cast<int>(text.first(place).count(u'\n')) + 1);
    }
}

QString textOfToml(const toml::node& node)
{
    if (node.is_string())
        return QString::fromStdString(node.as_string()->get());
    std::ostringstream text;
    text << toml::toml_formatter(node);
    return node.is_array() ? QString() : QString::fromStdString(text.str());
}

void collect(const toml::table& table, const QString& section, int depth, KeyCollector& all)
{
    for (auto each = table.begin(); each != table.end() && !all.isFull() && depth <= deepestSection; ++each) {
        const QString path = pathTo(section, QString::fromUtf8(each->first.str()));
        const toml::node& node = each->second;
        ++all.seen;
        QStringList values;
        if (node.is_table()) {
            collect(*node.as_table(), path, depth + 1, all);
            continue;
        }
        if (node.is_array())
            std::transform(node.as_array()->begin(), node.as_array()->end(), std::back_inserter(values),
                           textOfToml);
        else
            values << textOfToml(node);
        all.add(path, values, static_cast<int>(each->first.source().begin.line));
    }
}
// NOLINTEND(misc-no-recursion)

std::unexpected<InputError> invalidText(const QString& file, int line, const QString& format,
                                        std::string_view why)
{
    return std::unexpected(InputError{
        .source = file,
        .cause = Tr::tr("this is not valid %1 (%2).").arg(format, text::excerpt(QString::fromUtf8(why), 80)),
        .line = line});
}

} // namespace

bool Given::isOn() const
{
    static const QStringList no{u"false"_s, u"no"_s, u"off"_s, u"0"_s, u"none"_s, u"null"_s, QString()};
    return state == State::Known && !no.contains(text(), Qt::CaseInsensitive);
}

QString normalKey(const QString& written)
{
    return written.toLower().replace(u'-', u'_');
}

Read<Keys> yamlKeys(const QString& text, const QString& file)
{
    KeyCollector all{file, Syntax::Yaml};
    try {
        collect(YAML::Load(text.toStdString()), {}, 0, all);
    } catch (const YAML::Exception& error) {
        return invalidText(file, error.mark.line + 1, u"YAML"_s, error.msg);
    }
    return all.result();
}

Read<Keys> jsonKeys(const QString& text, const QString& file)
{
    const Read<QJsonObject> object = readJsonObject(text, file);
    if (!object)
        return std::unexpected(object.error());
    KeyCollector all{file, Syntax::Json};
    collect(*object, {}, 0, text, 0, all);
    return all.result();
}

Read<Keys> tomlKeys(const QString& text, const QString& file)
{
    // toml++ follows a dotted key by recursion, without a limit.
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (line.count(u'.') > 500)
            return refuse(file, Tr::tr("its sections are nested too deeply."));
    }
    KeyCollector all{file, Syntax::Toml};
    try {
        collect(toml::parse(text.toStdString()), {}, 0, all);
    } catch (const toml::parse_error& error) {
        return invalidText(file, static_cast<int>(error.source().begin.line), u"TOML"_s, error.description());
    }
    return all.result();
}

} // namespace shardwise::io
