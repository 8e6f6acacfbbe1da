#include "io/frameworks/transformers/Trl.h"

#include "io/frameworks/Rules.h"
#include "io/model/ModelConfig.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"

#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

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

QString trlRequirements(const PlannedRun& run, const QStringList& packages)
{
    const Technique& technique = run.costs.job().technique;
    return text::applicable(
               {{true,
                 u"torch>=2.10\ntransformers==5.27.*\ntrl==1.21.*\naccelerate==1.16.*\ndatasets==5.2.*"_s},
                {!packages.isEmpty(), packages.join(u'\n')},
                {technique.adapts(), u"peft==0.22.*"_s},
                {technique.method == Method::Qlora || technique.optimizer == Optimizer::Adam8Bit,
                 u"bitsandbytes==0.51.*"_s},
                {usesLiger(run.costs), u"liger-kernel==0.8.*"_s}})
        .join(u'\n');
}

} // namespace

void checkTrlModel(Rules& rules)
{
    static const FamilyList withoutClass(u"transformers_without_class");
    static const FamilyList withoutFlash(u"transformers_without_flash");
    const Model& model = rules.costs().model();
    const Technique& technique = rules.technique();
    rules.refuse(technique.method == Method::Qlora && model.shape.hasExperts(), [] {
        return Tr::tr(
            "Transformers 5 keeps a layer's experts in one tensor, which the script cannot "
            "quantise, so choose LoRA. The estimate is for experts in 4 bits, as in Transformers 4.");
    });
    rules.refuse(withoutClass.has(model.builtAs), [] {
        return Tr::tr(
            "Transformers has no class for ChatGLM's own format. Use the model's version that ends in -hf.");
    });
    rules.refuse(technique.attention == AttentionKernel::Flash && withoutFlash.has(model.builtAs), [] {
        return Tr::tr("Transformers has no flash attention for this model. Use standard attention.");
    });
    rules.refuse(technique.loss == Loss::Fused && !ligerSupports(model, rules.gpu()), [] {
        return Tr::tr("The script takes a fused loss from Liger Kernel, which has none for this model on "
                      "this GPU. Use the chunked loss.");
    });
}

void checkTrlJob(Rules& rules)
{
    rules.refuse(rules.technique().precision == Precision::Fp8,
                 [] { return Tr::tr("The script for %1 has no FP8. Megatron-LM and torchtitan have it."); });
    rules.refuse(rules.technique().tensorOverlap.value_or(false),
                 [] { return Tr::tr("%1 has no setting for TP overlap."); });
}

bool ligerSupports(const Model& model, const GpuType& gpu)
{
    static const FamilyList families(u"liger_kernel");
    return gpu.hasBf16() && families.has(model.family.empty() ? model.builtAs : model.family);
}

bool usesSdpa(const Model& model)
{
    static const FamilyList others(u"transformers_flex_attention");
    return !others.has(model.builtAs);
}

bool usesLiger(const CostModel& costs)
{
    return !costs.execution(false).unfused;
}

QStringList kernelPackagesOf(const ModelShape& shape)
{
    const bool linear = shape.has(LinearAttention::feature());
    const bool mamba = shape.has(Mamba::feature());
    return text::applicable({{linear, u"flash-linear-attention"_s},
                             {linear || mamba, u"causal-conv1d"_s},
                             {mamba, u"mamba-ssm"_s}});
}

LaunchParts trlLaunch(const PlannedRun& run, const QStringList& packages)
{
    const Model& model = run.costs.model();
    QStringList install{Tr::tr("Install the packages:"), u"    pip install -r requirements.txt"_s};
    // No build isolation, because the kernels have to compile against the installed PyTorch.
    if (const QStringList kernels = kernelPackagesOf(model.shape); !kernels.isEmpty())
        install << u"    pip install --no-build-isolation "_s + kernels.join(u' ');
    LaunchParts parts{.script = launchTemplate(u"trl.sh.in"_s),
                      .status = launchTemplate(u"trl-status.sh.in"_s),
                      .values = {{u"OPTIONS"_s, QString()}},
                      .install = install.join(u'\n'),
                      .realRun = realRunOnTrl(run)};
    if (model.shape.has(Attention::sparse))
        parts.cautions << Tr::tr("For sparse attention, Transformers stores a score for every pair of "
                                 "tokens. That memory is not in the estimate.");
    for (const QString& script : QDir(u":/catalogues/launch"_s).entryList({u"train*.py"_s}))
        parts.files << LaunchFile{script, launchTemplate(script)};
    // Not named config.json, which would overwrite a checkpoint's config in the same folder.
    parts.files << LaunchFile{u"model_shape.json"_s,
                              QString::fromUtf8(QJsonDocument(configToBuild(model)).toJson())}
                << LaunchFile{u"requirements.txt"_s, trlRequirements(run, packages)};
    return parts;
}

} // namespace shardwise::io
