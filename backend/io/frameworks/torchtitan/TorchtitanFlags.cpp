#include "io/frameworks/torchtitan/Torchtitan.h"

#include "core/schedule/Schedule.h"
#include "io/frameworks/torchtitan/TorchtitanFlavors.h"

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString scheduleKey(Schedule::Kind kind)
{
    switch (kind) {
    case Schedule::Kind::GPipe: return u"GPipe"_s;
    case Schedule::Kind::OneForwardOneBackward: return u"1F1B"_s;
    case Schedule::Kind::ZeroBubble: return u"InterleavedZeroBubble"_s;
    case Schedule::Kind::Interleaved: break;
    }
    return u"Interleaved1F1B"_s;
}

/// Lists each chunk's modules, since torchtitan's own split counts the embedding and head as a layer each.
QVariantList modulesOfChunks(const PlannedRun& run, const QString& head)
{
    QList<QStringList> chunks;
    for (const LayerSpan& chunk : chunksOf(run.costs, run.estimate.layout)) {
        QStringList& modules = chunks.emplaceBack();
        for (int layer = chunk.first; layer < chunk.first + chunk.count; ++layer)
            modules << u"layers.%1"_s.arg(layer);
    }
    chunks.front().prepend(u"tok_embeddings"_s);
    chunks.back() << u"norm"_s << head;
    return {chunks.begin(), chunks.end()};
}

bool hasPipeline(const PlannedRun& run)
{
    return run.layout().pp() > 1;
}

bool isSharded(const PlannedRun& run)
{
    return run.layout().zero() != ZeroStage::None;
}

FlagTable torchtitanStateFlags()
{
    return {flag::choice("training.dtype", "optimizer", {{}, u"bfloat16"_s})
                .reading([](const QVariant& value, FlagReader& reader) {
                    reader.set(u"optimizer", value == u"bfloat16"_s ? u"adam-bf16"_s : u"adam"_s);
                }),
            flag::choice("training.enable_cpu_offload", "offload", {{}, {}, true}),
            flag::derived("parallelism.data_parallel_replicate_degree",
                          [](const PlannedRun& run) { return isSharded(run) ? 1 : run.layout().dp(); }),
            flag::derived("parallelism.data_parallel_shard_degree",
                          [](const PlannedRun& run) { return isSharded(run) ? run.layout().dp() : 1; })
                .reading([](const QVariant& value, FlagReader& reader) {
                    reader.set(u"zero", value.toInt() == 1 ? 0 : 3);
                }),
            flag::number("parallelism.tensor_parallel_degree", "tp"),
            flag::number("parallelism.context_parallel_degree", "cp"),
            flag::number("parallelism.pipeline_parallel_degree", "pp")};
}

FlagTable torchtitanScheduleFlags()
{
    return {flag::choice("parallelism.fsdp_reshard_after_forward", "zero", {{}, {}, u"never"_s, u"always"_s})
                .reading([](const QVariant& value, FlagReader& reader) {
                    if (value == u"never"_s || value == u"always"_s)
                        reader.set(u"zero", value == u"never"_s ? 2 : 3);
                }),
            flag::derived("parallelism.pipeline_parallel_schedule", [](const PlannedRun& run) {
                return scheduleKey(scheduleOf(run.layout()).kind());
            }).when(hasPipeline)};
}

Flag chunkFlag(const char* name, const QString& head)
{
    return flag::derived(name, [head](const PlannedRun& run) { return modulesOfChunks(run, head); })
        .when(hasPipeline)
        .reading([](const QVariant& value, FlagReader& reader) {
            if (value.isValid())
                reader.set(u"virtual_stages",
                           value.toList().size() / reader.count(u"parallelism.pipeline_parallel_degree"_s));
        });
}

/// The later release counts a batch in tokens.
Flag tokenFlag(const char* name, QStringView setting, int (*sequences)(const PlannedRun&))
{
    return flag::derived(name,
                         [sequences](const PlannedRun& run) {
                             return qint64{sequences(run)} * run.job().sequenceLength;
                         })
        .reading([setting](const QVariant& value, FlagReader& reader) {
            if (value.isValid())
                reader.set(setting, value.toLongLong() / reader.count(u"training.max_context_length"_s));
        });
}

} // namespace

bool usesFp8(const PlannedRun& run)
{
    return run.costs.job().technique.precision == Precision::Fp8;
}

bool compilesModel(const PlannedRun& run)
{
    return lossOf(run.costs.job()) == Loss::Fused;
}

