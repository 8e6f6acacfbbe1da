#include "core/cost/FrameworkProfile.h"
#include "core/plan/TorchtitanFlavors.h"
#include "core/schedule/Schedule.h"
#include "io/TextFile.h"
#include "io/export/Recipe.h"
#include "io/export/Writers.h"
#include "io/plan/PlanKeys.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"
#include "text/plan/LayoutErrorText.h"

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

/// The settings of one section, which TOML and Python spell almost alike.
class Section {
public:
    explicit Section(bool python, int indent = 0) : m_python(python), m_indent(python ? indent : 0) {}

    void set(const char* key, qint64 value) { add(key, QString::number(value)); }
    void set(const char* key, const QString& word) { add(key, u'"' + word + u'"'); }
    void flag(const char* key, bool on)
    {
        add(key, m_python ? (on ? u"True"_s : u"False"_s) : on ? u"true"_s : u"false"_s);
    }
    void code(const char* key, const QString& expression) { add(key, expression); }
    void list(const char* key, const QStringList& words) { add(key, listOf(words)); }

    void lists(const char* key, const QList<QStringList>& rows)
    {
        QString text = u"[\n"_s;
        for (const QStringList& row : rows)
            text += indent() + u"    "_s + listOf(row) + u",\n"_s;
        add(key, text + indent() + u']');
    }

    [[nodiscard]] QString text() const { return m_lines.join(u'\n'); }

private:
    [[nodiscard]] static QString listOf(const QStringList& words)
    {
        return words.isEmpty() ? u"[]"_s : u"[\"%1\"]"_s.arg(words.join(u"\", \""));
    }

    [[nodiscard]] QString indent() const { return QString(m_indent, u' '); }

    void add(const char* key, const QString& value)
    {
        m_lines << (m_python ? u"%1%2=%3,"_s : u"%1%2 = %3"_s).arg(indent(), QLatin1StringView(key), value);
    }

    bool m_python;
    int m_indent;
    QStringList m_lines;
};

/// Left to itself, torchtitan counts the embedding and the head as a layer each, and splits otherwise.
QList<QStringList> modulesOfChunks(const PlannedRun& run, bool python)
{
    QList<QStringList> chunks;
    for (const LayerSpan& chunk : chunksOf(run.costs, run.estimate.layout)) {
        QStringList& modules = chunks.emplaceBack();
        for (int layer = chunk.first; layer < chunk.first + chunk.count; ++layer)
            modules << u"layers.%1"_s.arg(layer);
    }
    chunks.front().prepend(u"tok_embeddings"_s);
    chunks.back() << u"norm"_s << (python ? u"lm_head"_s : u"output"_s);
    return chunks;
}

bool usesFp8(const PlannedRun& run)
{
    return run.costs.job().technique.precision == Precision::Fp8;
}

/// Compiling is what fuses the kernels.
bool compilesModel(const PlannedRun& run)
{
    return lossOf(run.costs.job()) == Loss::Fused;
}

QString compileSection(const PlannedRun& run)
{
    Section section(false);
    section.flag("enable", compilesModel(run));
    if (compilesModel(run))
        section.list("components", {u"model"_s, u"loss"_s});
    return section.text();
}

QString trainingSection(const PlannedRun& run, bool python)
{
    const Job& job = run.costs.job();
    const Layout& layout = run.estimate.layout;
    Section section(python, 12);
    if (python) {
        section.set("num_tokens_per_microbatch_per_dp_rank",
                    qint64{layout.microBatch()} * job.sequenceLength);
        section.set("num_tokens_per_train_step", qint64{job.globalBatch} * job.sequenceLength);
        section.set("max_context_length", job.sequenceLength);
        // They go with neither a pipeline nor its usual EP, and were not priced.
        section.flag("disable_cuda_graphs", true);
    } else {
        // A pipeline cuts the local batch into micro-batches. Without one, gradients add up over local
        // batches.
        section.set("local_batch_size",
                    qint64{layout.microBatch()} * (layout.pp() > 1 ? run.estimate.microBatches : 1));
        section.set("global_batch_size", job.globalBatch);
        section.set("seq_len", job.sequenceLength);
    }
    if (job.technique.optimizer == Optimizer::AdamBf16)
        section.set("dtype", u"bfloat16"_s);
    if (job.technique.offload == Offload::All)
        section.flag("enable_cpu_offload", true);
    return section.text();
}

