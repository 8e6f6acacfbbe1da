#include "io/export/LaunchFolder.h"

#include "core/cost/Habits.h"
#include "core/model/LayerFeatures.h"
#include "io/TextFile.h"
#include "io/export/LaunchScripts.h"
#include "io/model/ModelConfig.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool usesScript(Target target)
{
    return target == Target::Transformers || target == Target::DeepSpeed;
}

QString whatToInstall(const PlannedRun& run)
{
    const Job& job = run.costs.job();
    const Technique& technique = job.technique;
    if (run.target == Target::Megatron)
        return Tr::tr(
                   "Install %1 with Transformer Engine and APEX, which NVIDIA's PyTorch container has, and "
                   "set MEGATRON in launch.sh to its checkout.")
            .arg(versionOf(run.target));
    if (!usesScript(run.target))
        return Tr::tr("Install %1, and set TORCHTITAN in launch.sh to its checkout.")
            .arg(versionOf(run.target));
    const QStringList packages = text::applicable(
        {{true, u"\"torch>=2.10\" \"transformers>=5.17\" accelerate"_s},
         {run.target == Target::DeepSpeed, u"deepspeed"_s},
         {technique.adapts(), u"peft"_s},
         {technique.method == Method::Qlora || technique.optimizer == Optimizer::Adam8Bit, u"bitsandbytes"_s},
         {lossOf(job) != Loss::Plain, u"liger-kernel"_s}});
    return Tr::tr("Install the packages: %1").arg(u"pip install "_s + packages.join(u' '));
}

QString howToStart(NodeUse use)
{
    return use.nodes == 1 ? Tr::tr("Start it with \"bash launch.sh\", or under Slurm with \"sbatch "
                                   "job.sbatch\" from this folder.")
                          : Tr::tr("Start it with \"sbatch job.sbatch\" from this folder. Without Slurm, run "
                                   "\"HEAD=first-node bash launch.sh\" on each of the %Ln node(s).",
                                   nullptr, use.nodes);
}

QString noteFor(const PlannedRun& run, const LaunchFolder& folder)
{
    const CostModel& costs = run.costs;
    const QString second = usesScript(run.target) ? u"MODEL"_s : u"TOKENIZER"_s;
    QStringList steps{
        whatToInstall(run),
        text::paragraph({howToStart(nodeUseOf(costs.hardware())),
                         Tr::tr("As it is, that is a smoke test of %Ln step(s), which prints its peak memory "
                                "and step time beside the prediction.",
                                nullptr, smokeSteps)}),
        Tr::tr("For the real run, set DATA and %1 at the top of launch.sh, and raise the time limit as "
               "job.sbatch says. It takes %2 steps. "
               "Its learning rate of %3 is only a common value to start from, so choose your own.")
            .arg(second, text::number(static_cast<double>(run.steps())),
                 QString::number(run.learningRate()))};
    if (usesScript(run.target)) {
        steps << Tr::tr("The steps add up to %1 tokens, and start over if DATA has fewer. To train on more "
                        "or less, change \"steps\" in %2. The result is saved once, at the end, in the "
                        "folder \"output\".")
                     .arg(text::number(run.budget.tokens), settingsFileOf(Target::Transformers));
    }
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
    return (paragraphs + folder.cautions + folder.notes).join(u"\n\n");
}

} // namespace

Read<LaunchFolder> launchFolder(Target target, const CostModel& planned, const Layout& layout,
                                const Budget& budget, const Cluster& cluster)
{
    const Read<Exported> exported = exportLayout(target, planned, layout, budget);
    if (!exported)
        return std::unexpected(exported.error());
    if (target == Target::DeepSpeed && layout.pp() > 1) {
        return refuse(Tr::tr("Export"), fault::BadLayout{.kind = fault::BadLayout::Kind::PipelineNeedsCode,
                                                         .settings = layout.settings(),
                                                         .framework = Framework::DeepSpeed});
    }

    const CostModel costs = planned.in(frameworkOf(target));
    const PlannedRun run{
        .target = target, .costs = costs, .estimate = costs.estimate(layout), .budget = budget};
    LaunchFolder folder{.files = {{u"launch.sh"_s, launchScript(run, cluster)},
                                  {u"job.sbatch"_s, slurmScript(run)},
                                  {settingsFileOf(target), exported->text}},
                        .cautions = exported->cautions + text::jobWarnings(costs),
                        .notes = exported->notes};
    if (const NodeUse use = nodeUseOf(costs.hardware()); use.gpusEach != costs.hardware().gpusOnOneNode())
        folder.cautions
            << Tr::tr("Each node has to start the same number of ranks, so it uses %1 on each of %Ln "
                      "node(s). The estimate is for full nodes.",
                      nullptr, use.nodes)
                   .arg(text::gpuCount(use.gpusEach));
    if (usesScript(target) && featuresOf(costs.model().shape).contains(LayerFeature::SparseAttention))
        folder.cautions << Tr::tr("For sparse attention, Transformers stores a score for every pair of "
                                  "tokens. That memory is not in the estimate.");
    if (!usesScript(target) && budget.purpose == Purpose::FineTuning)
        folder.cautions << Tr::tr(
            "It starts from random weights. To fine-tune, convert the model's checkpoint and load it.");
    if (target == Target::DeepSpeed)
        folder.files << LaunchFile{settingsFileOf(Target::Transformers), scriptSettings(run)};
    if (usesScript(target)) {
        // Not config.json, which would replace a checkpoint's own in its folder.
        folder.files << LaunchFile{u"train.py"_s, filledTemplate(u"train.py"_s, {})}
                     << LaunchFile{u"model_shape.json"_s,
                                   QString::fromUtf8(QJsonDocument(configToBuild(costs.model())).toJson())};
    }
    folder.files.prepend({u"README.txt"_s, noteFor(run, folder)});
    return folder;
}

QString placeForLaunchFiles(const QString& picked)
{
    const QDir folder(picked);
    return folder.isEmpty() || folder.exists(u"launch.sh"_s) ? picked : folder.filePath(u"launch"_s);
}

QStringList existingFiles(const LaunchFolder& folder, const QString& path)
{
    QStringList names;
    for (const LaunchFile& file : folder.files) {
        if (const QFileInfo there(QDir(path).filePath(file.name)); there.exists() || there.isSymLink())
            names << file.name;
    }
    return names;
}

Read<void> writeFolder(const LaunchFolder& folder, const QString& path)
{
    if (path.isEmpty() || !QDir().mkpath(path))
        return refuse(path.isEmpty() ? Tr::tr("Folder") : path, fault::NoFolder{});
    for (const LaunchFile& file : folder.files) {
        const QString place = QDir(path).filePath(file.name);
        if (Read<void> written = writeFile(place, file.text.trimmed().toUtf8() + '\n'); !written)
            return written;
        if (file.text.startsWith(u"#!"))
            QFile::setPermissions(place, QFile::permissions(place) | QFile::ExeOwner);
    }
    return {};
}

} // namespace shardwise::io
