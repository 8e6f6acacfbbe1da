#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/HardwareOptions.h"
#include "core/decision/Decide.h"
#include "io/JsonReport.h"
#include "io/ModelSource.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/VerdictText.h"
#include "text/WalkText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QStringList report(const Decision& decision)
{
    QStringList lines{text::scenarioTitle(decision.model, decision.hardware), {}};
    int position = 0;
    for (const Question question : allQuestions) {
        const text::WordedCheck check = text::wordCheck(decision, question);
        lines << u"%1. %2"_s.arg(text::number(++position), check.title) << u"   "_s + check.answer;
    }

    const Fit* fit = decision.fit();
    lines << QString() << (fit != nullptr ? text::layoutName(fit->layout) : text::headline(decision))
          << text::explanation(decision);
    if (fit != nullptr) {
        lines << QString()
              << table({{Tr::tr("Memory per GPU"), text::memory(fit->perGpu.total())},
                        {Tr::tr("Total training memory"),
                         text::memory(wholeModelState(decision.model.parameters).total())},
                        {Tr::tr("Overhead"), text::percent(fit->step.overheadShare())}})
              << QString() << text::assumptions(*fit, decision.hardware);
    }
    for (const QString& caution : text::cautions(decision))
        lines << Tr::tr("Note: %1").arg(caution);
    return lines;
}

Read<Answer> answer(const QCommandLineParser& parser)
{
    const Read<Model> model = io::findModel(parser.value(modelOption()));
    if (!model)
        return std::unexpected(model.error());
    const Read<Hardware> hardware = readHardware(parser);
    if (!hardware)
        return std::unexpected(hardware.error());

    const Decision decision = decide(*model, *hardware);
    return Answer{.json = io::toJson(decision), .lines = report(decision)};
}

} // namespace

Command decideCommand()
{
    return {.name = u"decide"_s,
            .summary = Tr::tr("Walk three questions to a parallelism strategy."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE [options]"_s,
            .example = u"--model llama-3-70b --gpus 256 --gpu H100-80GB"_s,
            .required = {modelOption(), gpuCountOption(), gpuTypeOption()},
            .optional = interconnectOptions(),
            .answer = answer};
}

} // namespace shardwise::cli
