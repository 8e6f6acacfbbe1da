#include "core/cost/Collectives.h"
#include "core/cost/FrameworkProfile.h"
#include "io/export/MegatronArguments.h"
#include "io/export/Writers.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

bool usesFsdp(const Layout& layout)
{
    return layout.zero() >= ZeroStage::Gradients;
}

bool usesDeepEp(const CostModel& costs, const Layout& layout)
{
    return reachOf(layout.expertGroup(), costs.hardware()) == Reach::Network
           && dispatchesByNode(costs.job(), costs.hardware(), layout);
}

/// NVLink's multicast came with Hopper's switches.
bool hasMulticast(const Hardware& hardware)
{
    constexpr int fewestOnASwitch = 8;
    return hardware.gpu.isHopperOrLater() && hardware.interconnect.fastGroup >= fewestOnASwitch;
}

void addPipeline(MegatronArguments& arguments, const CostModel& costs, const Layout& layout)
{
    const int layers = costs.model().shape.layers();
    if (layers % layout.chunks() == 0) {
        if (layout.virtualStages() > 1)
            arguments.set("num-layers-per-virtual-pipeline-stage", layers / layout.chunks());
        return;
    }
    // E is the embedding, t a layer and L the loss.
    QStringList chunks;
    for (const LayerSpan& chunk : chunksOf(costs, layout))
        chunks << (chunk.count > 0 ? u"t*%1"_s.arg(chunk.count) : QString());
    arguments.set("pipeline-model-parallel-layout", u"'E%1L'"_s.arg(chunks.join(u'|')));
}

void addSharding(MegatronArguments& arguments, const Layout& layout)
{
    if (usesFsdp(layout)) {
        arguments.flag("use-megatron-fsdp");
        arguments.set("ckpt-format", u"fsdp_dtensor"_s);
        arguments.set("data-parallel-sharding-strategy",
                      layout.zero() == ZeroStage::Weights ? u"optim_grads_params"_s : u"optim_grads"_s);
        // Else each GPU first builds the whole model.
        arguments.flag("init-model-with-meta-device", layout.zero() == ZeroStage::Weights);
    }
    arguments.flag("use-distributed-optimizer", layout.zero() != ZeroStage::None);
    arguments.flag("overlap-grad-reduce", layout.dataGroup().size > 1);
    arguments.flag("overlap-param-gather", layout.dataGroup().size > 1 && layout.zero() != ZeroStage::None);
}

void addLayout(MegatronArguments& arguments, const CostModel& costs, const Layout& layout)
{
    arguments.set("tensor-model-parallel-size", layout.tp());
    arguments.set("pipeline-model-parallel-size", layout.pp());
    arguments.set("context-parallel-size", layout.cp());
    if (costs.model().shape.hasExperts()) {
        arguments.set("expert-model-parallel-size", layout.ep());
        arguments.set("expert-tensor-parallel-size", 1);
    }
    arguments.flag("sequence-parallel", layout.sequenceParallel());
    addPipeline(arguments, costs, layout);
    addSharding(arguments, layout);
    if (layout.recompute() != Recompute::None)
        arguments.set("recompute-granularity",
                      layout.recompute() == Recompute::Full ? u"full"_s : u"selective"_s);
    if (layout.recompute() == Recompute::Full) {
        arguments.set("recompute-method", u"uniform"_s);
        arguments.set("recompute-num-layers", 1);
    }
}

void addPrecision(MegatronArguments& arguments, const CostModel& costs, const Layout& layout)
{
    const bool bf16 = costs.hardware().gpu.hasBf16();
    const bool wideGradients = gradientsOf(costs.job()) == GradientPrecision::Fp32;
    const QString half = bf16 ? u"bf16"_s : u"fp16"_s;
    arguments.flag(bf16 ? "bf16" : "fp16");
    // Each of the three has another default, and FSDP reads only its own flag.
    if (usesFsdp(layout))
        arguments.set("megatron-fsdp-main-grads-dtype", wideGradients ? u"fp32"_s : half);
    else if (bf16)
        arguments.flag("grad-reduce-in-bf16", !wideGradients);
    else
        arguments.flag("accumulate-allreduce-grads-in-fp32", wideGradients);
}