QString parallelismSection(const PlannedRun& run, bool python)
{
    const Layout& layout = run.estimate.layout;
    const bool sharded = layout.zero() != ZeroStage::None;
    Section section(python, 8);
    section.set("data_parallel_replicate_degree", sharded ? 1 : layout.dp());
    section.set("data_parallel_shard_degree", sharded ? layout.dp() : 1);
    section.set("tensor_parallel_degree", layout.tp());
    section.set("context_parallel_degree", layout.cp());
    section.set("pipeline_parallel_degree", layout.pp());
    if (python && layout.cp() > 1)
        section.code("context_parallel_load_balancer", u"HeadTailCPLoadBalancer.Config()"_s);
    if (!python)
        section.flag("enable_async_tensor_parallel", run.estimate.overlapsTensor);
    if (run.costs.model().shape.hasExperts()) {
        section.set("expert_parallel_degree", layout.ep());
        if (!python)
            section.set("expert_tensor_parallel_degree", 1);
    }
    if (layout.zero() >= ZeroStage::Gradients)
        section.set("fsdp_reshard_after_forward",
                    layout.zero() == ZeroStage::Weights ? u"always"_s : u"never"_s);
    if (layout.pp() > 1) {
        section.set("pipeline_parallel_schedule", scheduleKey(scheduleOf(layout).kind()));
        if (python)
            section.set("num_pp_microbatches", run.estimate.microBatches);
        else
            section.set("pipeline_parallel_microbatch_size", layout.microBatch());
        section.lists(python ? "pipeline_parallel_module_fqns_per_model_part" : "module_fqns_per_model_part",
                      modulesOfChunks(run, python));
    }
    return section.text();
}

QString asToml(const PlannedRun& run, const TorchtitanFlavor& flavor)
{
    const Recompute recompute = run.estimate.layout.recompute();
    Section model(false);
    model.set("name", QLatin1StringView(flavor.name));
    model.set("flavor", QLatin1StringView(flavor.flavor));
    // Said even if empty, since some of the shipped files turn on float8.
    model.list("converters", usesFp8(run) ? QStringList{u"quantize.linear.float8"_s} : QStringList());
    Section checkpoint(false);
    checkpoint.set("mode", QStringList{u"none"_s, u"selective"_s, u"full"_s}[static_cast<int>(recompute)]);
    if (recompute == Recompute::Selective)
        checkpoint.set("selective_ac_option", u"op"_s);

    QStringList sections{headingComment(run),
                         u"[model]\n"_s + model.text(),
                         u"[compile]\n"_s + compileSection(run),
                         u"[training]\n"_s + trainingSection(run, false),
                         u"[parallelism]\n"_s + parallelismSection(run, false),
                         u"[activation_checkpoint]\n"_s + checkpoint.text()};
    if (usesFp8(run))
        sections << u"[quantize.linear.float8]\nfilter_fqns = [\"output\", \"router.gate\"]"_s;
    return sections.join(u"\n\n");
}

QString asPython(const PlannedRun& run, const TorchtitanFlavor& flavor)
{
    const Layout& layout = run.estimate.layout;
    const bool splitsContext = layout.cp() > 1;
    // Its default policy saves every product, which is more than was priced.
    const QString recompute =
        QStringList{u"None"_s, uR"(ActivationRematConfig(save_regions=["attention.*"]))"_s,
                    u"ActivationRematConfig(save_regions=[])"_s}[static_cast<int>(layout.recompute())];
    const bool offloads = run.costs.job().technique.offload == Offload::All;
    const QStringList imports = text::applicable(
        {{offloads, u"from torchtitan.config.configs import DebugConfig\n"_s},
         {layout.recompute() != Recompute::None,
          u"from torchtitan.distributed.activation_remat import ActivationRematConfig\n"_s},
         {splitsContext,
          u"from torchtitan.distributed.context_parallel import HeadTailCPLoadBalancer\n"
          "from torchtitan.models.common.attention import FlexInnerAttention\n"
          "from torchtitan.models.common.attention.cp_attention import AllGatherKVFlexInnerAttention\n"_s}});
    const QStringList options = text::applicable(
        {{splitsContext, uR"(, attn_backend="flex")"_s},
         {usesFp8(run),
          uR"(, converters=[transform.MXFP8LinearConverter.Config(fqns=["attention", "feed_forward"])])"_s}});
    const QStringList transforms = text::applicable(
        {{splitsContext,
          u"transform.ContextParallelTransform(inner_attention_map={FlexInnerAttention: AllGatherKVFlexInnerAttention})"_s},
         {run.estimate.overlapsTensor,
          u"transform.AsyncTensorParallelTransform(enable_sequence_parallel=True, disable_inplace_wgrad_accum=True)"_s}});
    return filledTemplate(
               u"torchtitan_job.py.in"_s, run,
               {{u"IMPORTS"_s, imports.join(QString())},
                {u"NAME"_s, QLatin1StringView(flavor.name)},
                {u"FLAVOR"_s, QLatin1StringView(flavor.flavor)},
                {u"SEQUENCE"_s, QString::number(run.costs.job().sequenceLength)},
                {u"MODEL_OPTIONS"_s, options.join(QString())},
                {u"UNCOMPILED"_s,
                 compilesModel(run) ? QString() : u"    model.local_compile_regions = []\n"_s},
                {u"RECOMPUTE"_s, recompute},
                {u"DEBUG"_s,
                 offloads ? u"        debug=DebugConfig(distinct_seed_mesh_axes=[\"pp\", \"dp_shard\"]),\n"_s
                          : QString()},
                {u"TRANSFORMS"_s, transforms.join(u", ")},
                {u"TRAINING"_s, trainingSection(run, true)},
                {u"PARALLELISM"_s, parallelismSection(run, true)}})
        .trimmed();
}

