#include "core/cost/Collectives.h"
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

void addPipeline(MegatronArguments& arguments, const CostModel& costs, const Layout& layout)
{
    const int layers = costs.model().shape.layers;
    if (layers % layout.chunks() == 0) {
        if (layout.virtualStages() > 1)
            arguments.set("num-layers-per-virtual-pipeline-stage", layers / layout.chunks());
        return;
    }
    // E is the embedding, t a layer and L the loss.
    QStringList chunks;
    for (const LayerSpan& chunk : chunksOf(costs, layout))
        chunks << u"t*%1"_s.arg(chunk.count);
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
    if (costs.model().shape.experts) {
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
    const bool wideGradients = costs.job().technique.gradients == GradientPrecision::Fp32;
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
    if (shape.experts) {
        arguments.flag("moe-grouped-gemm", costs.hardware().gpu.hasBf16());
        arguments.set("moe-token-dispatcher-type", u"alltoall"_s);
    }
}

QStringList cautionsFor(const CostModel& costs, const QStringList& lacking)
{
    return text::applicable(
        {{!lacking.isEmpty(), Tr::tr("This is not quite the model of the config. The arguments leave out %1.")
                                  .arg(text::listOf(lacking))},
         {costs.model().origin == Model::Origin::UnknownFamily,
          Tr::tr(
              "Only the usual keys of this family were read. Compare the arguments with the model's code.")},
         {costs.job().technique.attention == AttentionKernel::Flash
              && !costs.hardware().gpu.hasFlashAttention(),
          Tr::tr("This GPU has no flash attention, so the run keeps attention scores that the estimate "
                 "leaves out. Plan it with standard attention.")}});
}

QStringList notesFor(const CostModel& costs, const Layout& layout, const Recipe& recipe)
{
    const bool sparse = costs.model().shape.experts.has_value();
    return text::applicable(
        {{true, Tr::tr("Source it in bash and start pretrain_gpt.py on %1 with \"${MEGATRON_ARGS[@]}\". Add "
                       "your data and tokenizer, --lr, --train-iters and --eval-interval.")
                    .arg(text::gpuCount(layout.gpus()))},
         {sparse && recipe.router.balanceAssumed,
          Tr::tr("The config gives no weight for the loss that balances the experts, so %1 is assumed.")
              .arg(text::number(recipe.router.balanceWeight))},
         {sparse && reachOf(layout.expertGroup(), costs.hardware()) == Reach::Network,
          Tr::tr("EP crosses nodes. The estimate assumes a dispatcher tuned for that, such as flex with "
                 "DeepEP.")},
         {recipe.window && layout.cp() > 1,
          Tr::tr("With a window, CP has to gather the keys and values, while the estimate is for a ring.")}});
}

} // namespace

Read<Exported> writeMegatron(const CostModel& costs, const Estimate& estimate)
{
    const Layout& layout = estimate.layout;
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
    addModel(arguments, costs.model().shape, *recipe);

    QStringList lines{headingComment(Framework::Megatron, costs)};
    const QStringList cautions = cautionsFor(costs, arguments.lacking());
    if (!arguments.lacking().isEmpty())
        lines << comment(cautions.constFirst());
    if (usesFsdp(layout))
        lines << u"unset CUDA_DEVICE_MAX_CONNECTIONS"_s;
    else if (layout.tp() * layout.cp() > 1 && costs.hardware().gpu.needsOneConnection())
        lines << u"export CUDA_DEVICE_MAX_CONNECTIONS=1"_s;
    lines << u"MEGATRON_ARGS=("_s << arguments.lines() << u")"_s;
    return Exported{
        .text = lines.join(u'\n'), .cautions = cautions, .notes = notesFor(costs, layout, *recipe)};
}

} // namespace shardwise::io
