#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/SettingOptions.h"
#include "io/TypedText.h"
#include "io/cluster/GpuNames.h"
#include "io/run/Paring.h"
#include "io/run/RunReport.h"
#include "io/run/RunSettings.h"
#include "io/run/RunText.h"
#include "io/serve/ServeText.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

Read<io::Told> readTold(const QCommandLineParser& parser)
{
    io::Told told;
    io::RunValues values;
    const io::SettingTable table = io::runSettings(values);
    if (const Read<void> read = readOptions(parser, table); !read)
        return std::unexpected(read.error());
    for (const io::SettingRow& row : table) {
        if (parser.isSet(optionNameOf(row)))
            told.settings.insert(row.key, row.typed());
    }
    if (parser.isSet(gpuCountOption())) {
        const Read<int> gpus =
            io::readCount(parser.value(gpuCountOption()), allowedGpuCount, flagOf(gpuCountOption()));
        if (!gpus)
            return std::unexpected(gpus.error());
        told.settings.insert(u"gpus"_s, QString::number(*gpus));
    }
    if (parser.isSet(modelOption())) {
        const Read<Model> model = readModel(parser, parser.value(modelOption()));
        if (!model)
            return std::unexpected(model.error());
        told.model = *model;
    }
    if (parser.isSet(gpuTypeOption())) {
        const Read<GpuType> gpu = io::findGpuOrFile(parser.value(gpuTypeOption()));
        if (!gpu)
            return std::unexpected(gpu.error());
        told.gpu = *gpu;
    }
    return told;
}

QStringList askingLines(const io::Reading& run, const QStringList& missing)
{
    QStringList options;
    for (const QString& setting : missing)
        options << u"--"_s + QString(setting).replace(u'_', u'-');
    return missing.isEmpty()
               ? QStringList()
               : QStringList{
                     io::whatToAdd(run, missing),
                     Tr::tr("For an estimate, give what the files do not say: %1.").arg(options.join(u' '))};
}

void addFixHeading(QStringList& lines, qsizetype fixes)
{
    if (fixes > 0)
        lines << QString()
              << (fixes == 1
                      ? Tr::tr("This fix is enough by the estimate.")
                      : Tr::tr("Fixes, the smallest change first. Any one is enough by the estimate."));
}

void addFix(QStringList& lines, int number, const QString& title, const QString& outcome,
            const QList<io::RunEdit>& edits)
{
    lines << text::stepLines(number, title, outcome);
    for (const io::RunEdit& edit : edits)
        lines << u"     %1  (%2)"_s.arg(text::excerpt(edit.text, 1'000), io::placeName(edit));
}

QStringList readLines(const io::Reading& run)
{
    QList<QStringList> rows;
    for (const auto& [setting, fact] : run.facts.asKeyValueRange())
        rows << QStringList{setting, text::excerpt(fact.value, 60), io::originName(fact, run)};
    return rows.isEmpty() ? QStringList()
                          : QStringList{QString(), Tr::tr("What was read")} + text::columns(rows);
}

Read<Answer> answerForTraining(const io::RunFiles& files, const io::Told& told)
{
    const Read<io::RunCheck> check = io::checkRun(files, told);
    if (!check)
        return std::unexpected(check.error());
    QStringList lines =
        QStringList{io::diagnosisOf(*check).sentences()} + askingLines(check->run, check->missing);
    QStringList remarks;
    if (const std::optional<io::PricedRun>& priced = check->priced) {
        const auto& [costs, estimate, budget] = *priced;
        lines << Tr::tr("%1, %2").arg(text::scenarioTitle(costs.model(), costs.hardware()),
                                      text::layoutInFull(estimate.layout));
        remarks << QString()
                << notes(QStringList{text::checkedSentence(costs),
                                     text::unvalidatedSentence(costs, estimate.layout)}
                         + text::jobWarnings(costs));
    }
    lines << io::unpricedSentence(io::unpricedNames(*check))
          << (check->priced ? io::estimateSentences(*check) : QString()) << io::speedSentences(*check);
    lines.removeAll(QString());
    addFixHeading(lines, std::ssize(check->fixes));
    for (int number = 1; const io::RunFix& fix : check->fixes)
        addFix(lines, number++, io::fixTitle(fix, *check->priced), io::fixOutcome(fix, *check->priced),
               fix.edits);
    return Answer{.json = io::toJson(*check), .lines = lines + readLines(check->run) + remarks};
}

Read<Answer> answerForServer(const io::RunFiles& files, const io::Told& told)
{
    const Read<io::ServerCheck> check = io::checkServer(files, told);
    if (!check)
        return std::unexpected(check.error());
    QStringList lines = QStringList{check->diagnosis().sentences(),
                                    check->fault ? io::faultSentence(*check->fault) : QString(),
                                    io::unpricedSentence(io::unpricedKeys(check->run))}
                        + askingLines(check->run, check->missing);
    QStringList remarks;
    if (const std::optional<io::PricedServer>& priced = check->priced) {
        lines << io::cacheSentence(priced->served, priced->estimate);
        remarks << QString()
                << notes(io::servingWarnings(priced->served)
                         << io::servingChecked(priced->served, priced->estimate.layout));
    }
    lines.removeAll(QString());
    addFixHeading(lines, std::ssize(check->fixes));
    for (int number = 1; const io::ServerFix& fix : check->fixes)
        addFix(lines, number++, fix.title, fix.outcome(), fix.edits);
    return Answer{.json = io::toJson(*check), .lines = lines + readLines(check->run) + remarks};
}

Read<Answer> answerCheck(const QCommandLineParser& parser)
{
    const Read<io::Told> told = readTold(parser);
    const Read<io::RunFiles> files =
        told ? io::readRunFiles(parser.positionalArguments()) : std::unexpected(told.error());
    if (!files)
        return std::unexpected(files.error());
    const io::RunFiles kept = io::pared(*files);
    return io::readRun(kept).tool->serves ? answerForServer(kept, *told) : answerForTraining(kept, *told);
}

} // namespace

Command checkCommand()
{
    io::RunValues values;
    return {.name = u"check"_s,
            .summary =
                Tr::tr("Read your own configs, scripts and logs: why the run failed, and what to change."),
            .synopsis = u"FILE... [options]"_s,
            .example = u"train.yaml error.log --gpus 1 --gpu H100-80GB"_s,
            .fewestOperands = 1,
            .mostOperands = io::mostRunFiles,
            .optional = QList{modelOption(), downloadOption(), gpuCountOption(), gpuTypeOption()}
                        + optionsFor(io::runSettings(values)),
            .answer = answerCheck};
}

} // namespace shardwise::cli