/// Where the flavor is not quite the config's model.
QStringList differences(const TorchtitanFlavor& flavor, const Model& model, const Recipe& recipe)
{
    QStringList list;
    if (recipe.rotary.base != flavor.rotaryBase)
        list << Tr::tr("a rotary base of %1").arg(text::number(flavor.rotaryBase));
    if (const QLatin1StringView scaling(flavor.rotaryScaling); recipe.rotary.scaling.kind != scaling)
        list << (scaling.isEmpty() ? Tr::tr("no rotary scaling") : Tr::tr("%1 rotary scaling").arg(scaling));
    if (recipe.normEpsilon != flavor.normEpsilon)
        list << Tr::tr("a norm epsilon of %1").arg(text::number(flavor.normEpsilon));
    if (model.shape.hasExperts())
        list << Tr::tr("no loss that balances the experts");
    if (std::ranges::count(recipe.quirks, Quirk::PredictionLayers) > 0)
        list << Tr::tr("no multi-token prediction");
    return list;
}

QStringList notesFor(const PlannedRun& run)
{
    const Layout& layout = run.estimate.layout;
    const Technique& technique = run.costs.job().technique;
    return text::applicable(
        {{layout.cp() > 1, Tr::tr("Its CP gathers the keys and values, while the estimate is for a ring.")},
         {usesFp8(run), run.target == Target::Torchtitan
                            ? Tr::tr("FP8 needs torchao.")
                            : Tr::tr("FP8 needs a build of torchao that is newer than 0.18.")},
         {usesFp8(run) && run.costs.model().shape.hasExperts(),
          Tr::tr("Its FP8 leaves the experts in BF16, while the estimate speeds them up too.")},
         {gradientsOf(run.costs.job()) == GradientPrecision::Bf16 && technique.optimizer == Optimizer::Adam,
          Tr::tr("It has no setting for bf16 gradients, so they are counted as fp32.")},
         {technique.attention == AttentionKernel::Standard,
          Tr::tr("It has no setting for standard attention, and uses a flash kernel.")}});
}

QString byHandFor(const PlannedRun& run, const TorchtitanFlavor& flavor)
{
    const QString gpus = text::gpuCount(run.estimate.layout.gpus());
    if (run.target == Target::TorchtitanPython)
        return Tr::tr("Save it as torchtitan_job.py on Python's path, and start it on %1.").arg(gpus);
    return Tr::tr("Merge it into %1, point hf_assets_path at your tokenizer, and start that on %2. "
                  "Later versions of torchtitan take Python instead.")
        .arg(u"torchtitan/models/%1/train_configs/%2.toml"_s.arg(QLatin1StringView(flavor.name),
                                                                 QLatin1StringView(flavor.file)),
             gpus);
}

} // namespace

Read<Exported> writeTorchtitan(const PlannedRun& run)
{
    if (lacksFp8(run.target, run.costs))
        return refuse(Tr::tr("Export"),
                      text::causeOf(fault::BadLayout{.kind = fault::BadLayout::Kind::OnlyMxFp8,
                                                     .framework = Framework::Torchtitan}));
    const Model& model = run.costs.model();
    const Read<Recipe> recipe = recipeOf(model);
    if (!recipe)
        return std::unexpected(recipe.error());
    const TorchtitanFlavor& flavor = *torchtitanFlavorOf(model);
    const QStringList unlike = differences(flavor, model, *recipe);
    return Exported{
        .text = run.target == Target::TorchtitanPython ? asPython(run, flavor) : asToml(run, flavor),
        .cautions = text::applicable(
            {{!unlike.isEmpty(),
              Tr::tr("Unlike the config, torchtitan's model has %1.").arg(text::listOf(unlike))}}),
        .notes = notesFor(run),
        .byHand = {byHandFor(run, flavor)}};
}

} // namespace shardwise::io
