#include "cli/Arguments.h"

#include "io/Causes.h"
#include "io/model/HubDownload.h"
#include "io/model/ModelSource.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Language.h"
#include "text/Tr.h"

#include <QEventLoop>
#include <QFile>
#include <QFileInfo>
#include <QTextStream>

#include <cstdio>
#include <tuple>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QString programName()
{
    return QFileInfo(QCoreApplication::arguments().value(0)).baseName();
}

QCommandLineOption languageOption()
{
    return {u"language"_s,
            Tr::tr("One of %1. By default the system's.").arg(text::listOf(text::languageCodes())),
            u"CODE"_s};
}

} // namespace

void setUpApplication()
{
    QCoreApplication::setOrganizationName(u"shardwise"_s);
    QCoreApplication::setApplicationName(u"shardwise"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(SHARDWISE_VERSION));
    const QString language = QCoreApplication::arguments().contains(u"--json"_s) ? u"en"_s : givenLanguage();
    text::installLanguage(language.isEmpty() ? text::systemLanguage() : language);
}

QString givenLanguage()
{
    // Parse --language on its own: the other options' descriptions need the translation first.
    QCommandLineParser parser;
    parser.addOption(languageOption());
    parser.parse(QCoreApplication::arguments());
    return text::languageFor(parser.value(languageOption()));
}

int print(const QString& text)
{
    QFile output;
    if (output.open(stdout, QIODevice::WriteOnly | QIODevice::Text) && output.write(text.toUtf8() + '\n') >= 0
        && output.flush())
        return exitAnswered;
    std::ignore = complain(Tr::tr("Standard output cannot be written (%1).").arg(output.errorString()));
    return exitUnwritten;
}

int complain(const QString& cause)
{
    QTextStream(stderr) << programName() << ": "_L1 << cause << u'\n';
    return exitBadInput;
}

int complain(const InputError& error)
{
    return complain(text::describe(error));
}

std::optional<int> parse(QCommandLineParser& parser, const QStringList& arguments, const QString& usage,
                         const QString& example)
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    const QCommandLineOption version(u"version"_s, Tr::tr("Show the version."));
    parser.addOptions({languageOption(), help, version});
    if (!parser.parse(arguments))
        return complain(Tr::tr("%1 --help lists the options.").arg(parser.errorText()));

    if (parser.isSet(languageOption()) && givenLanguage().isEmpty())
        return complain(
            {.source = flagOf(languageOption()),
             .cause = io::cause::notOneOf(parser.value(languageOption()), text::languageCodes())});
    if (parser.isSet(help)) {
        // Replace Qt's usage line, which does not know about subcommands.
        return print(
            Tr::tr("Usage: %1\n%2\nExample:\n  %3").arg(usage, parser.helpText().section(u'\n', 1), example));
    }
    if (parser.isSet(version))
        return print(programName() + u' ' + QCoreApplication::applicationVersion());
    return std::nullopt;
}

QCommandLineOption modelOption()
{
    return {u"model"_s, Tr::tr("A size (7B, 350M), a preset, a Hub name, a config.json or its folder."),
            u"MODEL"_s};
}

QCommandLineOption downloadOption()
{
    return {u"download"_s,
            Tr::tr("Fetch the config.json of a Hub name that is neither in a cache nor a preset.")};
}

Read<Model> readModel(const QCommandLineParser& parser, const QString& typed)
{
    Read<Model> model = io::findModel(typed);
    const std::optional<io::HubModel> missing = model ? std::nullopt : io::missingFromHub(model.error());
    if (!missing)
        return model;
    if (!parser.isSet(downloadOption())) {
        model.error().cause = io::notOnHand(
            Tr::tr("Add %1 to fetch its config.json from the Hub.").arg(flagOf(downloadOption())));
        return model;
    }
    QEventLoop loop;
    const io::HubDownload download(*missing, [&](const Read<Model>& fetched) {
        model = fetched;
        loop.quit();
    });
    loop.exec();
    return model;
}

QCommandLineOption gpuCountOption()
{
    return {u"gpus"_s, Tr::tr("The number of GPUs."), u"N"_s};
}

QCommandLineOption gpuTypeOption()
{
    return {
        u"gpu"_s,
        Tr::tr("A GPU of the catalogue, such as H100-80GB, h100 or 4090, or a JSON file that describes one."),
        u"TYPE"_s};
}

QCommandLineOption clusterOption()
{
    return {u"cluster"_s, Tr::tr("Output of nvidia-smi topo -m, ibstat and the like. May be repeated."),
            u"FILE"_s};
}

QString flagOf(const QCommandLineOption& option)
{
    return u"--"_s + option.names().constLast();
}

} // namespace shardwise::cli
