#include "cli/PlanOptions.h"

#include "cli/Arguments.h"
#include "cli/ScenarioOptions.h"
#include "io/TextFile.h"
#include "io/TypedText.h"
#include "io/plan/JobSettings.h"
#include "io/plan/PlanKeys.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QString optionName(QString key)
{
    return key.replace(u'_', u'-');
}

QString helpFor(Setting setting)
{
    switch (setting) {
    case Setting::Tp: return Tr::tr("Tensor parallelism.");
    case Setting::Pp: return Tr::tr("Pipeline stages.");
    case Setting::Cp: return Tr::tr("Context parallelism.");
    case Setting::Ep: return Tr::tr("Expert parallelism.");
    case Setting::MicroBatch: return Tr::tr("Sequences in a micro-batch.");
    case Setting::VirtualStages: return Tr::tr("Chunks of layers on each stage, to interleave.");
    case Setting::Zero: return Tr::tr("The ZeRO stage, 0 to 3.");
    case Setting::Recompute: return Tr::tr("What the backward pass computes again.");
    case Setting::SequenceParallel: break;
    }
    return Tr::tr("Whether TP also splits the norms, by tokens.");
}

Read<PlanInputs> readInputs(const QCommandLineParser& parser)
{
    std::optional<InputError> error;
    // Nothing for an option that is not given. It keeps the first refusal.
    const auto read = [&](const QString& key, const auto& reader) -> std::optional<double> {
        const QString name = optionName(key);
        if (!parser.isSet(name) || error)
            return std::nullopt;
        const auto value = reader(parser.value(name), u"--"_s + name);
        if (value)
            return *value;
        error = value.error();
        return std::nullopt;
    };

    PlanInputs inputs;
    for (const io::JobSetting& setting : io::jobSettings())
        setting.member.set(inputs, read(setting.key, std::bind_front(&io::JobSetting::read, setting)));
    io::setPricing(inputs, read(u"framework"_s, [](const QString& typed, const QString& flag) {
                       return io::readChoice(typed, io::pricingKeys(), flag);
                   }));
    for (const Setting setting : allSettings)
        inputs.pins[setting] = read(io::keyOf(setting), std::bind_front(io::readSetting, setting));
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
    for (const io::Target other : io::allTargets) {
        if (framework && framework != io::frameworkOf(other))
            keys.removeAll(io::keyOf(other));
    }
    const Read<int> index = io::readChoice(parser.value(u"export"_s), keys, u"--export"_s);
    return index ? Read<QString>(keys[*index]) : std::unexpected(index.error());
}

} // namespace

QList<QCommandLineOption> planOptions()
{
    QList<QCommandLineOption> options = scenarioOptions();
    const auto add = [&options](const QString& key, const QString& help, const QStringList& words,
                                const QString& placeholder) {
        options.emplaceBack(optionName(key), help, words.isEmpty() ? placeholder : words.join(u'|'));
    };
    for (const io::JobSetting& setting : io::jobSettings())
        add(setting.key, setting.help, setting.choiceKeys(), setting.placeholder);
    for (const Setting setting : allSettings)
        add(io::keyOf(setting), helpFor(setting), io::valueKeys(setting), u"N"_s);
    options.emplaceBack(u"output"_s, Tr::tr("With --export, write all that a launch needs into this folder."),
                        u"FOLDER"_s);
    options.emplaceBack(u"force"_s, Tr::tr("Let --output replace files."));
    return options;
}

QStringList targetKeys()
{
    QStringList keys;
    for (const io::Target target : io::allTargets)
        keys << io::keyOf(target);
    return keys;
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
    const qsizetype target = targetKeys().indexOf(*exportKey);
    if (target >= 0)
        io::setPricing(*inputs, static_cast<int>(io::frameworkOf(io::allTargets.at(target))));
    const bool writes = parser.isSet(u"output"_s);
    if (writes && target < 0)
        return refuse(u"--output"_s, Tr::tr("it needs %1.").arg(u"--export "_s + targetKeys().join(u'|')));
    if (parser.isSet(u"force"_s) && !writes)
        return refuse(u"--force"_s, Tr::tr("it needs %1.").arg(u"--output"_s));

    const CostModel costs(given->model, given->hardware,
                          inputs->jobFor(given->model.shape, given->hardware.gpus));
    GivenPlan plan{.costs = costs,
                   .inputs = *inputs,
                   .cluster = given->cluster,
                   .heading = {Tr::tr("%1, %2").arg(text::scenarioTitle(given->model, given->hardware),
                                                    text::jobName(costs.job())),
                               given->origin,
                               given->model.origin == Model::Origin::Size
                                   ? Tr::tr("A typical shape is assumed for this size.")
                                   : QString()},
                   .warnings = text::jobWarnings(costs) + given->caveats,
                   .exportTarget = target >= 0 ? std::optional(io::allTargets.at(target)) : std::nullopt,
                   .exportsTable = target < 0 && !exportKey->isEmpty(),
                   .launchFolder = writes ? std::optional(parser.value(u"output"_s)) : std::nullopt,
                   .mayOverwrite = parser.isSet(u"force"_s)};
    plan.heading.removeAll(QString());
    return plan;
}

} // namespace shardwise::cli
