#include "text/plan/LayoutErrorText.h"

#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise::text {
namespace {

QString replicaOf(const LayoutSettings& settings)
{
    QStringList factors;
    for (const Setting axis : {Setting::Tp, Setting::Cp, Setting::Pp}) {
        if (valueOf(settings, axis) > 1)
            factors << settingPhrase(axis, valueOf(settings, axis));
    }
    return factors.join(u" × ");
}

} // namespace

QString causeOf(const fault::BadLayout& fault)
{
    using enum fault::BadLayout::Kind;
    const LayoutSettings& settings = fault.settings;
    const QString found = number(fault.number);
    const QString divisor = number(fault.divisor);
    const QString replica = number(1.0 * settings.tp * settings.cp * settings.pp);
    const QString framework = frameworkName(fault.framework);
    switch (fault.kind) {
    case TooFewGpus: return Tr::tr("%1 needs %2 GPUs, not %3.").arg(replicaOf(settings), replica, found);
    case GpusLeftOver:
        return Tr::tr("%1 GPUs do not divide into replicas of %2 (%3).")
            .arg(found, replica, replicaOf(settings));
    case Heads: return Tr::tr("%1 heads do not divide by TP %2.").arg(found, divisor);
    case KeyValueHeads:
        return Tr::tr("%1 KV heads neither divide by TP %2 nor divide it.").arg(found, divisor);
    case Layers:
        return settings.virtualStages == 1
                   ? Tr::tr("%1 layers are too few for PP %2.").arg(found, number(settings.pp))
                   : Tr::tr("%1 layers are too few for PP %2 with %3 chunks per stage.")
                         .arg(found, number(settings.pp), number(settings.virtualStages));
    case Sequence: return Tr::tr("%1 tokens do not divide by CP %2.").arg(found, divisor);
    case NoExperts: return Tr::tr("EP %1 needs experts, and this model has none.").arg(number(settings.ep));
    case Experts: return Tr::tr("%1 experts do not divide by EP %2.").arg(found, divisor);
    case ExpertGpus:
        return Tr::tr("EP %1 does not divide a stage's %2.").arg(divisor, gpuCount(fault.number));
    case Batch:
        return Tr::tr("a global batch of %1 does not divide by DP %2 × micro-batch %3. Use a multiple of %4.")
            .arg(found, divisor, number(settings.microBatch),
                 number(1.0 * fault.divisor * settings.microBatch * fault.leastMicroBatches));
    case NoFp8OnGpu: return Tr::tr("this GPU has no FP8. Use BF16.");
    case QuantisedFp8: return Tr::tr("QLoRA computes in BF16, so it does not go with FP8.");
    case OnlyReplicas:
        return Tr::tr("The script for %1 runs DDP or FSDP, without TP, PP, CP or EP.").arg(framework);
    case OffloadNeedsSharding:
        return Tr::tr("%1 offloads this only under %2 or above.")
            .arg(framework, zeroStageName(static_cast<ZeroStage>(fault.number)));
    case OverlapNeedsSequenceParallel:
        return Tr::tr("%1 overlaps TP only with sequence parallelism.").arg(framework);
    case ShardedQuantised:
        return Tr::
            tr("The script for %1 neither shards nor offloads 4-bit weights. The one for Transformers does.")
                .arg(framework);
    case UnknownFamily:
        return Tr::tr("Shardwise does not know this model's family, so settings for %1 would be guesswork. "
                      "Transformers can train it from its checkpoint.")
            .arg(framework);
    case NoSuchLayers:
        return Tr::tr("The export for %1 cannot express layers with %2. The one for Transformers can.")
            .arg(framework, featureName(static_cast<LayerFeature>(fault.number)));
    case UnlikeLayers:
        return Tr::tr("The export for %1 needs one kind of attention in every layer, and then either an MLP "
                      "or experts. The one for Transformers does not.")
            .arg(framework);
    case NoFp8:
        return Tr::tr("The script for %1 has no FP8. Megatron-LM and torchtitan have it.").arg(framework);
    case OnlyMxFp8:
        return Tr::tr("This release of %1 has FP8 only on Blackwell GPUs. The earlier one, which reads TOML, "
                      "has it for this GPU.")
            .arg(framework);
    case NoAdapters:
        return Tr::tr("%1 has no LoRA or QLoRA. Transformers and DeepSpeed have them.").arg(framework);
    case NoNarrowOptimizer:
        return Tr::tr("The export for %1 has no such optimizer. Use 32-bit Adam, or Transformers.")
            .arg(framework);
    case OffloadedNarrowOptimizer:
        return Tr::tr("8-bit Adam runs only on the GPU, so it does not go with offload.");
    case ShardedNarrowOptimizer: return Tr::tr("8-bit Adam cannot step sharded weights, so it takes ZeRO-0.");
    case QuantisedExperts:
        return Tr::tr(
            "Transformers 5 keeps a layer's experts in one tensor, which the script cannot "
            "quantise, so choose LoRA. The estimate is for experts in 4 bits, as in Transformers 4.");
    case NarrowWithoutBf16:
        return Tr::tr("This optimizer trains BF16 weights, which this GPU lacks. FP16 needs the 32-bit ones "
                      "of plain Adam.");
    case NotInTransformers:
        return Tr::tr(
            "Transformers has no class for ChatGLM's own format. Use the model's version that ends in -hf.");
    case SplitAdapters:
        return Tr::tr("%1's automatic TP and EP do not work with LoRA or QLoRA.").arg(framework);
    case NoFlashForModel:
        return Tr::tr("Transformers has no flash attention for this model. Use standard attention.");
    case NoLossForModel:
        return Tr::tr("The script takes a fused loss from Liger Kernel, which has none for this model on "
                      "this GPU. Use the chunked loss.");
    case PipelineNeedsCode:
        return Tr::tr("%1 runs a pipeline only on a model that is rewritten by hand as a list of layers, so "
                      "there are no launch files for PP %2. Its settings can still be exported.")
            .arg(framework, number(settings.pp));
    case ExpertsNeedCode:
        return Tr::tr("%1 saves the experts of EP %2 in a form that Transformers cannot load, so there are "
                      "no launch files. Its settings can still be exported.")
            .arg(framework, number(settings.ep));
    case NoOptimizerOffload: return Tr::tr("%1 offloads everything or nothing.").arg(framework);
    case NoWeightOffload: return Tr::tr("%1 offloads the optimizer, but not the weights.").arg(framework);
    case NoChunkedLoss: return Tr::tr("The export for %1 has no chunked loss.").arg(framework);
    case NoOverlap: return Tr::tr("%1 has no setting for TP overlap.").arg(framework);
    case NoPipeline:
        return Tr::tr("%1 chunks per stage need a PP above 1.").arg(number(settings.virtualStages));
    case LeftOutPair:
        return Tr::tr("ZeRO-2 and ZeRO-3 need PP 1 here, since their traffic repeats for every micro-batch. "
                      "Pin PP too if you want an estimate for the pair.");
    case TooManyLayouts:
        return Tr::tr("the job has too many layouts to search: the limit is %1. Pin a setting, such as the "
                      "micro-batch.")
            .arg(found);
    case InterleavedBatches:
        return Tr::tr("%1 interleaves only if the micro-batches, here %2, are a multiple of PP %3.")
            .arg(framework, found, divisor);
    case UnevenRounds:
        return Tr::tr("%1 would interleave the %2 micro-batches in %3 equal rounds, which they do not make.")
            .arg(framework, found, divisor);
    case FewMicroBatches:
        return Tr::tr("%1 needs at least as many micro-batches as stages: %2 is fewer than %3.")
            .arg(framework, found, divisor);
    case SequencePieces:
        return Tr::tr("%1 cuts a sequence into %2 equal pieces, which %3 tokens do not make.")
            .arg(framework, divisor, found);
    case MlpWidth:
        return Tr::tr("%1 needs the MLP's width of %2 to divide by TP %3.").arg(framework, found, divisor);
    case WholeKeyValueHeads:
        return Tr::tr("%1 needs the KV heads, here %2, to divide by TP %3.").arg(framework, found, divisor);
    case ExpertsNeedSequenceParallel:
        return Tr::tr("%1 needs sequence parallelism for experts with TP.").arg(framework);
    case NeedsSequenceParallel: return Tr::tr("%1 always runs TP with sequence parallelism.").arg(framework);
    case NoSequenceParallel: return Tr::tr("%1's automatic TP has no sequence parallelism.").arg(framework);
    case NoInterleaving: return Tr::tr("%1 has no interleaved schedule.").arg(framework);
    case NoSelectiveRecompute: return Tr::tr("%1 recomputes whole layers or nothing.").arg(framework);
    case NoZeroOne:
        return Tr::tr("%1 has no ZeRO-1: it replicates the state or shards it as ZeRO-2 and ZeRO-3 do.")
            .arg(framework);
    case ShardedPipeline: return Tr::tr("%1 runs no pipeline with ZeRO-2 or ZeRO-3.").arg(framework);
    case UnshardedBesideOthers:
        return Tr::tr("%1 combines replicas with TP, PP, CP or EP only if it shards them.").arg(framework);
    case OnlyFp32Compute:
        return Tr::tr(
                   "%1 would compute in fp32, since %2 leaves no replicas to shard over. Leave a DP above 1.")
            .arg(framework, replicaOf(settings));
    case NoBf16: return Tr::tr("%1 trains in BF16, which this GPU lacks.").arg(framework);
    case UnshardedFp32Gradients:
        return Tr::tr("%1 keeps fp32 gradients only under ZeRO. Use ZeRO-1, or bf16 gradients.")
            .arg(framework);
    case TensorBesidePipeline:
        return Tr::tr("%1's automatic TP does not work together with PP.").arg(framework);
    case TensorSplitsExperts:
        return Tr::tr("%1 needs an EP of at least TP %2 for a model with experts.")
            .arg(framework, number(settings.tp));
    case ExpertsBesidePipeline: return Tr::tr("%1's automatic EP finds no experts under PP.").arg(framework);
    case ShardedTensor:
        return Tr::tr("Transformers cannot load a model for %1 with both TP and ZeRO-3.").arg(framework);
    case NoContext:
        return Tr::tr("%1 has no setting for CP: the model's own code would have to split the attention.")
            .arg(framework);
    case ContextNeedsFlash:
        return Tr::tr("%1 runs CP only with flash attention, on a GPU that has it.").arg(framework);
    case NoTensorForModel:
        return Tr::tr("%1's automatic TP cannot be relied on for this model.").arg(framework);
    case NoPipelineForModel: return Tr::tr("%1 has no PP for this model.").arg(framework);
    case NoContextForModel: return Tr::tr("%1 has no CP for this model.").arg(framework);
    case NoExpertsForModel: return Tr::tr("%1 has no EP for this model.").arg(framework);
    case UnshippedModel:
        return Tr::
            tr("%1 trains only the models that it has code for. The export knows Llama 3 (8B, 70B and 405B), "
               "Qwen3, DeepSeek-V2 and DeepSeek-V3, each from its preset or its config.json.")
                .arg(framework);
    case TiedPipeline: break;
    }
    return Tr::tr("%1 runs no pipeline for a model with tied embeddings.").arg(framework);
}

} // namespace shardwise::text
