#pragma once

#include "text/InputError.h"
#include "text/Terminal.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <functional>

namespace shardwise::cli {

/// A JSON array whose entries are built one at a time as they are printed, since all at once could take
/// gigabytes.
struct LongList {
    QString key;
    qsizetype size = 0;
    std::function<QJsonObject(qsizetype)> entry;
};

/// A command's result, as JSON and as text.
struct Answer {
    QJsonObject json;
    LongList longList;
    QStringList lines;
    QStringList asides; ///< Printed on standard error when `lines` is meant for a file.
};

struct Command {
    QString name;
    QString summary;
    QString synopsis; ///< What follows the name in the usage line.
    QString example;  ///< Example arguments for `synopsis`.
    qsizetype fewestOperands = 0;
    qsizetype mostOperands = 0;
    QList<QCommandLineOption> required;
    QList<QCommandLineOption> optional;
    std::function<Read<Answer>(const QCommandLineParser&)> answer;
};

[[nodiscard]] Command blockCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command clusterCommand();
[[nodiscard]] Command compareCommand();
[[nodiscard]] Command decideCommand();
[[nodiscard]] Command estimateCommand();
[[nodiscard]] Command marksCommand();
[[nodiscard]] Command modelCommand();
[[nodiscard]] Command planCommand();
[[nodiscard]] Command puzzleCommand();
[[nodiscard]] Command serveCommand();
[[nodiscard]] Command simulateCommand();
[[nodiscard]] Command sizeCommand();
[[nodiscard]] Command tensorCommand();

/// The entry point of shardwise-cli.
[[nodiscard]] int runProgram(int argc, char** argv);

/// Parses the arguments, prints the answer or the error, and returns the exit code.
[[nodiscard]] int run(const Command& command, const QStringList& arguments);

/// Replaces the answer's lines with the exported text, and adds that to its JSON.
void putExport(Answer& answer, const QString& text, const QStringList& notes);

/// Formats each non-empty sentence as a note.
[[nodiscard]] QStringList notes(const QStringList& sentences);

} // namespace shardwise::cli
