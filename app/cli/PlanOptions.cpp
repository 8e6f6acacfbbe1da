#include "cli/PlanOptions.h"

#include "cli/ScenarioOptions.h"
#include "cli/SettingOptions.h"
#include "io/TypedText.h"
#include "io/settings/PlanSettings.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

/// The --export key, or empty without the option. With --framework, only its targets are accepted.
Read<QString> readExport(const QCommandLineParser& parser, QStringList keys,
                         std::optional<Framework> framework)
{
    if (!parser.isSet(u"export"_s))
        return QString();
    for (const io::Target& other : io::targets()) {
        if (framework && framework != other.framework)
            keys.removeAll(other.key);
    }
    const Read<int> index = io::readChoice(parser.value(u"export"_s), keys, u"--export"_s);
    return index ? Read<QString>(keys[*index]) : std::unexpected(index.error());
}

} // namespace

QList<QCommandLineOption> planOptions(const QString& frameworkHelp)
{
    PlanInputs inputs;
    io::SettingRow framework = io::frameworkSetting(inputs);
    framework.help = frameworkHelp;
    QList<QCommandLineOption> options =
        scenarioOptions()
        + optionsFor(io::jobSettings(inputs) << framework << io::layoutSettings(inputs.pins));
    options.emplaceBack(u"output"_s, Tr::tr("With --export, write all that a launch needs into this folder."),
                        u"FOLDER"_s);
    options.emplaceBack(u"force"_s, Tr::tr("Let --output replace files."));
    return options;
}

Read<GivenPlan> readPlan(const QCommandLineParser& parser, const QStringList& exportKeys)
{
    const Read<GivenScenario> given = readScenario(parser);
    if (!given)
        return std::unexpected(given.error());
    PlanInputs inputs;
    if (const Read<void> read = readOptions(parser, io::planSettings(inputs)); !read)
        return std::unexpected(read.error());
    const Read<QString> exportKey = readExport(parser, exportKeys, inputs.pins.framework);
    if (!exportKey)
        return std::unexpected(exportKey.error());
    const qsizetype target = io::targetKeys().indexOf(*exportKey);
    if (target >= 0) {
        inputs.pins.framework = io::targets().at(target).framework;
        inputs.textbook = false;
    }
    const bool writes = parser.isSet(u"output"_s);
    if (writes && target < 0)
        return refuse(u"--output"_s,
                      Tr::tr("it needs %1.").arg(u"--export "_s + io::targetKeys().join(u'|')));
    if (parser.isSet(u"force"_s) && !writes)
        return refuse(u"--force"_s, Tr::tr("it needs %1.").arg(u"--output"_s));

    const CostModel costs = inputs.costsFor(given->model, given->hardware);
    GivenPlan plan{.costs = costs,
                   .inputs = inputs,
                   .cluster = given->cluster,
                   .heading = {Tr::tr("%1, %2").arg(text::scenarioTitle(given->model, given->hardware),
                                                    text::jobName(costs.job())),
                               given->origin,
                               given->model.origin == Model::Origin::Size
                                   ? Tr::tr("A typical shape is assumed for this size.")
                                   : QString()},
                   .warnings = text::jobWarnings(costs) + given->caveats,
                   .exportTarget = target >= 0 ? std::optional(io::targets().at(target)) : std::nullopt,
                   .exportsTable = target < 0 && !exportKey->isEmpty(),
                   .launchFolder = writes ? std::optional(parser.value(u"output"_s)) : std::nullopt,
                   .mayOverwrite = parser.isSet(u"force"_s)};
    plan.heading.removeAll(QString());
    return plan;
}

} // namespace shardwise::cli
