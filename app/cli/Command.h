#pragma once

#include "text/InputError.h"
#include "text/Terminal.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <functional>

namespace shardwise::cli {

/// A list of the JSON whose entries are made one by one as they are printed, since all at once could take
/// gigabytes.
struct LongList {
    QString key;
    qsizetype size = 0;
    std::function<QJsonObject(qsizetype)> entry;
};

/// One result, both ways.
struct Answer {
    QJsonObject json;
    LongList longList;
    QStringList lines;
    QStringList asides; ///< For standard error, where the lines are meant for a file.
};

struct Command {
    QString name;
    QString summary;
    QString synopsis; ///< What follows the name in the usage line.
    QString example;  ///< The same, filled in.
    qsizetype fewestOperands = 0;
    qsizetype mostOperands = 0;
    QList<QCommandLineOption> required;
    QList<QCommandLineOption> optional;
    std::function<Read<Answer>(const QCommandLineParser&)> answer;
};

[[nodiscard]] Command clusterCommand();
[[nodiscard]] Command decideCommand();
[[nodiscard]] Command estimateCommand();
[[nodiscard]] Command modelCommand();
[[nodiscard]] Command planCommand();
[[nodiscard]] Command simulateCommand();
[[nodiscard]] Command sizeCommand();
[[nodiscard]] Command tensorCommand();

/// All of shardwise-cli.
[[nodiscard]] int runProgram(int argc, char** argv);

/// Parses the arguments, prints the answer or the error, and returns the exit code.
[[nodiscard]] int run(const Command& command, const QStringList& arguments);

/// Each sentence that is not empty, as a note.
[[nodiscard]] QStringList notes(const QStringList& sentences);

} // namespace shardwise::cli
