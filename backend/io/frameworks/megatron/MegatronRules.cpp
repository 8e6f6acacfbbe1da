#include "io/frameworks/megatron/Megatron.h"

#include "io/frameworks/Rules.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

namespace shardwise::io {
namespace {

// The rules are from training/arguments.py, core/transformer/transformer_config.py, core/parallel_state.py
// and core/pipeline_parallel/schedules.py.

/// pretrain_gpt.py builds one kind of attention, and after it an MLP or experts.
void checkMegatronModel(Rules& rules)
{
    const ModelShape& shape = rules.shape();
    rule::needsKnownFamily(rules);
    for (const auto& [feature, layers] : shape.features()) {
        rules.refuse(
            feature != Attention::full && feature != Attention::sliding && feature != Mlp::feature()
                && feature != Experts::feature(),
            [&] {
                return Tr::tr(
                           "The export for %1 cannot express layers with %2. The one for Transformers can.")
                    .arg(rules.name(), text::featureName(feature));
            });
    }
    const auto isUsual = [&shape](const LayerKind& layer) {
        if (layer.parts.size() != 2 || layer.find<Attention>() == nullptr)
            return false;
        Attention attention = *layer.find<Attention>();
        attention.pattern = shape.attention().pattern;
        return attention == shape.attention() && !attention.outputGate && !attention.compression
               && attention.valueSize == 0 && attention.projects == Attention::Projects::KeysAndValues;
    };
    rules.refuse(!std::ranges::all_of(shape.kinds, isUsual), [] {
        return Tr::tr("The export for %1 needs one kind of attention in every layer, and then either an MLP "
                      "or experts. The one for Transformers does not.");
    });
}

void checkMegatronJob(Rules& rules)
{
    rule::noAdaptersOrDpo(rules);
    rule::onlyOptimizers(rules, {Optimizer::Adam});
    rules.refuse(rules.technique().offload == Offload::All,
                 [] { return Tr::tr("%1 offloads the optimizer, but not the weights."); });
    rule::noChunkedLoss(rules);
}

void checkMegatronSplit(Rules& rules)
{
    const Layout& layout = rules.layout();
    const ModelShape& shape = rules.shape();
    const int tp = layout.tp();
    // CP gives each GPU two chunks of the sequence, and sequence parallelism splits those by TP.
    rule::cutsSequenceInto(rules,
                           (layout.cp() > 1 ? 2 * layout.cp() : 1) * (layout.sequenceParallel() ? tp : 1));
    const Experts* experts = shape.experts();
    for (const int width :
         {shape.mlpWidth, experts != nullptr && experts->sharedCount > 0 ? experts->shared.width : 0}) {
        rules.refuse(width % tp != 0, [&] {
            return Tr::tr("%1 needs the MLP's width of %2 to divide by TP %3.")
                .arg(rules.name(), text::number(width), text::number(tp));
        });
    }
    const bool wholeNorms = tp > 1 && !layout.sequenceParallel();
    rules.refuse(wholeNorms && experts != nullptr,
                 [] { return Tr::tr("%1 needs sequence parallelism for experts with TP."); });
    rule::noShardedPipeline(rules, layout.zero());
    const bool flash =
        rules.technique().attention == AttentionKernel::Flash && rules.gpu().hasFlashAttention();
    rules.refuse(layout.cp() > 1 && !flash,
                 [] { return Tr::tr("%1 runs CP only with flash attention, on a GPU that has it."); });
    rules.refuse(wholeNorms && rules.technique().tensorOverlap.value_or(false),
                 [] { return Tr::tr("%1 overlaps TP only with sequence parallelism."); });
    rule::offloadsOnlyShards(rules);
}

void checkMegatronSchedule(Rules& rules)
{
    const Layout& layout = rules.layout();
    rules.refuse(layout.virtualStages() > 1 && rules.microBatches() % layout.pp() != 0, [&] {
        return Tr::tr("%1 interleaves only if the micro-batches, here %2, are a multiple of PP %3.")
            .arg(rules.name(), text::number(rules.microBatches()), text::number(layout.pp()));
    });
}

} // namespace

Framework megatron()
{
    static const FrameworkSpec spec{
        .key = "megatron",
        .name = "Megatron-LM",
        .preTrainingRank = 1,
        .fineTuningRank = 3,
        // Transformer Engine has one buffer for each of the twelve GEMMs that it overlaps with TP traffic.
        .profile = {.tunedMatrices = true,
                    .currentAttention = true,
                    .launchesEachExpert = true,
                    .overlapBuffers = 12,
                    .unfused = FrameworkProfile::Unfused::Never,
                    .dispatch = FrameworkProfile::Dispatch::ByNodeWithDeepEp,
                    .denseRuns = RunSet::MegatronDense,
                    .expertRuns = RunSet::MegatronExperts},
        .objection = objectionFrom<megatron, checkMegatronModel, checkMegatronJob, checkMegatronSplit,
                                   checkMegatronSchedule>};
    return Framework(spec);
}

} // namespace shardwise::io
