#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/PlanOutput.h"
#include "cli/ScenarioOptions.h"
#include "core/decide/Decide.h"
#include "io/decide/DecideReport.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/decide/VerdictText.h"
#include "text/decide/WalkText.h"
#include "text/plan/LayoutText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QStringList report(const Decision& decision, const QString& origin)
{
    QStringList lines{text::scenarioTitle(decision.model, decision.hardware), origin};
    lines.removeAll(QString());
    lines << QString();
    for (int index = 0; index < std::ssize(allQuestions); ++index) {
        const text::WordedCheck check = text::wordCheck(decision, allQuestions.at(index));
        lines << text::stepLines(index + 1, check.title, check.answer);
    }

    const Fit* fit = decision.fit();
    lines << QString()
          << (fit != nullptr ? text::qualified(text::withRecompute(text::layoutName(fit->fitCheck.toRun()),
                                                                   fit->fitCheck.toRun()),
                                               fit->fitCheck)
                             : text::headline(decision))
          << text::explanation(decision);
    if (fit != nullptr) {
        lines << QString()
              << text::columns(
                     {{Tr::tr("Memory per GPU"), text::memory(fit->perGpu.total())},
                      {Tr::tr("Total training memory"),
                       text::memory(wholeModelState(decision.model.parameters).total())},
                      {Tr::tr("Overhead"), text::percent(fit->fitCheck.estimate.step.overheadShare())}})
              << QString() << text::assumptions(decision);
    }
    return lines;
}

Read<Answer> answerDecide(const QCommandLineParser& parser)
{
    const Read<GivenScenario> given = readScenario(parser);
    if (!given)
        return std::unexpected(given.error());

    const Decision decision = decide(given->model, given->hardware);
    const QStringList warnings = text::cautions(decision) + given->caveats;
    const Fit* fit = decision.fit();
    const QString lead = fit != nullptr ? searchLead(parser, *given, fit->fitCheck) : QString();
    Answer result{.json = io::toJson(decision),
                  .lines = report(decision, given->origin) + notes(QStringList{lead} + warnings)};
    result.json.insert(u"warnings", QJsonArray::fromStringList(warnings));
    result.json.insert(u"assumed", io::assumedIn(given->model, given->hardware));
    return result;
}

} // namespace

Command decideCommand()
{
    return {.name = u"decide"_s,
            .summary = Tr::tr("Choose a parallelism strategy by three questions."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE [options]"_s,
            .example = u"--model llama-3-70b --gpus 256 --gpu H100-80GB"_s,
            .required = {modelOption()},
            .optional = scenarioOptions(),
            .answer = answerDecide};
}

} // namespace shardwise::cli
