#include "cli/SettingOptions.h"

#include "text/Format.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {

QString optionNameOf(const io::SettingRow& row)
{
    return QString(row.key).replace(u'_', u'-');
}

QCommandLineOption choiceOption(const QString& name, const QString& help, const QStringList& keys)
{
    // Qt breaks a longer list in the middle of a word.
    constexpr int widestList = 32;
    const QString list = keys.join(u'|');
    if (name.size() + list.size() <= widestList)
        return {name, help, list};
    return {name, text::paragraph({help, Tr::tr("One of %1.").arg(text::listOf(keys))}), u"NAME"_s};
}

QList<QCommandLineOption> optionsFor(const io::SettingTable& table)
{
    QList<QCommandLineOption> options;
    for (const io::SettingRow& row : table) {
        const QStringList keys = row.type.keys();
        options.append(keys.isEmpty() ? QCommandLineOption(optionNameOf(row), row.help, row.valueName)
                                      : choiceOption(optionNameOf(row), row.help, keys));
    }
    return options;
}

Read<void> readOptions(const QCommandLineParser& parser, const io::SettingTable& table)
{
    if (rowOf(table, u"examples") != nullptr && parser.isSet(u"examples"_s) && parser.isSet(u"tokens"_s))
        return refuse(u"--examples"_s, Tr::tr("give either this or %1.").arg(u"--tokens"_s));
    return io::readTyped(table, [&parser](const io::SettingRow& row) {
        const QString name = optionNameOf(row);
        return parser.isSet(name) ? std::optional(io::Typed{parser.value(name), u"--"_s + name})
                                  : std::nullopt;
    });
}

} // namespace shardwise::cli
