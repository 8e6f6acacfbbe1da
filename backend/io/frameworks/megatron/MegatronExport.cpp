#include "io/frameworks/megatron/Megatron.h"

#include "io/export/LaunchReadme.h"
#include "io/frameworks/megatron/MegatronArguments.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// NVLink multicast needs an NVSwitch of the Hopper generation or later.
bool hasMulticast(const Hardware& hardware)
{
    constexpr int fewestOnASwitch = 8;
    return hardware.gpu.isHopperOrLater() && hardware.interconnect.fastGroup >= fewestOnASwitch;
}

QStringList cautionsFor(const CostModel& costs, const QStringList& lacking)
{
    return text::applicable(
        {{!lacking.isEmpty(), Tr::tr("This is not quite the model of the config. The arguments leave out %1.")
                                  .arg(text::listOf(lacking))},
         {costs.job().technique.attention == AttentionKernel::Flash
              && !costs.hardware().gpu.hasFlashAttention(),
          Tr::tr("This GPU has no flash attention, so the run keeps attention scores that the estimate "
                 "leaves out. Plan it with standard attention.")}});
}

QStringList megatronNotes(const CostModel& costs, const Layout& layout, const Recipe& recipe)
{
    const bool sparse = costs.model().shape.hasExperts();
    return text::applicable(
        {{sparse && recipe.router.balanceAssumed,
          Tr::tr("The config gives no weight for the loss that balances the experts, so %1 is assumed.")
              .arg(text::number(recipe.router.balanceWeight))},
         {usesDeepEp(costs, layout),
          Tr::tr("EP crosses nodes, so install %1, which sends a token only once to each node.")
              .arg(costs.hardware().hasRacks() ? u"DeepEP (hybrid-ep)"_s : u"DeepEP"_s)},
         {recipe.window && layout.cp() > 1,
          Tr::tr("With a window, CP has to gather the keys and values, while the estimate is for a ring.")}});
}

Read<Exported> writeMegatron(const PlannedRun& run)
{
    const CostModel& costs = run.costs;
    const Layout& layout = run.estimate.layout;
    Read<Recipe> recipe = recipeOf(costs.model());
    if (!recipe)
        return std::unexpected(recipe.error());
    // Drop a sliding window that covers the whole sequence: it has no effect, but rules out ring CP.
    if (recipe->window && recipe->window->tokens >= costs.job().sequenceLength)
        recipe->window.reset();

    MegatronArguments arguments;
    addModel(arguments, costs.model().shape, *recipe);

    QStringList lines{headingComment(run)};
    const QStringList cautions = cautionsFor(costs, arguments.lacking());
    if (!arguments.lacking().isEmpty())
        lines << comment(cautions.constFirst());
    if (usesMegatronFsdp(run))
        lines << u"unset CUDA_DEVICE_MAX_CONNECTIONS"_s;
    else if (layout.tp() * layout.cp() > 1 && costs.hardware().gpu.needsOneConnection())
        lines << u"export CUDA_DEVICE_MAX_CONNECTIONS=1"_s;
    if (run.estimate.overlapsTensor && !hasMulticast(costs.hardware()))
        lines << u"export UB_SKIPMC=1"_s;
    const FlagValues flags = writeFlags(megatronFlags(), run) + arguments.values();
    lines << u"MEGATRON_ARGS=("_s;
    for (const auto& [name, value, remark] : flags)
        lines << u"    --"_s + name
                     + (value.typeId() == QMetaType::Bool ? QString() : u' ' + value.toString());
    lines << u")"_s;
    return Exported{
        .text = lines.join(u'\n'),
        .flags = flags,
        .cautions = cautions,
        .notes = megatronNotes(costs, layout, *recipe),
        .byHand = {
            Tr::tr("Source it in bash and start pretrain_gpt.py on %1 with \"${MEGATRON_ARGS[@]}\". Add "
                   "your data and tokenizer, --lr, --train-iters and --eval-interval.")
                .arg(text::gpuCount(layout.gpus()))}};
}

/// Megatron-LM's FSDP loads only its own checkpoint format, so it needs a second conversion.
QString furtherConversion(const PlannedRun& run)
{
    return run.estimate.layout.zero() < ZeroStage::Gradients
               ? QString()
               : u"\"For FSDP, convert that again with convert-torch-dist-to-fsdp-dtensor of Megatron-LM's tools/checkpoint/checkpoint_inspector.py.\" \\\n            "_s;
}

std::expected<LaunchParts, QString> launchMegatron(const PlannedRun& run)
{
    const QString install =
        run.costs.hardware().gpu.architecture == Architecture::Cdna
            ? Tr::tr("Install %1 with ROCm's builds of PyTorch, Transformer Engine and APEX, and set "
                     "MEGATRON in launch.sh to its checkout.")
            : Tr::tr("Install %1 with Transformer Engine and APEX, which NVIDIA's PyTorch container has, and "
                     "set MEGATRON in launch.sh to its checkout.");
    return LaunchParts{
        .script = launchTemplate(u"megatron.sh.in"_s),
        .status = launchTemplate(u"megatron-status.sh.in"_s),
        .values = {{u"CONVERSION"_s, furtherConversion(run)}},
        .install = install.arg(run.target.version()),
        .realRun = {
            howToPreTrain(run),
            Tr::tr("The run saves into \"output\" about every %Ln minute(s) and when it gets SIGTERM, and "
                   "keeps the newest save and up to four earlier ones. Start it again and it resumes.",
                   nullptr, minutesBetweenSaves)}};
}

} // namespace

QList<Target> megatronTargets()
{
    return {{.key = u"megatron"_s,
             .framework = megatron(),
             .release = u"Core 0.21.0"_s,
             .settingsFile = u"megatron-args.sh"_s,
             .flags = megatronFlags,
             .write = writeMegatron,
             .launch = launchMegatron}};
}

} // namespace shardwise::io
