#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/SettingOptions.h"
#include "io/TypedText.h"
#include "io/cluster/GpuNames.h"
#include "io/run/Paring.h"
#include "io/run/RunReport.h"
#include "io/run/RunSettings.h"
#include "io/run/RunText.h"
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

QStringList verdictLines(const io::RunCheck& check)
{
    const QString caveat = io::unpricedSentence(check);
    if (!check.priced) {
        QStringList options;
        for (const QString& setting : check.missing)
            options << u"--"_s + QString(setting).replace(u'_', u'-');
        return {check.run.files.lacksConfig()
                    ? Tr::tr("The command names a config that is not among the files. Add it.")
                    : QString(),
                Tr::tr("For an estimate, give what the files do not say: %1.").arg(options.join(u' ')),
                caveat};
    }
    const auto& [costs, estimate, budget] = *check.priced;
    return {Tr::tr("%1, %2").arg(text::scenarioTitle(costs.model(), costs.hardware()),
                                 text::layoutInFull(estimate.layout)),
            caveat, io::estimateSentences(check, *check.priced), io::speedSentences(check)};
}

QStringList fixLines(const io::RunCheck& check)
{
    QStringList lines{QString(), Tr::tr("Fixes, cheapest first. Any one is enough by the estimate.")};
    for (int number = 1; const io::RunFix& fix : check.fixes) {
        lines << text::stepLines(number++, io::fixTitle(fix, *check.priced),
                                 io::fixOutcome(fix, *check.priced));
        for (const io::RunEdit& edit : fix.edits)
            lines << u"     %1  (%2)"_s.arg(text::excerpt(edit.text, 1'000), io::placeName(edit));
    }
    return check.fixes.isEmpty() ? QStringList() : lines;
}

Read<Answer> answerCheck(const QCommandLineParser& parser)
{
    const Read<io::Told> told = readTold(parser);
    if (!told)
        return std::unexpected(told.error());
    const Read<io::RunFiles> files = io::readRunFiles(parser.positionalArguments());
    const Read<io::RunCheck> check =
        files ? io::checkRun(io::pared(*files), *told) : std::unexpected(files.error());
    if (!check)
        return std::unexpected(check.error());

    QStringList lines = QStringList{io::diagnosisOf(*check).sentences()} + verdictLines(*check);
    lines.removeAll(QString());
    lines << fixLines(*check);
    QList<QStringList> rows;
    for (const auto& [setting, fact] : check->run.facts.asKeyValueRange())
        rows << QStringList{setting, text::excerpt(fact.value, 60), io::originName(fact, check->run)};
    if (!rows.isEmpty())
        lines << QString() << Tr::tr("What was read") << text::columns(rows);
    if (check->priced)
        lines << QString()
              << notes(QStringList{
                           text::checkedSentence(check->priced->costs),
                           text::unvalidatedSentence(check->priced->costs, check->priced->estimate.layout)}
                       + text::jobWarnings(check->priced->costs));
    return Answer{.json = io::toJson(*check), .lines = lines};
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
