#include "io/frameworks/torchtitan/Torchtitan.h"

#include "io/frameworks/Rules.h"
#include "io/frameworks/torchtitan/TorchtitanFlavors.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayoutErrorText.h"

namespace shardwise::io {
namespace {

void checkTorchtitanModel(Rules& rules)
{
    rule::needsKnownFamily(rules);
    rules.refuse(torchtitanFlavorOf(rules.costs().model()) == nullptr, [] {
        return Tr::tr(
            "%1 trains only the models that it has code for. The export knows Llama 3 (8B, 70B and 405B), "
            "Qwen3, DeepSeek-V2 and DeepSeek-V3, each from its preset or its config.json.");
    });
}

void checkTorchtitanJob(Rules& rules)
{
    rule::noAdaptersOrDpo(rules);
    rule::onlyOptimizers(rules, {Optimizer::Adam, Optimizer::AdamBf16});
    rule::offloadsAllOrNothing(rules);
    rule::noChunkedLoss(rules);
    rules.refuse(!rules.gpu().hasBf16(), [] { return Tr::tr("%1 trains in BF16, which this GPU lacks."); });
}

void checkTorchtitanSplit(Rules& rules)
{
    static const FamilyList withoutPp(u"torchtitan_without_pp");
    static const FamilyList withoutCp(u"torchtitan_without_cp");
    const Layout& layout = rules.layout();
    const std::string& family = rules.costs().model().builtAs;
    const bool replicated = layout.dataGroup().size > 1;
    const bool onlyReplicas = layout.dp() == layout.gpus() && layout.ep() == 1;
    rules.refuse(layout.pp() > 1 && withoutPp.has(family),
                 [] { return Tr::tr("%1 has no PP for this model."); });
    rules.refuse(layout.cp() > 1 && withoutCp.has(family),
                 [] { return Tr::tr("%1 has no CP for this model."); });
    rule::wholeKeyValueHeads(rules);
    rules.refuse(rules.shape().embedding.tied && layout.pp() > 1,
                 [] { return Tr::tr("%1 runs no pipeline for a model with tied embeddings."); });
    rules.refuse(!replicated && layout.gpus() > 1, [&] {
        return Tr::tr(
                   "%1 would compute in fp32, since %2 leaves no replicas to shard over. Leave a DP above 1.")
            .arg(rules.name(), text::replicaName(layout.settings()));
    });
    rule::noZeroOne(rules);
    rules.refuse(replicated && layout.zero() == ZeroStage::None && !onlyReplicas,
                 [] { return Tr::tr("%1 combines replicas with TP, PP, CP or EP only if it shards them."); });
    rule::offloadsOnlyShards(rules);
    rules.refuse(layout.tp() > 1 && !layout.sequenceParallel(),
                 [] { return Tr::tr("%1 always runs TP with sequence parallelism."); });
    rule::cutsSequenceInto(rules, 2 * layout.tp() * layout.cp());
    rules.refuse(rules.shape().hasExperts() && layout.ep() < layout.tp(), [&] {
        return Tr::tr("%1 needs an EP of at least TP %2 for a model with experts.")
            .arg(rules.name(), text::number(layout.tp()));
    });
}

void checkTorchtitanSchedule(Rules& rules)
{
    const int microBatches = rules.microBatches();
    const int stages = rules.layout().pp();
    const int rounds = std::max(1, microBatches / stages);
    rules.refuse(microBatches < stages, [&] {
        return Tr::tr("%1 needs at least as many micro-batches as stages: %2 is fewer than %3.")
            .arg(rules.name(), text::number(microBatches), text::number(stages));
    });
    rules.refuse(rules.layout().virtualStages() > 1 && microBatches % rounds != 0, [&] {
        return Tr::tr("%1 would interleave the %2 micro-batches in %3 equal rounds, which they do not make.")
            .arg(rules.name(), text::number(microBatches), text::number(rounds));
    });
}

} // namespace

Framework torchtitan()
{
    static const FrameworkSpec spec{
        .key = "torchtitan",
        .name = "torchtitan",
        .preTrainingRank = 2,
        .fineTuningRank = 4,
        .space = {.usual = {.zero = ZeroStage::Weights}, .shardsPipelines = true},
        .profile = {.currentAttention = true,
                    .overlapBuffers = 1,
                    .unfused = FrameworkProfile::Unfused::UnlessCompiled,
                    .selective = FrameworkProfile::Selective::AllButScoresAndEverySecondProduct,
                    .perFusedLogit = 8,
                    .allocatesAsItGoes = true,
                    .native = true,
                    .reducesEachMicroBatch = true,
                    .reportsReserved = true,
                    .denseRuns = RunSet::Torchtitan,
                    .expertRuns = RunSet::Torchtitan},
        .objection = objectionFrom<torchtitan, checkTorchtitanModel, checkTorchtitanJob, checkTorchtitanSplit,
                                   checkTorchtitanSchedule>};
    return Framework(spec);
}

} // namespace shardwise::io
