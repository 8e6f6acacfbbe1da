#include "core/cost/FrameworkProfile.h"
#include "io/export/Writers.h"
#include "io/plan/PlanKeys.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

/// Where the stages begin and end in a list of the embedding, the layers, the norm and the head.
QString stageBounds(const CostModel& costs, const Layout& layout)
{
    QStringList bounds;
    for (const LayerSpan& stage : chunksOf(costs, layout))
        bounds << QString::number(stage.first == 0 ? 0 : stage.first + 1);
    return (bounds << QString::number(costs.model().shape.layers() + 3)).join(u", ");
}

/// A config says how to train, and leaves the model and the data to the user's code.
QStringList byHandFor(const CostModel& costs, const Layout& layout)
{
    const Job& job = costs.job();
    return text::applicable(
        {{true, Tr::tr("For %1 on %2. Add your optimizer and scheduler.")
                    .arg(versionOf(Target::DeepSpeed), text::gpuCount(layout.gpus()))},
         {true, Tr::tr("In your code, load the model with attn_implementation=\"%1\" and feed it sequences "
                       "of %2 tokens.")
                    .arg(job.technique.attention == AttentionKernel::Flash ? u"sdpa"_s : u"eager"_s,
                         text::number(job.sequenceLength))},
         {layout.pp() > 1, Tr::tr("PP is set in code: PipelineModule(layers, num_stages=%1, "
                                  "partition_method=\"type:DecoderLayer\").")
                               .arg(layout.pp())},
         {costs.model().shape.layers() % layout.pp() != 0,
          Tr::tr("That puts the longer stages first. To get the stages of the estimate, list the embedding, "
                 "the layers, the norm and the head, and override _partition_layers to set the bounds [%1].")
              .arg(stageBounds(costs, layout))},
         {layout.pp() == 1 && layout.recompute() == Recompute::Full,
          Tr::tr("Recompute is set in code: turn on the model's gradient checkpointing.")},
         {layout.zero() == ZeroStage::Weights,
          Tr::tr("Build the model under deepspeed.zero.Init, or each GPU first holds all of it.")},
         {layout.tp() > 1, Tr::tr("Give the GPUs of a TP group the same data.")},
         {job.technique.adapts(), Tr::tr("LoRA and QLoRA are set in code, with PEFT.")},
         {lossOf(job) != Loss::Plain,
          Tr::tr("A fused or chunked loss is set in code, with TRL or Liger Kernel.")},
         {costs.model().shape.hasExperts(),
          Tr::tr("Balancing the experts is left to the model's code, such as output_router_logits=True.")}});
}

/// Even one GPU offloads only under ZeRO.
ZeroStage stageOf(const Layout& layout, Offload offload)
{
    const ZeroStage least = offload == Offload::All         ? ZeroStage::Weights
                            : offload == Offload::Optimizer ? ZeroStage::Optimizer
                                                            : ZeroStage::None;
    return std::max(layout.zero(), least);
}

QStringList notesFor(const Job& job, const Layout& layout)
{
    return text::applicable(
        {{stageOf(layout, job.technique.offload) == ZeroStage::Gradients
              && gradientsOf(job) == GradientPrecision::Fp32,
          Tr::tr("Its ZeRO-2 adds gradients up in 16 bits, whatever grad_accum_dtype says.")}});
}

QJsonObject zeroOptimization(const Layout& layout, Offload offload)
{
    const ZeroStage stage = stageOf(layout, offload);
    const QJsonObject onHost{{u"device"_s, u"cpu"_s}, {u"pin_memory"_s, true}};
    QJsonObject zero{{u"stage"_s, static_cast<int>(stage)}};
    if (stage != ZeroStage::None)
        zero.insert(u"overlap_comm", true);
    // Else the result could not be saved in one piece.
    if (stage == ZeroStage::Weights || layout.tp() > 1)
        zero.insert(u"stage3_gather_16bit_weights_on_model_save", true);
    if (offload != Offload::None)
        zero.insert(u"offload_optimizer", onHost);
    if (offload == Offload::All)
        zero.insert(u"offload_param", onHost);
    return zero;
}

} // namespace

Read<Exported> writeDeepSpeed(const PlannedRun& run)
{
    const CostModel& costs = run.costs;
    const Estimate& estimate = run.estimate;
    const Layout& layout = estimate.layout;
    const Job& job = costs.job();
    const QString half = costs.hardware().gpu.hasBf16() ? u"bf16"_s : u"fp16"_s;
    const QString gradients = gradientsOf(job) == GradientPrecision::Fp32 ? u"fp32"_s : half;

    QJsonObject config{{u"train_micro_batch_size_per_gpu"_s, layout.microBatch()},
                       {u"gradient_accumulation_steps"_s, estimate.microBatches},
                       {half, QJsonObject{{u"enabled"_s, true}}},
                       {u"data_types"_s, QJsonObject{{u"grad_accum_dtype"_s, gradients}}},
                       {u"communication_data_type"_s, gradients},
                       {u"gradient_clipping"_s, 1.0},
                       {u"zero_optimization"_s, zeroOptimization(layout, job.technique.offload)}};
    // Its check of the batch takes every GPU of a TP group for a replica.
    if (layout.tp() > 1)
        config.insert(u"tensor_parallel", QJsonObject{{u"autotp_size"_s, layout.tp()}});
    else
        config.insert(u"train_batch_size", job.globalBatch);
    if (layout.ep() > 1)
        config.insert(u"expert_parallel", QJsonObject{{u"enabled"_s, true}, {u"autoep_size"_s, layout.ep()}});
    if (layout.pp() > 1 && layout.recompute() == Recompute::Full)
        config.insert(u"pipeline", QJsonObject{{u"activation_checkpoint_interval"_s, 1}});
    return Exported{.text = QString::fromUtf8(QJsonDocument(config).toJson().trimmed()),
                    .notes = notesFor(job, layout),
                    .byHand = byHandFor(costs, layout)};
}

} // namespace shardwise::io