FlagTable torchtitanTomlFlags()
{
    return FlagTable{
               flag::derived("model.name",
                             [](const PlannedRun& run) {
                                 return QString::fromLatin1(torchtitanFlavorOf(run.costs.model())->name);
                             }),
               flag::derived("model.flavor",
                             [](const PlannedRun& run) {
                                 return QString::fromLatin1(torchtitanFlavorOf(run.costs.model())->flavor);
                             }),
               // Written even if empty, because some of torchtitan's configs turn on float8.
               flag::choice("model.converters", "precision",
                            {QStringList(), QStringList{u"quantize.linear.float8"_s}}),
               flag::choice("compile.enable", "loss", {false, true}),
               flag::fixed("compile.components", QStringList{u"model"_s, u"loss"_s}).when(compilesModel),
               // With PP, the local batch is split into micro-batches. Without PP, it is one micro-batch, and
               // gradients accumulate.
               flag::derived("training.local_batch_size",
                             [](const PlannedRun& run) {
                                 return qint64{run.layout().microBatch()}
                                        * (hasPipeline(run) ? run.estimate.microBatches : 1);
                             })
                   .reading([](const QVariant& value, FlagReader& reader) {
                       if (value.isValid() && reader.count(u"parallelism.pipeline_parallel_degree"_s) == 1)
                           reader.set(u"micro_batch", value);
                   }),
               flag::number("training.global_batch_size", "global_batch"),
               flag::number("training.seq_len", "seq_len")}
           + torchtitanStateFlags()
           + FlagTable{flag::derived("parallelism.enable_async_tensor_parallel",
                                     [](const PlannedRun& run) { return run.estimate.overlapsTensor; })
                           .reading([](const QVariant& value, FlagReader& reader) {
                               reader.set(u"tp_overlap", value.toBool() ? u"on"_s : u"off"_s);
                           }),
                       flag::number("parallelism.expert_parallel_degree", "ep").when(&PlannedRun::hasExperts),
                       flag::fixed("parallelism.expert_tensor_parallel_degree", 1)
                           .when(&PlannedRun::hasExperts)}
           + torchtitanScheduleFlags()
           + FlagTable{
               flag::number("parallelism.pipeline_parallel_microbatch_size", "micro_batch").when(hasPipeline),
               chunkFlag("parallelism.module_fqns_per_model_part", u"output"_s),
               flag::choice("activation_checkpoint.mode", "recompute",
                            {u"none"_s, u"selective"_s, u"full"_s}),
               flag::fixed("activation_checkpoint.selective_ac_option", u"op"_s)
                   .when([](const PlannedRun& run) {
                       return run.layout().recompute() == Recompute::Selective;
                   }),
               flag::fixed("quantize.linear.float8.filter_fqns", QStringList{u"output"_s, u"router.gate"_s})
                   .when(usesFp8)};
}

FlagTable torchtitanPythonFlags()
{
    return FlagTable{tokenFlag("training.num_tokens_per_microbatch_per_dp_rank", u"micro_batch",
                               [](const PlannedRun& run) { return run.layout().microBatch(); }),
                     tokenFlag("training.num_tokens_per_train_step", u"global_batch",
                               [](const PlannedRun& run) { return run.job().globalBatch; }),
                     flag::number("training.max_context_length", "seq_len"),
                     // CUDA graphs work with neither PP nor the default EP, and are not in the estimate.
                     flag::fixed("training.disable_cuda_graphs", true)}
           + torchtitanStateFlags()
           + FlagTable{flag::fixed("parallelism.context_parallel_load_balancer",
                                   QByteArray("HeadTailCPLoadBalancer.Config()"))
                           .when([](const PlannedRun& run) { return run.layout().cp() > 1; }),
                       flag::number("parallelism.expert_parallel_degree", "ep").when(&PlannedRun::hasExperts)}
           + torchtitanScheduleFlags()
           + FlagTable{flag::derived("parallelism.num_pp_microbatches",
                                     [](const PlannedRun& run) { return run.estimate.microBatches; })
                           .when(hasPipeline),
                       chunkFlag("parallelism.pipeline_parallel_module_fqns_per_model_part", u"lm_head"_s),
                       // The default policy saves every matmul's output, more than the estimate counts.
                       flag::choice("activation_remat", "recompute",
                                    {QByteArray("None"),
                                     QByteArray(R"(ActivationRematConfig(save_regions=["attention.*"]))"),
                                     QByteArray("ActivationRematConfig(save_regions=[])")})};
}

} // namespace shardwise::io
