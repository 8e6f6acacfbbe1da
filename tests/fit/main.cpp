#include "fit/ServingFit.h"
#include "text/InputError.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QTextStream>

using namespace shardwise;

namespace {

template <typename Run>
Read<std::vector<Run>> readAll(const QStringList& paths, Read<std::vector<Run>> (*readFile)(const QString&))
{
    std::vector<Run> runs;
    for (const QString& path : paths) {
        const Read<std::vector<Run>> read = readFile(path);
        if (!read)
            return read;
        runs.insert(runs.end(), read->begin(), read->end());
    }
    return runs;
}

void print(const fit::Constants& constants)
{
    for (const auto& [name, value] : constants.asKeyValueRange())
        QTextStream(stderr) << name << " = " << QString::number(value, 'g', 3) << Qt::endl;
}

Read<QJsonObject> fitTraining(const QStringList& paths)
{
    const auto runs = readAll(paths, fit::readRuns);
    if (!runs)
        return std::unexpected(runs.error());
    for (const bool withFramework : {false, true})
        print(fit::fitted(fit::timedRuns(*runs, withFramework)));
    return fit::accuracyTable(*runs);
}

Read<QJsonObject> fitServing(const QStringList& paths)
{
    const auto runs = readAll(paths, fit::readServingRuns);
    if (!runs)
        return std::unexpected(runs.error());
    print(fit::fittedServing(*runs));
    return fit::servingAccuracyTable(*runs);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Fits the cost model's constants of time to measured runs, and scores it on them. The table of "
        "accuracy goes to standard output, and the fitted constants to standard error.");
    parser.addHelpOption();
    parser.addOption({"serving", "The runs are of servers."});
    parser.addPositionalArgument("RUNS.csv", "Files of runs.", "RUNS.csv...");
    parser.process(application);
    if (parser.positionalArguments().isEmpty())
        parser.showHelp(2);

    const Read<QJsonObject> table =
        (parser.isSet("serving") ? fitServing : fitTraining)(parser.positionalArguments());
    if (!table) {
        QTextStream(stderr) << text::describe(table.error()) << Qt::endl;
        return 2;
    }
    QTextStream(stdout) << QJsonDocument(*table).toJson();
    return 0;
}
