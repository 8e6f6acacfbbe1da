#include "cli/Arguments.h"
#include "cli/Command.h"
#include "cli/ScenarioOptions.h"
#include "cli/SettingOptions.h"
#include "core/plan/Validity.h"
#include "io/TypedText.h"
#include "io/plan/LayerReport.h"
#include "io/settings/PlanSettings.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/LayerStepText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace shardwise::cli {
namespace {

QCommandLineOption layerOption()
{
    return {u"layer"_s, Tr::tr("Which layer, from 1. By default the first of the commonest kind."), u"N"_s};
}

/// The fewest GPUs that hold the layout, up to the limit.
int gpusFor(const LayoutSettings& settings)
{
    const std::int64_t most = std::llround(allowedGpuCount.most);
    const std::int64_t replica = std::min(most, std::int64_t{settings.tp} * settings.cp);
    return static_cast<int>(
        std::min(most, std::min(most, std::lcm(replica, std::int64_t{settings.ep})) * settings.pp));
}

Read<int> readLayer(const QCommandLineParser& parser, const ModelShape& shape)
{
    if (parser.isSet(layerOption()))
        return io::readCount(parser.value(layerOption()), {.least = 1, .most = 1.0 * shape.layers()},
                             flagOf(layerOption()));
    const auto commonest =
        std::ranges::max_element(shape.sequence, {}, [&shape](int kind) { return shape.layersOfKind(kind); });
    return static_cast<int>(commonest - shape.sequence.begin()) + 1;
}

Read<Answer> answerBlock(const QCommandLineParser& parser)
{
    PlanInputs inputs;
    if (const Read<void> read = readOptions(parser, io::planSettings(inputs)); !read)
        return std::unexpected(read.error());
    const LayoutSettings settings = inputs.pins.over(usualSettings(inputs.pins.framework));
    const Read<GivenScenario> given =
        readScenario(parser, {.count = gpusFor(settings), .type = u"H100-80GB"_s});
    if (!given)
        return std::unexpected(given.error());
    const ModelShape& shape = given->model.shape;
    const Read<int> layer = readLayer(parser, shape);
    if (!layer)
        return std::unexpected(layer.error());
    const CostModel costs = inputs.costsFor(given->model, given->hardware);
    const auto layout = layoutFor(costs, settings);
    if (!layout)
        return refuse(Tr::tr("Layout"), text::causeOf(layout.error()));

    const int kind = shape.sequence[*layer - 1];
    const std::vector<LayerStep> steps = stepsOfLayer(costs, *layout, kind);
    Answer answer{.json = io::toJson(steps)};
    answer.json.insert(u"layer", *layer);
    answer.json.insert(u"layers_like_it", shape.layersOfKind(kind));
    answer.json.insert(u"gpus", layout->gpus());
    answer.lines << Tr::tr("Layer %1 of %2, on one of %3")
                        .arg(text::number(*layer), text::modelName(given->model),
                             text::gpuCount(layout->gpus()))
                 << text::layoutInFull(*layout) << QString() << text::columns(text::layerTable(steps))
                 << QString() << text::layerSummary(steps);
    return answer;
}

} // namespace

Command blockCommand()
{
    PlanInputs inputs;
    io::SettingRow framework = io::frameworkSetting(inputs);
    framework.help =
        Tr::tr("Keep activations as this framework does. generic, the default, is the textbook's way.");
    return {.name = u"block"_s,
            .summary = Tr::tr("List one layer's operations and collectives, as one GPU runs them."),
            .synopsis = u"--model MODEL [options]"_s,
            .example = u"--model llama-3-70b --tp 8"_s,
            .required = {modelOption()},
            .optional = QList{layerOption()} + scenarioOptions()
                        + optionsFor(io::jobSettings(inputs) << framework << io::layoutSettings(inputs.pins)),
            .answer = answerBlock};
}

} // namespace shardwise::cli
