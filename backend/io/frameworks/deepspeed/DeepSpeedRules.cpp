#include "io/frameworks/deepspeed/DeepSpeed.h"

#include "core/cost/StatePlacement.h"
#include "io/frameworks/Rules.h"
#include "io/frameworks/transformers/Trl.h"
#include "text/Tr.h"

namespace shardwise::io {
namespace {

void checkDeepSpeedJob(Rules& rules)
{
    checkTrlJob(rules);
    rule::onlyOptimizers(rules, {Optimizer::Adam});
}

void checkDeepSpeedSplit(Rules& rules)
{
    static const FamilyList automaticTp(u"deepspeed_automatic_tp");
    static const FamilyList automaticEp(u"deepspeed_automatic_ep");
    const Layout& layout = rules.layout();
    const Technique& technique = rules.technique();
    const std::string& family = rules.costs().model().builtAs;
    // Offloading the weights takes ZeRO-3 even where there are no replicas to shard over.
    const bool zeroThree = layout.zero() == ZeroStage::Weights || technique.offload == Offload::All;
    const bool tp = layout.tp() > 1;
    const bool ep = layout.ep() > 1;
    rules.refuse(layout.cp() > 1, [] {
        return Tr::tr("%1 has no setting for CP: the model's own code would have to split the attention.");
    });
    rules.refuse(tp && layout.pp() > 1,
                 [] { return Tr::tr("%1's automatic TP does not work together with PP."); });
    rules.refuse(ep && layout.pp() > 1,
                 [] { return Tr::tr("%1's automatic EP finds no experts under PP."); });
    rule::noShardedPipeline(rules, zeroThree ? ZeroStage::Weights : layout.zero());
    rules.refuse(tp && !automaticTp.has(family),
                 [] { return Tr::tr("%1's automatic TP cannot be relied on for this model."); });
    rules.refuse(technique.adapts() && (tp || ep),
                 [] { return Tr::tr("%1's automatic TP and EP do not work with LoRA or QLoRA."); });
    rules.refuse(tp && zeroThree,
                 [] { return Tr::tr("Transformers cannot load a model for %1 with both TP and ZeRO-3."); });
    rules.refuse(ep && !automaticEp.has(family), [] { return Tr::tr("%1 has no EP for this model."); });
    rule::wholeKeyValueHeads(rules);
    rules.refuse(layout.sequenceParallel(),
                 [] { return Tr::tr("%1's automatic TP has no sequence parallelism."); });
    rule::offloadsOnlyShards(rules);
    rules.refuse(technique.method == Method::Qlora && zeroThree, [] {
        return Tr::tr("The script for %1 neither shards nor offloads 4-bit weights. The one for "
                      "Transformers does.");
    });
    rule::noSelectiveRecompute(rules);
    rules.refuse(layout.zero() == ZeroStage::None && gradientsOf(rules.job()) == GradientPrecision::Fp32, [] {
        return Tr::tr("%1 keeps fp32 gradients only under ZeRO. Use ZeRO-1, or bf16 gradients.");
    });
}

void checkDeepSpeedSchedule(Rules& rules)
{
    rules.refuse(rules.layout().virtualStages() > 1,
                 [] { return Tr::tr("%1 has no interleaved schedule."); });
}

void placeAsDeepSpeed(StatePlacement& placement, const Layout& layout)
{
    // DeepSpeed's defaults: two buckets of 500 million 16-bit gradients, and ZeRO-3's sub-group of parameters
    // per optimizer update.
    constexpr Bytes buckets = 2 * gigabyte;
    constexpr double subGroup = 1e9;
    // ZeRO-1 accumulates unsharded 16-bit gradients into unsharded 32-bit ones, so it holds both.
    if (layout.zero() == ZeroStage::Optimizer && placement.perGradient > statePerParameter.gradients)
        placement.onGpu.trained.whole.gradients += statePerParameter.gradients;
    if (layout.zero() != ZeroStage::None)
        placement.workspace += buckets;
    // The optimizer needs 32-bit gradients. ZeRO-1 and 2 also make a flat copy; ZeRO-3 steps by sub-group.
    const bool flattens = layout.zero() == ZeroStage::Optimizer || layout.zero() == ZeroStage::Gradients;
    placement.perStepped = (placement.perGradient < 4 ? 4 : 0) + (flattens ? placement.perGradient : 0);
    if (layout.zero() == ZeroStage::Weights)
        placement.mostStepped = subGroup;
}

double copiesInDeepSpeed(const Job& job, const Layout& layout, int ranksOnNode)
{
    return layout.zero() == ZeroStage::Weights || job.technique.offload == Offload::All ? 1 : ranksOnNode;
}

} // namespace

Framework deepSpeed()
{
    static const FrameworkSpec spec{
        .key = "deepspeed",
        .name = "DeepSpeed",
        .preTrainingRank = 3,
        .fineTuningRank = 2,
        .trainsAdapters = true,
        // DeepSpeed keeps 32-bit gradients only under ZeRO, so ZeRO applies even on one GPU.
        .space = {.usual = {.zero = ZeroStage::Optimizer, .sequenceParallel = false},
                  .needsCodeForPpAndEp = true,
                  .hasZeroOnOneGpu = true},
        .profile = {.currentAttention = true,
                    .splitsVocabulary = false,
                    .unfused = FrameworkProfile::Unfused::UnlessLiger,
                    .usualLoss = Loss::Chunked,
                    .usualGradients = GradientPrecision::Bf16,
                    .perFusedLogit = 8,
                    .allocatesAsItGoes = true,
                    .runsOnTrl = true,
                    .hasLigerKernels = ligerSupports,
                    .masksWindows = usesSdpa,
                    .adjustPlacement = placeAsDeepSpeed,
                    .copiesToLoad = copiesInDeepSpeed},
        .objection = objectionFrom<deepSpeed, checkTrlModel, checkDeepSpeedJob, checkDeepSpeedSplit,
                                   checkDeepSpeedSchedule>};
    return Framework(spec);
}

} // namespace shardwise::io
