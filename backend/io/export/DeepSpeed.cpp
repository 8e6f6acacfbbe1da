#include "io/export/Writers.h"
#include "io/plan/PlanKeys.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QStringList notesFor(const CostModel& costs, const Layout& layout)
{
    QStringList notes{Tr::tr("For %1 on %2. Add your optimizer and scheduler.")
                          .arg(exportTarget(Framework::DeepSpeed), text::gpuCount(layout.gpus()))};
    if (layout.pp() > 1) {
        QStringList layers;
        for (const LayerSpan& stage : chunksOf(costs, layout))
            layers << QString::number(stage.count);
        notes << Tr::tr("PP is set in code: PipelineModule(num_stages=%1), with stages of %2 layers.")
                     .arg(QString::number(layout.pp()), layers.join(u", "));
    }
    if (layout.pp() > 1 && layout.tp() > 1)
        notes << Tr::tr(
                     "Give that module a topology with a model axis of %1, and layers that are split by it.")
                     .arg(layout.tp());
    if (layout.pp() == 1 && layout.recompute() == Recompute::Full)
        notes << Tr::tr("Recompute is set in code: turn on the model's gradient checkpointing.");
    if (layout.cp() > 1)
        notes << Tr::tr("DeepSpeed's CP is Ulysses, while the estimate is for ring attention.");
    return notes;
}

} // namespace

Exported writeDeepSpeed(const CostModel& costs, const Estimate& estimate)
{
    const Layout& layout = estimate.layout;
    const Job& job = costs.job();
    const QString half = costs.hardware().gpu.hasBf16() ? u"bf16"_s : u"fp16"_s;
    const QString gradients = job.gradients == GradientPrecision::Fp32 ? u"fp32"_s : half;
    QJsonObject zero{{u"stage"_s, static_cast<int>(layout.zero())}};
    if (layout.zero() != ZeroStage::None)
        zero.insert(u"overlap_comm", true);

    QJsonObject config{{u"train_batch_size"_s, job.globalBatch},
                       {u"train_micro_batch_size_per_gpu"_s, layout.microBatch()},
                       {u"gradient_accumulation_steps"_s, estimate.microBatches},
                       {half, QJsonObject{{u"enabled"_s, true}}},
                       {u"data_types"_s, QJsonObject{{u"grad_accum_dtype"_s, gradients}}},
                       {u"communication_data_type"_s, gradients},
                       {u"zero_optimization"_s, zero}};
    if (layout.tp() > 1)
        config.insert(u"tensor_parallel", QJsonObject{{u"autotp_size"_s, layout.tp()}});
    if (layout.ep() > 1)
        config.insert(u"expert_parallel", QJsonObject{{u"enabled"_s, true}, {u"autoep_size"_s, layout.ep()}});
    if (layout.cp() > 1) {
        config.insert(u"sequence_parallel_size", layout.cp());
        config.insert(u"data_parallel_size", layout.dp());
    }
    if (layout.pp() > 1 && layout.recompute() == Recompute::Full)
        config.insert(u"pipeline", QJsonObject{{u"activation_checkpoint_interval"_s, 1}});
    return {.text = QString::fromUtf8(QJsonDocument(config).toJson().trimmed()),
            .notes = notesFor(costs, layout)};
}

} // namespace shardwise::io
