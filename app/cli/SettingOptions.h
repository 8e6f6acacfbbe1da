#pragma once

#include "io/settings/SettingTable.h"

#include <QCommandLineParser>

/// The settings of a table as options.
namespace shardwise::cli {

/// The option's name without dashes in front: "micro-batch".
[[nodiscard]] QString optionNameOf(const io::SettingRow& row);
/// An option whose value is one of `keys`. --help lists them.
[[nodiscard]] QCommandLineOption choiceOption(const QString& name, const QString& help,
                                              const QStringList& keys);
[[nodiscard]] QList<QCommandLineOption> optionsFor(const io::SettingTable& table);
/// Sets each row whose option is given.
[[nodiscard]] Read<void> readOptions(const QCommandLineParser& parser, const io::SettingTable& table);

} // namespace shardwise::cli
