#include "cli/Command.h"

#include "cli/Arguments.h"
#include "text/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QString textOf(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson().trimmed());
}

int printJson(QJsonObject json, const LongList& list)
{
    if (list.key.isEmpty())
        return print(textOf(json));
    json.insert(list.key, QJsonArray());
    const QString frame = textOf(json);
    const qsizetype gap = frame.indexOf(u'\n', frame.indexOf(u"\n    \"%1\": ["_s.arg(list.key)) + 1);
    const QString indent(8, u' ');
    int exitCode = print(frame.first(gap));
    for (qsizetype index = 0; index < list.size && exitCode == exitAnswered; ++index)
        exitCode = print(indent + textOf(list.entry(index)).split(u'\n').join(u'\n' + indent)
                         + (index + 1 < list.size ? u","_s : QString()));
    return exitCode == exitAnswered ? print(frame.sliced(gap + 1)) : exitCode;
}

} // namespace

int run(const Command& command, const QStringList& arguments)
{
    const QString call = u"shardwise-cli %1 "_s.arg(command.name);
    const QCommandLineOption json(u"json"_s, Tr::tr("Print one JSON object."));
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.required + command.optional << json);
    if (const auto exitCode = parse(parser, arguments, call + command.synopsis, call + command.example))
        return *exitCode;

    const auto misused = [&](const QString& cause) {
        return complain(Tr::tr("%1 For example: %2").arg(cause, call + command.example));
    };
    const QStringList operands = parser.positionalArguments();
    if (operands.size() > command.mostOperands)
        return misused(
            Tr::tr("\"%1\" is one argument too many.").arg(text::excerpt(operands[command.mostOperands])));
    if (operands.size() < command.fewestOperands)
        return misused(Tr::tr("%1 is missing.").arg(command.synopsis.section(u' ', 0, 0)));
    for (const QCommandLineOption& option : command.required) {
        if (!parser.isSet(option))
            return misused(Tr::tr("%1 is missing.").arg(flagOf(option)));
    }

    const Read<Answer> answer = command.answer(parser);
    if (!answer)
        return complain(answer.error());
    if (parser.isSet(json))
        return printJson(answer->json, answer->longList);
    const int exitCode = answer->lines.isEmpty() ? exitAnswered : print(answer->lines.join(u'\n'));
    for (const QString& aside : answer->asides)
        QTextStream(stderr) << aside << u'\n';
    return exitCode;
}

void putExport(Answer& answer, const QString& text, const QStringList& notes)
{
    answer.json.insert(u"export",
                       QJsonObject{{u"text"_s, text}, {u"notes"_s, QJsonArray::fromStringList(notes)}});
    answer.lines = {text};
    answer.asides = cli::notes(notes);
}

QStringList notes(const QStringList& sentences)
{
    QStringList lines;
    for (const QString& sentence : sentences) {
        if (!sentence.isEmpty())
            lines << Tr::tr("Note: %1").arg(sentence);
    }
    return lines;
}

} // namespace shardwise::cli
