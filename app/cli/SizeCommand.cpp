#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/PlanOutput.h"
#include "cli/ScenarioOptions.h"
#include "io/TypedText.h"
#include "io/cluster/ClusterReport.h"
#include "io/decide/DecideReport.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/decide/SizingText.h"
#include "text/decide/WalkText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QCommandLineOption basisOption()
{
    return {u"basis"_s, Tr::tr("What has to fit: weights, or the training state."), u"weights|training"_s};
}

QCommandLineOption backwardOption()
{
    return {u"backward-seconds"_s, Tr::tr("How long a backward pass takes. By default it is estimated."),
            u"S"_s};
}

Read<Sizing> sizingFor(const QCommandLineParser& parser, const Model& model, const Hardware& hardware)
{
    const Read<int> basis =
        io::readChoice(parser.value(basisOption()), {u"weights"_s, u"training"_s}, flagOf(basisOption()));
    if (!basis)
        return std::unexpected(basis.error());

    std::optional<Seconds> backward;
    if (parser.isSet(backwardOption())) {
        const Read<double> typed =
            io::readNumber(parser.value(backwardOption()), allowedBackwardSeconds, flagOf(backwardOption()));
        if (!typed)
            return std::unexpected(typed.error());
        backward = *typed;
    }
    return sizeModel(model, hardware, *basis == 0 ? Basis::Weights : Basis::Training, backward);
}

Read<Answer> answerSize(const QCommandLineParser& parser)
{
    const Read<GivenScenario> given = readScenario(parser);
    if (!given)
        return std::unexpected(given.error());
    const Read<Sizing> sizing = sizingFor(parser, given->model, given->hardware);
    if (!sizing)
        return std::unexpected(sizing.error());

    QStringList warnings =
        QStringList{text::sizingCaution(*sizing, given->hardware.gpu), text::modelWarning(given->model)}
        + given->caveats;
    warnings.removeAll(QString());
    Answer result{.json = io::toJson(*sizing),
                  .lines = {text::scenarioTitle(given->model, given->hardware), given->origin}};
    result.json.insert(u"warnings", QJsonArray::fromStringList(warnings));
    result.json.insert(u"assumed", io::assumedIn(given->model, given->hardware));
    result.lines.removeAll(QString());
    result.lines << QString();
    for (int step = 0; step < text::sizingStepCount; ++step) {
        const text::WordedCheck check = text::wordSizingStep(*sizing, step);
        result.lines << text::stepLines(step + 1, check.title, check.answer);
    }
    const bool trains = sizing->result && sizing->basis == Basis::Training;
    result.lines << QString() << text::sizingVerdict(*sizing, given->hardware.gpu)
                 << notes(
                        QStringList{trains ? searchLead(parser, *given, sizing->result->fitCheck) : QString()}
                        + warnings);
    return result;
}

} // namespace

Command sizeCommand()
{
    return {.name = u"size"_s,
            .summary = Tr::tr("Size TP, PP and DP in four steps, as tutorials do."),
            .synopsis = u"--model MODEL --gpus N --gpu TYPE --basis weights|training [options]"_s,
            .example = u"--model 405B --gpus 256 --gpu H100-80GB --basis weights"_s,
            .required = {modelOption(), basisOption()},
            .optional = scenarioOptions() << backwardOption(),
            .answer = answerSize};
}

} // namespace shardwise::cli
