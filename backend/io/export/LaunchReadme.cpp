#include "io/export/LaunchReadme.h"

#include "core/cost/FrameworkProfile.h"
#include "io/export/LaunchScripts.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool onTrl(const PlannedRun& run)
{
    return profileOf(run.costs.job().framework).runsOnTrl;
}

QString whichTorch(const GpuType& gpu)
{
    if (gpu.architecture == Architecture::Cdna)
        return Tr::tr("First install PyTorch's build for ROCm, since its usual one is for NVIDIA's GPUs.");
    return gpu.architecture == Architecture::Volta ? Tr::tr("First install a build of PyTorch that supports "
                                                            "this GPU, which its usual one no longer does.")
                                                   : QString();
}

QString whatToInstall(const PlannedRun& run)
{
    const GpuType& gpu = run.costs.hardware().gpu;
    if (run.target == Target::Megatron) {
        return (gpu.architecture == Architecture::Cdna
                    ? Tr::tr("Install %1 with ROCm's builds of PyTorch, Transformer Engine and APEX, and set "
                             "MEGATRON in launch.sh to its checkout.")
                    : Tr::tr("Install %1 with Transformer Engine and APEX, which NVIDIA's PyTorch container "
                             "has, and set MEGATRON in launch.sh to its checkout."))
            .arg(versionOf(run.target));
    }
    if (!onTrl(run))
        return Tr::tr("Install %1, and set TORCHTITAN in launch.sh to its checkout.")
            .arg(versionOf(run.target));
    QStringList lines{Tr::tr("Install the packages:"), u"    pip install -r requirements.txt"_s};
    // They are compiled against the PyTorch that is there.
    if (const QStringList kernels = kernelPackagesOf(run.costs.model().shape); !kernels.isEmpty())
        lines << u"    pip install --no-build-isolation "_s + kernels.join(u' ');
    return lines.join(u'\n');
}

QString howToStart(NodeUse use)
{
    return use.nodes == 1 ? Tr::tr("Start it with \"bash launch.sh\", or under Slurm with \"sbatch "
                                   "job.sbatch\" from this folder.")
                          : Tr::tr("Start it with \"sbatch job.sbatch\" from this folder. Without Slurm, run "
                                   "\"HEAD=first-node bash launch.sh\" on each of the %Ln node(s).",
                                   nullptr, use.nodes);
}

QStringList realRunOnTrl(const PlannedRun& run)
{
    const bool adapts = run.costs.job().technique.adapts();
    return {
        text::paragraph(
            {Tr::tr("For the real run, set MODEL and DATA at the top of launch.sh, and start it in the same "
                    "way."),
             adapts ? QString() : Tr::tr("It starts from MODEL's weights, unless you set RANDOM_WEIGHTS=1."),
             Tr::tr("train.yaml has the learning rate and the number of epochs. The run ends early if it "
                    "reaches %1 tokens.")
                 .arg(text::number(run.budget.tokens))}),
        Tr::tr("DATA may be JSON, JSON lines, CSV, Parquet or plain text. A record has one of these: "
               "\"messages\" or \"conversations\"; \"instruction\" and \"output\"; \"question\" and "
               "\"answer\"; \"prompt\" and \"completion\"; or \"text\". The loss counts only the answers, or "
               "all of a text. Every record is checked before the model is loaded."),
        Tr::tr("The run saves every %Ln minute(s) and when it gets SIGTERM, and keeps its last three saves. "
               "Start it again and it resumes.",
               nullptr, minutesBetweenSaves),
        Tr::tr("The result is in output/result, and is never overwritten. Load it like this:")
            + (adapts ? u"\n    peft.AutoPeftModel.from_pretrained(\"output/result\")"_s
                      : u"\n    transformers.pipeline(\"text-generation\", \"output/result\")"_s)};
}

QStringList realRunOfPreTrainer(const PlannedRun& run)
{
    return {
        text::paragraph({Tr::tr("For the real run, set DATA and TOKENIZER at the top of launch.sh, and start "
                                "it in the same way."),
                         run.fineTunes()
                             ? Tr::tr("Also set MODEL to the checkpoint that you fine-tune.")
                             : Tr::tr("It starts from random weights, unless you set MODEL to a checkpoint."),
                         Tr::tr("It takes %1 steps, with warm-up and cosine decay. Its learning rate is only "
                                "a common value to start from, so choose your own.")
                             .arg(text::number(static_cast<double>(run.steps())))}),
        run.target == Target::Megatron
            ? Tr::tr("The run saves into \"output\" about every %Ln minute(s) and when it gets SIGTERM, and "
                     "keeps the newest save and up to four earlier ones. Start it again and it resumes.",
                     nullptr, minutesBetweenSaves)
            : Tr::tr("The run saves into \"output\" about every %Ln minute(s), and keeps its last three "
                     "saves. Start it again and it resumes from the newest.",
                     nullptr, minutesBetweenSaves)};
}

} // namespace

QString launchReadme(const PlannedRun& run, const QStringList& remarks)
{
    const CostModel& costs = run.costs;
    QStringList steps{
        text::paragraph({whichTorch(costs.hardware().gpu), whatToInstall(run)}),
        text::paragraph({howToStart(nodeUseOf(costs.hardware())),
                         Tr::tr("As it is, that is a smoke test of %Ln step(s), which prints its peak memory "
                                "and step time beside the prediction.",
                                nullptr, smokeSteps)})};
    steps << (onTrl(run) ? realRunOnTrl(run) : realRunOfPreTrainer(run));
    const Technique& technique = costs.job().technique;
    QStringList paragraphs{text::paragraph(
        {text::closed(text::scenarioTitle(costs.model(), costs.hardware())),
         Tr::tr("For %1: %2.").arg(versionOf(run.target), text::layoutInFull(run.estimate.layout)),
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

QString trlRequirements(const PlannedRun& run)
{
    const Technique& technique = run.costs.job().technique;
    return text::applicable(
               {{true,
                 u"torch>=2.10\ntransformers==5.27.*\ntrl==1.21.*\naccelerate==1.16.*\ndatasets==5.2.*"_s},
                {run.target == Target::DeepSpeed, u"deepspeed==0.20.*"_s},
                {technique.adapts(), u"peft==0.22.*"_s},
                {technique.method == Method::Qlora || technique.optimizer == Optimizer::Adam8Bit,
                 u"bitsandbytes==0.51.*"_s},
                {usesLiger(run.costs), u"liger-kernel==0.8.*"_s}})
        .join(u'\n');
}

} // namespace shardwise::io
