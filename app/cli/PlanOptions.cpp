#include "cli/PlanOptions.h"

#include "cli/Arguments.h"
#include "cli/ScenarioOptions.h"
#include "io/JsonReport.h"
#include "io/TypedText.h"
#include "io/plan/PlanKeys.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QString nameOf(Setting setting)
{
    return io::keyOf(setting).replace(u'_', u'-');
}

QCommandLineOption optionOf(Setting setting)
{
    const QStringList help{Tr::tr("Tensor parallelism."),
                           Tr::tr("Pipeline stages."),
                           Tr::tr("Context parallelism."),
                           Tr::tr("Expert parallelism."),
                           Tr::tr("Sequences in a micro-batch."),
                           Tr::tr("Chunks of layers on each stage, to interleave."),
                           Tr::tr("The ZeRO stage, 0 to 3."),
                           Tr::tr("What the backward pass computes again."),
                           Tr::tr("Whether TP also splits the norms, by tokens.")};
    const QStringList words = io::valueKeys(setting);
    return {nameOf(setting), help[static_cast<int>(setting)], words.isEmpty() ? u"N"_s : words.join(u'|')};
}

Read<PlanInputs> readInputs(const QCommandLineParser& parser)
{
    PlanInputs inputs;
    std::optional<InputError> error;
    const auto read = [&](const QString& name, auto& target, const auto& reader) {
        if (!parser.isSet(name) || error)
            return;
        if (const auto value = reader(parser.value(name), u"--"_s + name))
            target = static_cast<std::remove_reference_t<decltype(target)>>(*value);
        else
            error = value.error();
    };
    const auto oneOf = [](const QStringList& choices) {
        return [choices](const QString& typed, const QString& flag) {
            return io::readChoice(typed, choices, flag);
        };
    };
    read(u"seq-len"_s, inputs.sequenceLength, io::readSequenceLength);
    read(u"global-batch"_s, inputs.globalBatch, [](const QString& typed, const QString& flag) {
        return io::readCount(typed, allowedGlobalBatch, flag);
    });
    read(u"attention"_s, inputs.attention, oneOf(io::attentionKeys()));
    read(u"grad-precision"_s, inputs.gradients, oneOf(io::precisionKeys()));
    read(u"tokens"_s, inputs.tokenBudget, io::readTokenBudget);
    read(u"framework"_s, inputs.pins.framework,
         [](const QString& typed, const QString& flag) -> Read<Framework> {
             const Read<int> index = io::readChoice(typed, io::frameworkKeys(), flag);
             return index ? Read<Framework>(allFrameworks.at(*index)) : std::unexpected(index.error());
         });
    for (const Setting setting : allSettings)
        read(nameOf(setting), inputs.pins[setting], std::bind_front(io::readSetting, setting));
    if (error)
        return std::unexpected(*error);
    return inputs;
}

/// Empty without the option. Beside --framework, no other framework makes sense.
Read<QString> readExport(const QCommandLineParser& parser, QStringList keys,
                         std::optional<Framework> framework)
{
    if (!parser.isSet(u"export"_s))
        return QString();
    for (const Framework other : allFrameworks) {
        if (framework && framework != other)
            keys.removeAll(io::frameworkKeys()[static_cast<int>(other)]);
    }
    const Read<int> index = io::readChoice(parser.value(u"export"_s), keys, u"--export"_s);
    return index ? Read<QString>(keys[*index]) : std::unexpected(index.error());
}

} // namespace

QList<QCommandLineOption> planOptions()
{
    QList<QCommandLineOption> options{
        {u"seq-len"_s, Tr::tr("Tokens in a sequence. 4,096 by default."), u"N"_s},
        {u"global-batch"_s, Tr::tr("Sequences in a step. By default about 4 million tokens."),
         u"SEQUENCES"_s},
        {u"attention"_s, Tr::tr("The attention kernel. flash by default."), io::attentionKeys().join(u'|')},
        {u"grad-precision"_s, Tr::tr("How gradients are kept. fp32 by default."),
         io::precisionKeys().join(u'|')},
        {u"tokens"_s, Tr::tr("The whole run's tokens, such as 15T. 1T by default."), u"N"_s}};
    for (const Setting setting : allSettings)
        options << optionOf(setting);
    return hardwareOptions() + options;
}

Read<GivenPlan> readPlan(const QCommandLineParser& parser, const QStringList& exportKeys)
{
    const Read<GivenScenario> given = readScenario(parser);
    if (!given)
        return std::unexpected(given.error());
    Read<PlanInputs> inputs = readInputs(parser);
    if (!inputs)
        return std::unexpected(inputs.error());
    const Read<QString> exportKey = readExport(parser, exportKeys, inputs->pins.framework);
    if (!exportKey)
        return std::unexpected(exportKey.error());
    const qsizetype target = io::frameworkKeys().indexOf(*exportKey);
    if (target >= 0)
        inputs->pins.framework = allFrameworks.at(target);

    const CostModel costs(given->model, given->hardware,
                          inputs->jobFor(given->model.shape, given->hardware.gpus));
    GivenPlan plan{.costs = costs,
                   .inputs = *inputs,
                   .heading = {Tr::tr("%1, %2").arg(text::scenarioTitle(given->model, given->hardware),
                                                    text::jobName(costs.job())),
                               given->origin,
                               given->model.origin == Model::Origin::Size
                                   ? Tr::tr("A typical shape is assumed for this size.")
                                   : QString()},
                   .warnings = text::jobWarnings(costs) + given->caveats,
                   .exportTarget = target >= 0 ? inputs->pins.framework : std::nullopt,
                   .exportsTable = target < 0 && !exportKey->isEmpty()};
    plan.heading.removeAll(QString());
    return plan;
}

void putCaveats(Answer& answer, const GivenPlan& plan)
{
    answer.json.insert(u"warnings", QJsonArray::fromStringList(plan.warnings));
    answer.json.insert(u"assumed", io::assumedIn(plan.costs.model(), plan.costs.hardware()));
}

void putExport(Answer& answer, const QString& text, const QStringList& notes)
{
    answer.json.insert(u"export",
                       QJsonObject{{u"text"_s, text}, {u"notes"_s, QJsonArray::fromStringList(notes)}});
    answer.lines = {text};
    answer.asides = cli::notes(notes);
}

} // namespace shardwise::cli
