#include "cli/Arguments.h"
#include "cli/Command.h"
#include "text/Tr.h"

#include <QCoreApplication>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace shardwise::cli {

int runProgram(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    setUpApplication();

    const QList<Command> commands{decideCommand(),  planCommand(),     serveCommand(),  checkCommand(),
                                  compareCommand(), estimateCommand(), blockCommand(),  modelCommand(),
                                  clusterCommand(), sizeCommand(),     tensorCommand(), simulateCommand(),
                                  puzzleCommand(),  marksCommand()};
    QStringList arguments = QCoreApplication::arguments();
    const auto command = std::ranges::find(commands, arguments.value(1), &Command::name);
    if (command != commands.end()) {
        arguments.removeAt(1);
        return run(*command, arguments);
    }

    QList<QStringList> rows;
    for (const Command& each : commands)
        rows << QStringList{each.name, each.summary};
    const QString overview =
        Tr::tr("The commands, each with its own --help:\n%1").arg(text::columns(rows).join(u'\n'));

    QCommandLineParser parser;
    parser.setApplicationDescription(u'\n' + overview);
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (const auto exitCode = parse(parser, arguments, u"shardwise-cli COMMAND [options]"_s,
                                    u"shardwise-cli decide "_s + commands.constFirst().example))
        return *exitCode;
    const QString word = parser.positionalArguments().value(0);
    return complain((word.isEmpty() ? Tr::tr("Give a command.")
                                    : Tr::tr("\"%1\" is not a command.").arg(text::excerpt(word)))
                    + u' ' + overview);
}

} // namespace shardwise::cli