void addFp8(MegatronArguments& arguments, const CostModel& costs, const Layout& layout)
{
    // One scale for each tensor, as in most of the measured runs.
    arguments.set("fp8-format", u"hybrid"_s);
    arguments.set("fp8-recipe", u"tensorwise"_s);
    arguments.flag("fp8-param-gather",
                   layout.zero() != ZeroStage::None && costs.job().technique.offload == Offload::None);
}

void addTechnique(MegatronArguments& arguments, const CostModel& costs, const Layout& layout)
{
    const Technique& technique = costs.job().technique;
    if (technique.precision == Precision::Fp8)
        addFp8(arguments, costs, layout);

    arguments.flag("cross-entropy-loss-fusion", lossOf(costs.job()) == Loss::Fused);
    if (technique.offload == Offload::Optimizer) {
        arguments.flag("use-distributed-optimizer", layout.zero() == ZeroStage::None);
        arguments.flag("optimizer-cpu-offload");
        arguments.set("optimizer-offload-fraction", 1);
        arguments.flag("use-precision-aware-optimizer");
    }
}

void addJob(MegatronArguments& arguments, const CostModel& costs, const Layout& layout)
{
    const Job& job = costs.job();
    const ModelShape& shape = costs.model().shape;
    arguments.set("micro-batch-size", layout.microBatch());
    arguments.set("global-batch-size", job.globalBatch);
    arguments.set("seq-length", job.sequenceLength);
    arguments.set("max-position-embeddings", std::max(job.sequenceLength, shape.embedding.learnedPositions));
    // Else every sample brings a mask of sequence² bytes.
    arguments.flag("no-create-attention-mask-in-dataloader");
    if (job.technique.attention == AttentionKernel::Standard)
        arguments.set("attention-backend", u"unfused"_s);
    addPrecision(arguments, costs, layout);
    addTechnique(arguments, costs, layout);
    if (shape.hasExperts()) {
        arguments.flag("moe-grouped-gemm", costs.hardware().gpu.hasBf16());
        arguments.set("moe-token-dispatcher-type", usesDeepEp(costs, layout) ? u"flex"_s : u"alltoall"_s);
        if (usesDeepEp(costs, layout))
            arguments.set("moe-flex-dispatcher-backend",
                          costs.hardware().hasRacks() ? u"hybridep"_s : u"deepep"_s);
    }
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

QStringList notesFor(const CostModel& costs, const Layout& layout, const Recipe& recipe)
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

} // namespace

Read<Exported> writeMegatron(const PlannedRun& run)
{
    const CostModel& costs = run.costs;
    const Layout& layout = run.estimate.layout;
    Read<Recipe> recipe = recipeOf(costs.model());
    if (!recipe)
        return std::unexpected(recipe.error());
    // A window that holds the whole sequence changes nothing, and would rule out CP's ring.
    if (recipe->window && recipe->window->tokens >= costs.job().sequenceLength)
        recipe->window.reset();

    MegatronArguments arguments;
    addLayout(arguments, costs, layout);
    if (recipe->window && layout.cp() > 1)
        arguments.set("cp-comm-type", u"all_gather"_s);
    addJob(arguments, costs, layout);
    arguments.flag("tp-comm-overlap", run.estimate.overlapsTensor);
    addModel(arguments, costs.model().shape, *recipe);

    QStringList lines{headingComment(run)};
    const QStringList cautions = cautionsFor(costs, arguments.lacking());
    if (!arguments.lacking().isEmpty())
        lines << comment(cautions.constFirst());
    if (usesFsdp(layout))
        lines << u"unset CUDA_DEVICE_MAX_CONNECTIONS"_s;
    else if (layout.tp() * layout.cp() > 1 && costs.hardware().gpu.needsOneConnection())
        lines << u"export CUDA_DEVICE_MAX_CONNECTIONS=1"_s;
    if (run.estimate.overlapsTensor && !hasMulticast(costs.hardware()))
        lines << u"export UB_SKIPMC=1"_s;
    lines << u"MEGATRON_ARGS=("_s << arguments.lines() << u")"_s;
    return Exported{
        .text = lines.join(u'\n'),
        .cautions = cautions,
        .notes = notesFor(costs, layout, *recipe),
        .byHand = {
            Tr::tr("Source it in bash and start pretrain_gpt.py on %1 with \"${MEGATRON_ARGS[@]}\". Add "
                   "your data and tokenizer, --lr, --train-iters and --eval-interval.")
                .arg(text::gpuCount(layout.gpus()))}};
}

} // namespace shardwise::io
