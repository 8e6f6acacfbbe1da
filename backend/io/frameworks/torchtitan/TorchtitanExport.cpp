#include "io/frameworks/torchtitan/Torchtitan.h"

#include "io/export/LaunchReadme.h"
#include "io/export/Recipe.h"
#include "io/frameworks/torchtitan/TorchtitanFlavors.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool isPython(const PlannedRun& run)
{
    return run.target.flags == torchtitanPythonFlags;
}

QString listLiteral(const QStringList& words)
{
    return words.isEmpty() ? u"[]"_s : u"[\"%1\"]"_s.arg(words.join(u"\", \""));
}

/// TOML and Python spell values almost alike.
QString literalOf(const QVariant& value, bool python, const QString& indent)
{
    switch (value.typeId()) {
    case QMetaType::Bool: return !python ? value.toString() : value.toBool() ? u"True"_s : u"False"_s;
    case QMetaType::QString: return u'"' + value.toString() + u'"';
    case QMetaType::QStringList: return listLiteral(value.toStringList());
    case QMetaType::QVariantList: break;
    default: return value.toString();
    }
    QString rows = u"[\n"_s;
    for (const QVariant& row : value.toList())
        rows += indent + u"    "_s + listLiteral(row.toStringList()) + u",\n"_s;
    return rows + indent + u']';
}

/// Writes Python keyword arguments if `indent` > 0, and otherwise TOML lines.
QString sectionOf(const FlagValues& flags, QStringView section, int indent = 0)
{
    const QString spaces(indent, u' ');
    QStringList lines;
    for (const auto& [name, value, remark] : flags) {
        if (name.section(u'.', 0, -2) == section)
            lines << (indent > 0 ? u"%1%2=%3,"_s : u"%1%2 = %3"_s)
                         .arg(spaces, name.section(u'.', -1), literalOf(value, indent > 0, spaces));
    }
    return lines.join(u'\n');
}

QString asToml(const PlannedRun& run, const FlagValues& flags)
{
    QStringList sections{headingComment(run)};
    for (const FlagValue& flag : flags) {
        const QString section = flag.name.section(u'.', 0, -2);
        sections << u"[%1]\n%2"_s.arg(section, sectionOf(flags, section));
    }
    sections.removeDuplicates();
    return sections.join(u"\n\n");
}

QString asPython(const PlannedRun& run, const TorchtitanFlavor& flavor, const FlagValues& flags)
{
    const Layout& layout = run.estimate.layout;
    const bool splitsContext = layout.cp() > 1;
    const bool offloads = run.costs.job().technique.offload == Offload::All;
    const QStringList imports = text::applicable(
        {{offloads, u"from torchtitan.config.configs import DebugConfig\n"_s},
         {layout.recompute() != Recompute::None,
          u"from torchtitan.distributed.activation_remat import ActivationRematConfig\n"_s},
         {splitsContext,
          u"from torchtitan.distributed.context_parallel import HeadTailCPLoadBalancer\n"
          "from torchtitan.models.common.attention import FlexInnerAttention\n"
          "from torchtitan.models.common.attention.cp_attention import AllGatherKVFlexInnerAttention\n"_s}});
    const QStringList options = text::applicable(
        {{splitsContext, uR"(, attn_backend="flex")"_s},
         {usesFp8(run),
          uR"(, converters=[transform.MXFP8LinearConverter.Config(fqns=["attention", "feed_forward"])])"_s}});
    const QStringList transforms = text::applicable(
        {{splitsContext,
          u"transform.ContextParallelTransform(inner_attention_map={FlexInnerAttention: AllGatherKVFlexInnerAttention})"_s},
         {run.estimate.overlapsTensor,
          u"transform.AsyncTensorParallelTransform(enable_sequence_parallel=True, disable_inplace_wgrad_accum=True)"_s}});
    return filled(
               launchTemplate(u"torchtitan_job.py.in"_s), run,
               {{u"IMPORTS"_s, imports.join(QString())},
                {u"NAME"_s, QLatin1StringView(flavor.name)},
                {u"FLAVOR"_s, QLatin1StringView(flavor.flavor)},
                {u"SEQUENCE"_s, QString::number(run.costs.job().sequenceLength)},
                {u"MODEL_OPTIONS"_s, options.join(QString())},
                {u"UNCOMPILED"_s,
                 compilesModel(run) ? QString() : u"    model.local_compile_regions = []\n"_s},
                {u"RECOMPUTE"_s, flags.last().value.toString()},
                {u"DEBUG"_s,
                 offloads ? u"        debug=DebugConfig(distinct_seed_mesh_axes=[\"pp\", \"dp_shard\"]),\n"_s
                          : QString()},
                {u"TRANSFORMS"_s, transforms.join(u", ")},
                {u"TRAINING"_s, sectionOf(flags, u"training", 12)},
                {u"PARALLELISM"_s, sectionOf(flags, u"parallelism", 8)}})
        .trimmed();
}

/// How torchtitan's built-in flavor differs from the model in the config.
QStringList differences(const TorchtitanFlavor& flavor, const Model& model, const Recipe& recipe)
{
    QStringList list;
    if (recipe.rotary.base != flavor.rotaryBase)
        list << Tr::tr("a rotary base of %1").arg(text::number(flavor.rotaryBase));
    if (const QLatin1StringView scaling(flavor.rotaryScaling); recipe.rotary.scaling.kind != scaling)
        list << (scaling.isEmpty() ? Tr::tr("no rotary scaling") : Tr::tr("%1 rotary scaling").arg(scaling));
    if (recipe.normEpsilon != flavor.normEpsilon)
        list << Tr::tr("a norm epsilon of %1").arg(text::number(flavor.normEpsilon));
    if (model.shape.hasExperts())
        list << Tr::tr("no loss that balances the experts");
    if (std::ranges::count(recipe.quirks, Quirk::PredictionLayers) > 0)
        list << Tr::tr("no multi-token prediction");
    return list;
}

