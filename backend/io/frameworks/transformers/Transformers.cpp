#include "io/frameworks/transformers/Transformers.h"

#include "core/cost/StatePlacement.h"
#include "io/frameworks/Rules.h"
#include "io/frameworks/transformers/Trl.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

void checkTransformersJob(Rules& rules)
{
    const Technique& technique = rules.technique();
    checkTrlJob(rules);
    rules.refuse(technique.optimizer == Optimizer::Adam8Bit && technique.offload != Offload::None,
                 [] { return Tr::tr("8-bit Adam runs only on the GPU, so it does not go with offload."); });
    rule::offloadsAllOrNothing(rules);
    // These optimizers train 16-bit weights without a 32-bit master copy, which FP16 loss scaling rejects.
    const bool narrow = technique.optimizer == Optimizer::AdamBf16
                        || (technique.optimizer == Optimizer::Adam8Bit && !technique.adapts());
    rules.refuse(narrow && !rules.gpu().hasBf16(), [] {
        return Tr::tr("This optimizer trains BF16 weights, which this GPU lacks. FP16 needs the 32-bit ones "
                      "of plain Adam.");
    });
}

void checkTransformersSplit(Rules& rules)
{
    const Layout& layout = rules.layout();
    rules.refuse(layout.dp() != layout.gpus() || layout.ep() > 1,
                 [] { return Tr::tr("The script for %1 runs DDP or FSDP, without TP, PP, CP or EP."); });
    rule::noZeroOne(rules);
    rule::noSelectiveRecompute(rules);
    rules.refuse(rules.technique().optimizer == Optimizer::Adam8Bit && layout.dp() > 1
                     && layout.zero() != ZeroStage::None,
                 [] { return Tr::tr("8-bit Adam cannot step sharded weights, so it takes ZeRO-0."); });
    rule::offloadsOnlyShards(rules);
}

/// Model copies in host RAM: none for DDP, one per node for FSDP, one per rank if each quantises (QLoRA).
double copiesInTransformers(const Job& job, const Layout& layout, int ranksOnNode)
{
    if (!usesFsdp2(job, layout))
        return 0;
    return job.technique.method == Method::Qlora ? ranksOnNode : 1;
}

Read<Exported> writeTransformers(const PlannedRun& run)
{
    return Exported{
        .text = trlSettings(run),
        .flags = writeFlags(trlFlags(), run),
        .byHand = {Tr::tr("These are the settings of train.py, which comes with the launch files.")}};
}

std::expected<LaunchParts, QString> launchTransformers(const PlannedRun& run)
{
    return trlLaunch(run);
}

} // namespace

Framework transformers()
{
    static const FrameworkSpec spec{
        .key = "transformers",
        .name = "Transformers",
        .preTrainingRank = 4,
        .fineTuningRank = 1,
        .trainsAdapters = true,
        .impliesFineTuning = true,
        .space = {.usual = {.zero = ZeroStage::Weights}, .onlyReplicates = true},
        .profile = {.currentAttention = true,
                    .unfused = FrameworkProfile::Unfused::UnlessLiger,
                    .usualLoss = Loss::Chunked,
                    .perFusedLogit = 8,
                    .allocatesAsItGoes = true,
                    .native = true,
                    .runsOnTrl = true,
                    .hasLigerKernels = ligerSupports,
                    .masksWindows = usesSdpa,
                    .copiesToLoad = copiesInTransformers,
                    .denseRuns = RunSet::Transformers,
                    .expertRuns = RunSet::Transformers,
                    .adapterRuns = RunSet::Transformers},
        .objection =
            objectionFrom<transformers, checkTrlModel, checkTransformersJob, checkTransformersSplit>};
    return Framework(spec);
}

QList<Target> transformersTargets()
{
    return {{.key = u"transformers"_s,
             .framework = transformers(),
             .release = u"5.27"_s,
             .settingsFile = u"train.yaml"_s,
             .flags = trlFlags,
             .write = writeTransformers,
             .launch = launchTransformers}};
}

} // namespace shardwise::io
