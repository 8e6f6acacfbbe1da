#include "io/export/LaunchReadme.h"

#include "io/export/LaunchScripts.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString whichTorch(const GpuType& gpu)
{
    if (gpu.architecture == Architecture::Cdna)
        return Tr::tr("First install PyTorch's build for ROCm, since its usual one is for NVIDIA's GPUs.");
    return gpu.architecture == Architecture::Volta ? Tr::tr("First install a build of PyTorch that supports "
                                                            "this GPU, which its usual one no longer does.")
                                                   : QString();
}

QString howToStart(NodeUse use)
{
    return use.nodes == 1 ? Tr::tr("Start it with \"bash launch.sh\", or under Slurm with \"sbatch "
                                   "job.sbatch\" from this folder.")
                          : Tr::tr("Start it with \"sbatch job.sbatch\" from this folder. Without Slurm, run "
                                   "\"HEAD=first-node bash launch.sh\" on each of the %Ln node(s).",
                                   nullptr, use.nodes);
}

} // namespace

QString howToPreTrain(const PlannedRun& run)
{
    return text::paragraph(
        {Tr::tr("For the real run, set DATA and TOKENIZER at the top of launch.sh, and start "
                "it in the same way."),
         run.fineTunes() ? Tr::tr("Also set MODEL to the checkpoint that you fine-tune.")
                         : Tr::tr("It starts from random weights, unless you set MODEL to a checkpoint."),
         Tr::tr("It takes %1 steps, with warm-up and cosine decay. Its learning rate is only "
                "a common value to start from, so choose your own.")
             .arg(text::number(static_cast<double>(run.steps())))});
}

QString launchReadme(const PlannedRun& run, const LaunchParts& parts, const QStringList& remarks)
{
    const CostModel& costs = run.costs;
    QStringList steps{
        text::paragraph({whichTorch(costs.hardware().gpu), parts.install}),
        text::paragraph({howToStart(nodeUseOf(costs.hardware())),
                         Tr::tr("As it is, that is a smoke test of %Ln step(s), which prints its peak memory "
                                "and step time beside the prediction.",
                                nullptr, smokeSteps)})};
    steps << parts.realRun;
    const Technique& technique = costs.job().technique;
    QStringList paragraphs{text::paragraph(
        {text::closed(text::scenarioTitle(costs.model(), costs.hardware())),
         Tr::tr("For %1: %2.").arg(run.target.version(), text::layoutInFull(run.estimate.layout)),
         Tr::tr("A step is %1.").arg(text::jobName(costs.job())),
         technique.adapts() ? Tr::tr("It trains %1 adapters of rank %2.")
                                  .arg(technique.method == Method::Qlora ? u"QLoRA"_s : u"LoRA"_s,
                                       text::number(technique.loraRank))
                            : QString()})};
    for (int number = 1; const QString& step : steps)
        paragraphs << u"%1. %2"_s.arg(QString::number(number++), step);
    paragraphs << Tr::tr("Under Slurm, a run that needs more than one job's time puts itself back into the "
                         "queue. \"bash launch.sh status\" tells how far it has come.");
    return (paragraphs + remarks).join(u"\n\n");
}

} // namespace shardwise::io
