#include "core/cost/Collectives.h"
#include "io/export/Writers.h"
#include "text/Format.h"
#include "text/Tr.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

class Arguments {
public:
    void flag(const char* name, bool wanted = true)
    {
        if (wanted)
            m_lines << u"    --"_s + QLatin1StringView(name);
    }
    void set(const char* name, const QString& value)
    {
        flag(name);
        m_lines.last() += u' ' + value;
    }
    void set(const char* name, qint64 value) { set(name, QString::number(value)); }

    [[nodiscard]] const QStringList& lines() const { return m_lines; }

private:
    QStringList m_lines;
};

void addPipeline(Arguments& arguments, const CostModel& costs, const Layout& layout)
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

void addSharding(Arguments& arguments, const Layout& layout)
{
    if (layout.zero() >= ZeroStage::Gradients) {
        arguments.flag("use-megatron-fsdp");
        arguments.set("ckpt-format", u"fsdp_dtensor"_s);
        arguments.set("data-parallel-sharding-strategy",
                      layout.zero() == ZeroStage::Weights ? u"optim_grads_params"_s : u"optim_grads"_s);
    }
    arguments.flag("use-distributed-optimizer", layout.zero() != ZeroStage::None);
    arguments.flag("overlap-grad-reduce", layout.dataGroup().size > 1);
    arguments.flag("overlap-param-gather", layout.dataGroup().size > 1 && layout.zero() != ZeroStage::None);
}

void addLayout(Arguments& arguments, const CostModel& costs, const Layout& layout)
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

void addJob(Arguments& arguments, const CostModel& costs, const Layout& layout)
{
    const Job& job = costs.job();
    const bool bf16 = costs.hardware().gpu.hasBf16();
    arguments.set("micro-batch-size", layout.microBatch());
    arguments.set("global-batch-size", job.globalBatch);
    arguments.set("seq-length", job.sequenceLength);
    arguments.set("max-position-embeddings",
                  std::max(job.sequenceLength, costs.model().shape.embedding.learnedPositions));
    arguments.flag(bf16 ? "bf16" : "fp16");
    arguments.flag("grad-reduce-in-bf16", bf16 && job.gradients == GradientPrecision::Bf16);
}

void addAttention(Arguments& arguments, const Attention& attention)
{
    arguments.set("num-attention-heads", attention.heads);
    arguments.flag("qk-layernorm", attention.headNorms || attention.latent);
    if (const auto& latent = attention.latent) {
        arguments.flag("multi-latent-attention");
        if (latent->queryRank > 0)
            arguments.set("q-lora-rank", latent->queryRank);
        arguments.set("kv-lora-rank", latent->keyValueRank);
        arguments.set("qk-head-dim", attention.headSize - latent->rotarySize);
        arguments.set("qk-pos-emb-head-dim", latent->rotarySize);
        arguments.set("v-head-dim", latent->valueSize);
        return;
    }
    arguments.set("kv-channels", attention.headSize);
    if (attention.keyValueHeads != attention.heads) {
        arguments.flag("group-query-attention");
        arguments.set("num-query-groups", attention.keyValueHeads);
    }
}

/// "([0]*3+[1]*58)": which layers have experts, as runs.
QString sparsePattern(int layers, const Experts& experts)
{
    const auto isSparse = [&](int layer) { return std::ranges::binary_search(experts.layers, layer); };
    QStringList runs;
    for (int first = 0, end = 1; first < layers; ++end) {
        if (end == layers || isSparse(end) != isSparse(first)) {
            runs << u"[%1]*%2"_s.arg(isSparse(first) ? 1 : 0).arg(end - first);
            first = end;
        }
    }
    return u"'(%1)'"_s.arg(runs.join(u'+'));
}

