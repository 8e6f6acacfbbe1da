#include "cli/Command.h"
#include "cli/SettingOptions.h"
#include "io/TypedText.h"
#include "io/topics/Topics.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QList<io::TopicCommand> topicCommands()
{
    QList<io::TopicCommand> commands;
    for (const io::Experiment& topic : io::topics()) {
        if (const auto command = topic->command())
            commands << *command;
    }
    return commands;
}

/// The names of the commands that take `option`, or of all commands if it is empty.
QStringList namesOf(const QList<io::TopicCommand>& commands, const QString& option = {})
{
    QStringList names;
    for (const io::TopicCommand& command : commands) {
        if (option.isEmpty() || std::ranges::count(command.settings, option, optionNameOf) > 0)
            names << command.name;
    }
    return names;
}

Read<Answer> answerSimulate(const QCommandLineParser& parser)
{
    const QList<io::TopicCommand> commands = topicCommands();
    const Read<int> chosen =
        io::readChoice(parser.positionalArguments().first(), namesOf(commands), u"TOPIC"_s);
    if (!chosen)
        return std::unexpected(chosen.error());
    const io::TopicCommand& command = commands[*chosen];
    for (const QString& option : parser.optionNames()) {
        if (const QStringList owners = namesOf(commands, option);
            !owners.isEmpty() && !owners.contains(command.name))
            return refuse(u"--"_s + option, Tr::tr("it belongs to simulate %1.").arg(owners.join(u'|')));
    }

    int seed = 0;
    if (const Read<void> read =
            readOptions(parser, io::SettingTable(command.settings) << io::seedSetting(seed));
        !read)
        return std::unexpected(read.error());
    const auto report = command.run(seed);
    if (!report)
        return refuse(u"simulate "_s + command.name, report.error());
    return Answer{.json = report->json, .lines = report->lines};
}

} // namespace

Command simulateCommand()
{
    const QList<io::TopicCommand> commands = topicCommands();
    io::SettingTable all;
    for (const io::TopicCommand& command : commands) {
        for (const io::SettingRow& row : command.settings) {
            if (io::rowOf(all, row.key) == nullptr)
                all << row;
        }
    }
    int seed = 0;
    return {.name = u"simulate"_s,
            .summary = Tr::tr(
                "Run a collective, a training step, ring attention or a layer of experts on pretend GPUs."),
            .synopsis = namesOf(commands).join(u'|') + u" [options]"_s,
            .example = u"step --dp 2 --tp 2 --pp 2 --zero 1 --micro-batches 2"_s,
            .fewestOperands = 1,
            .mostOperands = 1,
            .optional = optionsFor(all << io::seedSetting(seed)),
            .answer = answerSimulate};
}

} // namespace shardwise::cli
