#include "io/frameworks/megatron/MegatronArguments.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/Tr.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

QString nameOf(Quirk quirk)
{
    switch (quirk) {
    case Quirk::Alibi: return Tr::tr("ALiBi positions");
    case Quirk::ParallelBlocks: return Tr::tr("attention and MLP side by side");
    case Quirk::NormsAfterBlocks: return Tr::tr("norms after the blocks");
    case Quirk::ScaledEmbedding: return Tr::tr("the scale of its embedding");
    case Quirk::ScaledScores: return Tr::tr("the scale of its attention scores");
    case Quirk::CappedLogits: return Tr::tr("soft-capped logits");
    case Quirk::LocalRotaryBase: return Tr::tr("other rotary settings in the layers with a window");
    case Quirk::OwnDropouts: return Tr::tr("the dropout of its embedding or layers");
    case Quirk::Multipliers: return Tr::tr("its fixed multipliers, such as that of the logits");
    case Quirk::LayersWithoutPositions: return Tr::tr("layers without rotary positions");
    case Quirk::ClampedValues: return Tr::tr("clamped activations");
    case Quirk::OwnRouter: return Tr::tr("its own way of picking experts");
    case Quirk::RouterNoise: return Tr::tr("noise in the router");
    case Quirk::PredictionLayers: break;
    }
    return Tr::tr("multi-token prediction, which the estimate leaves out too");
}

/// "([0]*3+[1]*58)": which of the layers are `chosen`, as runs.
QString layerPattern(int layers, const std::vector<int>& chosen)
{
    const auto isChosen = [&](int layer) { return std::ranges::binary_search(chosen, layer); };
    QStringList runs;
    for (int first = 0, end = 1; first < layers; ++end) {
        if (end == layers || isChosen(end) != isChosen(first)) {
            runs << u"[%1]*%2"_s.arg(isChosen(first) ? 1 : 0).arg(end - first);
            first = end;
        }
    }
    return u"'(%1)'"_s.arg(runs.join(u'+'));
}

void addAttention(MegatronArguments& arguments, const Attention& attention)
{
    arguments.set("num-attention-heads", attention.heads);
    arguments.flag("qk-layernorm", attention.norms == Attention::Norms::OneForAllHeads || attention.latent);
    arguments.lack(Tr::tr("norms over all heads of queries and keys"),
                   attention.norms == Attention::Norms::WholeProjection);
    if (attention.sinks)
        arguments.set("softmax-type", u"learnable"_s);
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

void addWindow(MegatronArguments& arguments, int layers, const Window& window)
{
    // Megatron-LM's window size excludes the current token.
    arguments.set("window-size", u"%1,0"_s.arg(window.tokens - 1));
    if (std::ssize(window.layers) < layers)
        arguments.set("window-attn-skip-freq", layerPattern(layers, window.layers));
}

void addExperts(MegatronArguments& arguments, const ModelShape& shape)
{
    const Experts& experts = *shape.experts();
    arguments.set("num-experts", experts.count);
    arguments.set("moe-router-topk", experts.perToken);
    arguments.set("moe-ffn-hidden-size", experts.routed.width);
    if (experts.sharedCount > 0) {
        arguments.set("moe-shared-expert-intermediate-size",
                      1.0 * experts.sharedCount * experts.shared.width);
        arguments.flag("moe-shared-expert-gate", experts.sharedGate);
    }
    if (const std::vector<int> sparse = shape.layersWith<Experts>(); std::ssize(sparse) < shape.layers())
        arguments.set("moe-layer-freq", layerPattern(shape.layers(), sparse));
}

void addRouter(MegatronArguments& arguments, const Router& router, int expertsPerToken)
{
    arguments.set("moe-router-dtype", u"fp32"_s);
    // Softmax after top-k normalises the weights. With top-1 it is always 1, so the router gets no gradient.
    const bool normalises = expertsPerToken > 1 && (router.sigmoid || router.normalised);
    if (router.sigmoid)
        arguments.set("moe-router-score-function", u"sigmoid"_s);
    else
        arguments.flag("moe-router-pre-softmax", !normalises);
    arguments.lack(Tr::tr("the way that its router weighs the experts"),
                   normalises != router.normalised || (router.biased && !router.sigmoid));
    arguments.flag("moe-router-enable-expert-bias", router.biased && router.sigmoid);
    if (router.groups > 1) {
        arguments.set("moe-router-num-groups", router.groups);
        arguments.set("moe-router-group-topk", router.groupsPerToken);
    }
    if (router.scale != 1)
        arguments.set("moe-router-topk-scaling-factor", router.scale);
    arguments.set("moe-router-load-balancing-type",
                  router.balanceBySequence ? u"seq_aux_loss"_s : u"aux_loss"_s);
    arguments.set("moe-aux-loss-coeff", router.balanceWeight);
}

/// With biases, Megatron-LM uses a fused tanh-approximated GELU, unless the fusion is turned off.
void addActivation(MegatronArguments& arguments, const QString& name, bool gated, bool biased)
{
    const bool tanhGelu = name == u"gelu_new" || name == u"gelu_fast" || name == u"gelu_pytorch_tanh";
    bool exact = false;
    if (gated) {
        arguments.flag(name.contains(u"gelu") ? "quick-geglu" : "swiglu");
        exact = name == u"silu" || name == u"swish" || name == u"quick_gelu";
    } else {
        arguments.flag("squared-relu", name == u"relu2");
        exact = name == u"relu2" || name == u"gelu" || (tanhGelu && biased);
    }
    arguments.flag("no-bias-gelu-fusion", biased && (gated || !tanhGelu));
    arguments.lack(Tr::tr("the activation function %1").arg(text::excerpt(name)), !exact);
}

void addNorms(MegatronArguments& arguments, const ModelShape& shape, const Recipe& recipe)
{
    const Norms& norms = shape.norms;
    if (norms.vectorsEach == 1)
        arguments.set("normalization", u"RMSNorm"_s);
    arguments.set("norm-epsilon", recipe.normEpsilon);
    arguments.flag("apply-layernorm-1p", recipe.centredNorms);
    arguments.lack(Tr::tr("the number and kind of its norms"),
                   shape.kinds.front().norms != 2 || norms.outsideLayers != 1 || norms.vectorsEach == 0);
}

/// Returns whether the flags express the RoPE scaling exactly.
bool addScaling(MegatronArguments& arguments, const RotaryScaling& scaling, bool latent)
{
    if (scaling.kind == u"yarn") {
        arguments.set("rotary-scaling-factor", scaling.factor);
        arguments.set("mscale", scaling.magnitude);
        arguments.set("mscale-all-dim", scaling.magnitudeOfAll);
        constexpr int lengthOfLatentYarn = 4096;
        const RotaryScaling usual;
        if (latent)
            return scaling.originalLength == lengthOfLatentYarn && scaling.fastBeta == usual.fastBeta
                   && scaling.slowBeta == usual.slowBeta;
        if (scaling.originalLength > 0)
            arguments.set("yarn-original-max-position-embeddings", scaling.originalLength);
        arguments.set("yarn-beta-fast", scaling.fastBeta);
        arguments.set("yarn-beta-slow", scaling.slowBeta);
        return true;
    }
    if (scaling.kind == u"llama3" && !latent) {
        // This always gives Llama 3.1's scaling: the model ignores --rope-scaling-factor.
        arguments.flag("use-rope-scaling");
        return scaling == RotaryScaling{.kind = scaling.kind, .factor = 8, .originalLength = 8192};
    }
    if (scaling.kind == u"linear" && !latent && scaling.factor == std::round(scaling.factor)) {
        arguments.set("rotary-seq-len-interpolation-factor", scaling.factor);
        return true;
    }
    return scaling.kind.isEmpty();
}

void addRotary(MegatronArguments& arguments, const Rotary& rotary, bool latent)
{
    const RotaryScaling& scaling = rotary.scaling;
    arguments.set("position-embedding-type", scaling.kind == u"yarn" && !latent ? u"yarn"_s : u"rope"_s);
    arguments.set("rotary-base", std::round(rotary.base));
    if (rotary.share != 1)
        arguments.set("rotary-percent", rotary.share);
    if (!addScaling(arguments, scaling, latent))
        arguments.lack(Tr::tr("the settings of its %1 rotary scaling").arg(text::excerpt(scaling.kind)));
}

} // namespace

