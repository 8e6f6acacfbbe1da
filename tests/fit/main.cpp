#include "fit/Fit.h"
#include "text/InputError.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QTextStream>

using namespace shardwise;

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Fits the cost model's constants of time to measured runs, and scores it on them. The table of "
        "accuracy goes to standard output, and the fitted constants to standard error.");
    parser.addHelpOption();
    parser.addPositionalArgument("RUNS.csv", "Files of runs.", "RUNS.csv...");
    parser.process(application);
    if (parser.positionalArguments().isEmpty())
        parser.showHelp(2);

    QTextStream errors(stderr);
    std::vector<fit::Run> runs;
    for (const QString& path : parser.positionalArguments()) {
        const Read<std::vector<fit::Run>> read = fit::readRuns(path);
        if (!read) {
            errors << text::describe(read.error()) << Qt::endl;
            return 2;
        }
        runs.insert(runs.end(), read->begin(), read->end());
    }
    for (const bool withFramework : {false, true}) {
        const fit::Constants constants = fit::fitted(fit::timedRuns(runs, withFramework));
        for (const auto& [name, value] : constants.asKeyValueRange())
            errors << name << " = " << QString::number(value, 'g', 3) << Qt::endl;
    }
    QTextStream(stdout) << QJsonDocument(fit::accuracyTable(runs)).toJson();
    return 0;
}
