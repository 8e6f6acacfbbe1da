#include "cli/Arguments.h"
#include "cli/Command.h"
#include "text/Tr.h"

#include <QCoreApplication>

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace shardwise;

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    cli::setUpApplication();

    const QList<cli::Command> commands{cli::decideCommand(), cli::planCommand(),    cli::estimateCommand(),
                                       cli::modelCommand(),  cli::clusterCommand(), cli::sizeCommand(),
                                       cli::tensorCommand(), cli::simulateCommand()};
    QStringList arguments = QCoreApplication::arguments();
    const auto command = std::ranges::find(commands, arguments.value(1), &cli::Command::name);
    if (command != commands.end()) {
        arguments.removeAt(1);
        return cli::run(*command, arguments);
    }

    QList<QStringList> rows;
    for (const cli::Command& each : commands)
        rows << QStringList{each.name, each.summary};
    const QString overview =
        Tr::tr("The commands, each with its own --help:\n%1").arg(text::columns(rows).join(u'\n'));

    QCommandLineParser parser;
    parser.setApplicationDescription(u'\n' + overview);
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    if (const auto exitCode = cli::parse(parser, arguments, u"shardwise-cli COMMAND [options]"_s,
                                         u"shardwise-cli decide "_s + commands.constFirst().example))
        return *exitCode;
    const QString word = parser.positionalArguments().value(0);
    return cli::complain(
        (word.isEmpty() ? Tr::tr("Give a command.") : Tr::tr("\"%1\" is not a command.").arg(word)) + u' '
        + overview);
}