void addModel(MegatronArguments& arguments, const ModelShape& shape, const Recipe& recipe)
{
    arguments.set("num-layers", shape.layers());
    arguments.set("hidden-size", shape.hidden);
    arguments.set("ffn-hidden-size", shape.mlpWidth);
    arguments.set("vocab-size", shape.embedding.vocabulary);
    addAttention(arguments, shape.attention());
    if (recipe.window)
        addWindow(arguments, shape.layers(), *recipe.window);
    if (shape.hasExperts()) {
        addExperts(arguments, shape);
        addRouter(arguments, recipe.router, shape.experts()->perToken);
    }

    // Megatron-LM has one switch for all linear biases, and another for the QKV bias alone.
    const Attention& attention = shape.attention();
    const Mlp& mlp = shape.hasExperts() ? shape.experts()->routed : *shape.find<Mlp>();
    const bool biased = mlp.bias || attention.outputBias;
    addActivation(arguments, recipe.activation, mlp.gated, biased);
    addNorms(arguments, shape, recipe);
    arguments.flag("disable-bias-linear", !biased);
    arguments.flag("add-qkv-bias", !biased && attention.inputBias);
    arguments.lack(Tr::tr("biases on only some matrices"),
                   biased && !(mlp.bias && attention.outputBias && attention.inputBias));
    arguments.lack(Tr::tr("a bias on its output head"), shape.embedding.headBias);
    arguments.flag("untie-embeddings-and-output-weights", !shape.embedding.tied);
    arguments.lack(Tr::tr("an embedding that is narrower than its layers"),
                   shape.embedding.width != shape.hidden);

    if (std::ranges::count(recipe.quirks, Quirk::Alibi) > 0)
        arguments.set("position-embedding-type", u"none"_s);
    else if (shape.embedding.learnedPositions == 0)
        addRotary(arguments, recipe.rotary, attention.latent.has_value());
    arguments.set("attention-dropout", recipe.attentionDropout);
    arguments.set("hidden-dropout", recipe.hiddenDropout);
    arguments.set("init-method-std", recipe.initialSpread);
    for (const Quirk quirk : recipe.quirks)
        arguments.lack(nameOf(quirk));
}

} // namespace shardwise::io
