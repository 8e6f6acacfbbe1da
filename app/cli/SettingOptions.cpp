#include "cli/SettingOptions.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {

QString optionNameOf(const io::SettingRow& row)
{
    return QString(row.key).replace(u'_', u'-');
}

QList<QCommandLineOption> optionsFor(const io::SettingTable& table)
{
    QList<QCommandLineOption> options;
    for (const io::SettingRow& row : table) {
        const QStringList keys = row.type.keys();
        options.emplaceBack(optionNameOf(row), row.help, keys.isEmpty() ? row.valueName : keys.join(u'|'));
    }
    return options;
}

Read<void> readOptions(const QCommandLineParser& parser, const io::SettingTable& table)
{
    return io::readTyped(table, [&parser](const io::SettingRow& row) {
        const QString name = optionNameOf(row);
        return parser.isSet(name) ? std::optional(io::Typed{parser.value(name), u"--"_s + name})
                                  : std::nullopt;
    });
}

} // namespace shardwise::cli