void addExperts(Arguments& arguments, int layers, const Experts& experts)
{
    arguments.set("num-experts", experts.count);
    arguments.set("moe-router-topk", experts.perToken);
    arguments.set("moe-ffn-hidden-size", experts.width);
    if (experts.sharedCount > 0)
        arguments.set("moe-shared-expert-intermediate-size",
                      qint64{experts.sharedCount} * experts.sharedWidth);
    if (std::ssize(experts.layers) < layers)
        arguments.set("moe-layer-freq", sparsePattern(layers, experts));
    arguments.flag("moe-grouped-gemm");
    arguments.set("moe-token-dispatcher-type", u"alltoall"_s);
}

/// 0 where the config does not say.
qint64 rotaryBaseOf(const Model& model)
{
    const QJsonValue config = QJsonDocument::fromJson(QByteArray::fromStdString(model.config)).object();
    const QJsonValue language = config[u"text_config"].isObject() ? config[u"text_config"] : config;
    const double base =
        language[u"rope_theta"].toDouble(language[u"rope_parameters"][u"rope_theta"].toDouble());
    return Range{1, 1e15}.contains(base) ? std::llround(base) : 0;
}

/// Megatron's defaults are GPT-2's, so whatever differs has to be said.
void addModel(Arguments& arguments, const Model& model)
{
    const ModelShape& shape = model.shape;
    const bool biased = shape.mlp.bias || shape.attention.outputBias;
    arguments.set("num-layers", shape.layers);
    arguments.set("hidden-size", shape.hidden);
    arguments.set("ffn-hidden-size", shape.mlp.width);
    arguments.set("vocab-size", shape.embedding.vocabulary);
    addAttention(arguments, shape.attention);
    if (shape.experts)
        addExperts(arguments, shape.layers, *shape.experts);
    arguments.flag("swiglu", shape.mlp.gated);
    if (shape.norms.vectorsEach == 1)
        arguments.set("normalization", u"RMSNorm"_s);
    arguments.flag("disable-bias-linear", !biased);
    arguments.flag("add-qkv-bias", !biased && shape.attention.inputBias);
    arguments.flag("untie-embeddings-and-output-weights", !shape.embedding.tied);
    if (shape.embedding.learnedPositions == 0) {
        arguments.set("position-embedding-type", u"rope"_s);
        if (const qint64 base = rotaryBaseOf(model); base > 0)
            arguments.set("rotary-base", base);
    }
    arguments.set("attention-dropout", u"0.0"_s);
    arguments.set("hidden-dropout", u"0.0"_s);
}

QStringList notesFor(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    QStringList notes{
        Tr::tr("Source it in bash and start pretrain_gpt.py on %1 with \"${MEGATRON_ARGS[@]}\". Add "
               "your data, tokenizer and learning rate.")
            .arg(text::gpuCount(layout.gpus())),
        Tr::tr("The sizes are the model's. To continue from its weights, also check the activation "
               "function, the position encoding, the norms' epsilon and any routing.")};
    if (shape.norms.perLayer != 2 || shape.embedding.width != shape.hidden)
        notes << Tr::tr("This model's norms or embedding differ from Megatron-LM's, which flags cannot say.");
    if (shape.experts && reachOf(layout.expertGroup(), costs.hardware()) == Reach::Network)
        notes << Tr::tr(
            "EP crosses nodes. The estimate assumes a dispatcher tuned for that, such as flex with DeepEP.");
    return notes;
}

} // namespace

Exported writeMegatron(const CostModel& costs, const Estimate& estimate)
{
    const Layout& layout = estimate.layout;
    Arguments arguments;
    addLayout(arguments, costs, layout);
    addJob(arguments, costs, layout);
    addModel(arguments, costs.model());

    QStringList lines{headingComment(Framework::Megatron, costs)};
    if (layout.tp() * layout.cp() > 1 && costs.hardware().gpu.needsOneConnection())
        lines << u"export CUDA_DEVICE_MAX_CONNECTIONS=1"_s;
    lines << u"MEGATRON_ARGS=("_s << arguments.lines() << u")"_s;
    return {.text = lines.join(u'\n'), .notes = notesFor(costs, layout)};
}

} // namespace shardwise::io