QStringList torchtitanNotes(const PlannedRun& run)
{
    const Layout& layout = run.estimate.layout;
    const Technique& technique = run.costs.job().technique;
    return text::applicable(
        {{layout.cp() > 1, Tr::tr("Its CP gathers the keys and values, while the estimate is for a ring.")},
         {usesFp8(run), !isPython(run) ? Tr::tr("FP8 needs torchao.")
                                       : Tr::tr("FP8 needs a build of torchao that is newer than 0.18.")},
         {usesFp8(run) && run.costs.model().shape.hasExperts(),
          Tr::tr("Its FP8 leaves the experts in BF16, while the estimate speeds them up too.")},
         {gradientsOf(run.costs.job()) == GradientPrecision::Bf16 && technique.optimizer == Optimizer::Adam,
          Tr::tr("It has no setting for bf16 gradients, so they are counted as fp32.")},
         {technique.attention == AttentionKernel::Standard,
          Tr::tr("It has no setting for standard attention, and uses a flash kernel.")}});
}

QString byHandInTorchtitan(const PlannedRun& run, const TorchtitanFlavor& flavor)
{
    const QString gpus = text::gpuCount(run.estimate.layout.gpus());
    if (isPython(run))
        return Tr::tr("Save it as torchtitan_job.py on Python's path, and start it on %1.").arg(gpus);
    return Tr::tr("Merge it into %1, point hf_assets_path at your tokenizer, and start that on %2. "
                  "Later versions of torchtitan take Python instead.")
        .arg(u"torchtitan/models/%1/train_configs/%2.toml"_s.arg(QLatin1StringView(flavor.name),
                                                                 QLatin1StringView(flavor.file)),
             gpus);
}

Read<Exported> writeTorchtitan(const PlannedRun& run)
{
    const Model& model = run.costs.model();
    const Read<Recipe> recipe = recipeOf(model);
    if (!recipe)
        return std::unexpected(recipe.error());
    const TorchtitanFlavor& flavor = *torchtitanFlavorOf(model);
    const QStringList unlike = differences(flavor, model, *recipe);
    const FlagValues flags = writeFlags(run.target.flags(), run);
    return Exported{
        .text = isPython(run) ? asPython(run, flavor, flags) : asToml(run, flags),
        .flags = flags,
        .cautions = text::applicable(
            {{!unlike.isEmpty(),
              Tr::tr("Unlike the config, torchtitan's model has %1.").arg(text::listOf(unlike))}}),
        .notes = torchtitanNotes(run),
        .byHand = {byHandInTorchtitan(run, flavor)}};
}

/// From PyTorch 2.13, FSDP rejects a weight shared between two FSDP groups, such as a tied embedding.
QString torchCheck(const PlannedRun& run)
{
    if (isPython(run) || !run.costs.model().shape.embedding.tied)
        return {};
    return uR"(python -c 'import sys, torch; sys.exit(torch.__version__ >= (2, 13))' ||
    refuse "This release cannot shard a tied embedding on PyTorch 2.13 or later. Install 2.12, or export for torchtitan-python.")"_s;
}

std::expected<LaunchParts, QString> launchTorchtitan(const PlannedRun& run)
{
    const QString start =
        launchTemplate(isPython(run) ? u"torchtitan-python.sh.in"_s : u"torchtitan-toml.sh.in"_s);
    return LaunchParts{
        .script = launchTemplate(u"torchtitan.sh.in"_s),
        .status = launchTemplate(u"torchtitan-status.sh.in"_s),
        .values = {{u"TORCH_CHECK"_s, torchCheck(run)}, {u"RUN"_s, filled(start, run).trimmed()}},
        .install =
            Tr::tr("Install %1, and set TORCHTITAN in launch.sh to its checkout.").arg(run.target.version()),
        .realRun = {
            howToPreTrain(run),
            Tr::tr("The run saves into \"output\" about every %Ln minute(s), and keeps its last three "
                   "saves. Start it again and it resumes from the newest.",
                   nullptr, minutesBetweenSaves)}};
}

/// The newest release supports FP8 only as MXFP8, which needs Blackwell.
QString lackingInNewest(const CostModel& costs)
{
    if (costs.job().technique.precision != Precision::Fp8
        || costs.hardware().gpu.architecture == Architecture::Blackwell)
        return {};
    return Tr::tr("This release of %1 has FP8 only on Blackwell GPUs. The earlier one, which reads TOML, "
                  "has it for this GPU.")
        .arg(QString::fromStdString(torchtitan()->name));
}

} // namespace

QList<Target> torchtitanTargets()
{
    return {{.key = u"torchtitan"_s,
             .framework = torchtitan(),
             .format = u"TOML"_s,
             .release = u"v0.2.2"_s,
             .settingsFile = u"torchtitan.toml"_s,
             .flags = torchtitanTomlFlags,
             .write = writeTorchtitan,
             .launch = launchTorchtitan},
            {.key = u"torchtitan-python"_s,
             .framework = torchtitan(),
             .format = u"Python"_s,
             .release = u"v0.4.0"_s,
             .settingsFile = u"torchtitan_job.py"_s,
             .flags = torchtitanPythonFlags,
             .write = writeTorchtitan,
             .launch = launchTorchtitan,
             .lacks = lackingInNewest}};
}

} // namespace shardwise::io
