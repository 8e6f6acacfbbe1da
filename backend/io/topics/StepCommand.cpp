#include "io/topics/StepCommand.h"

#include "core/simulate/Passes.h"
#include "io/simulate/SimulateReport.h"
#include "io/topics/ToySettings.h"
#include "text/Terminal.h"
#include "text/Tr.h"
#include "text/simulate/HoldingsText.h"
#include "text/simulate/StepText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

struct GivenStep {
    sim::StepSetup given;
    // The defaults of these follow from the other settings.
    std::optional<int> virtualStages;
    std::optional<int> layers;
    std::optional<int> batch;

    [[nodiscard]] SettingTable settings()
    {
        const auto optional = [](const QString& key, std::optional<int>& value, Range allowed,
                                 const QString& help, const QString& valueName) {
            return SettingRow{.key = key,
                              .value = bindTo(value),
                              .type = SettingType::count(allowed),
                              .help = help,
                              .valueName = valueName};
        };
        return {
            toy::count(u"dp"_s, given.dp, sim::allowedDegree, {},
                       Tr::tr("The replicas. DP × TP × PP is at most 16.")),
            toy::count(u"tp"_s, given.tp, sim::allowedDegree, {},
                       Tr::tr("The GPUs that split each pair of layers.")),
            toy::count(u"pp"_s, given.pp, sim::allowedDegree, {}, Tr::tr("The stages of the pipeline.")),
            toy::zero(given.zero),
            toy::schedule(given.schedule),
            optional(u"virtual_stages"_s, virtualStages, sim::allowedLayers,
                     Tr::tr("The chunks of layers on each stage: 2 if interleaved, and otherwise 1."),
                     u"V"_s),
            toy::microBatches(given.microBatches, sim::allowedBatch),
            optional(
                u"layers"_s, layers, sim::allowedLayers,
                Tr::tr("The layers, up to 16. Left out, it is two for each chunk, if that is few enough."),
                u"L"_s),
            toy::count(u"width"_s, given.size.width, sim::allowedWidth, {},
                       Tr::tr("The rows and columns of a layer, up to 16."), u"D"_s),
            optional(
                u"batch"_s, batch, sim::allowedBatch,
                Tr::tr("The samples of all replicas, up to 64. Left out, it is one for each micro-batch."),
                u"B"_s)};
    }

    [[nodiscard]] sim::StepSetup setup(int seed) const
    {
        using sim::mostLayers;
        sim::StepSetup whole = given;
        whole.seed = seed;
        whole.virtualStages = virtualStages.value_or(given.schedule == Schedule::Kind::Interleaved ? 2 : 1);
        whole.size.layers = layers.value_or(
            std::min(mostLayers, whole.chunks() * (2 * whole.chunks() <= mostLayers ? 2 : 1)));
        whole.size.batch =
            batch.value_or(std::min(static_cast<int>(sim::allowedBatch.most), given.dp * given.microBatches));
        return whole;
    }
};

std::expected<TopicCommand::Report, QString> reportOf(const sim::StepSetup& setup)
{
    if (const auto fault = faultOf(setup))
        return std::unexpected(toy::problemOf(fault));
    const sim::StepRun run = sim::runStep(setup);
    const int end = run.replay.lastStep();
    QList<QStringList> rows{{Tr::tr("Start"), Tr::tr("End"), Tr::tr("What happens")}};
    for (int step = 1; step <= end; ++step)
        rows << QStringList{text::timeText(run.replay.step(step).start),
                            text::timeText(run.replay.step(step).end), text::stepTitle(run, step)};
    QStringList lines = QStringList{text::stepOpening(run), QString()} << text::columns(rows) << QString();
    for (int gpu = 0; gpu < setup.gpus(); ++gpu)
        lines << text::holdings(run, gpu, end);
    lines << QString()
          << Tr::tr("With links that take no time, the passes are over at time %1.")
                 .arg(text::timeText(sim::durationOf(run.replay.trace())))
          << text::stepCheck(run.compareWithOneGpu());
    return TopicCommand::Report{toJson(run), lines};
}

} // namespace

TopicCommand stepCommand()
{
    const auto step = std::make_shared<GivenStep>();
    return {.name = u"step"_s, .settings = step->settings(), .run = [step](int seed) {
                return reportOf(step->setup(seed));
            }};
}

} // namespace shardwise::io
