#include "core/plan/Validity.h"

#include "core/cost/FrameworkProfile.h"
#include "core/model/LayerFeatures.h"
#include "core/plan/TorchtitanFlavors.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace shardwise {
namespace {

using Kind = fault::BadLayout::Kind;

struct Constraint {
    Kind kind;
    bool broken = false;
    int number = 0;
    int divisor = 0;
};

Constraint divides(Kind kind, int number, int divisor, bool applies = true)
{
    return {.kind = kind, .broken = applies && number % divisor != 0, .number = number, .divisor = divisor};
}

std::optional<fault::BadLayout> firstBroken(const LayoutSettings& settings,
                                            std::initializer_list<Constraint> rules)
{
    const Constraint* rule = std::ranges::find(rules, true, &Constraint::broken);
    if (rule == rules.end())
        return std::nullopt;
    return fault::BadLayout{
        .kind = rule->kind, .settings = settings, .number = rule->number, .divisor = rule->divisor};
}

int microBatchesOf(const CostModel& costs, const Layout& layout)
{
    return costs.job().globalBatch / layout.dp() / layout.microBatch();
}

bool isOfFamily(const CostModel& costs, std::initializer_list<std::string_view> families)
{
    return std::ranges::find(families, costs.model().builtAs) != families.end();
}

/// A framework offloads shards. `number` is the stage that it takes.
Constraint offloadNeedsSharding(const CostModel& costs, const Layout& layout)
{
    const Offload offload = costs.job().technique.offload;
    const ZeroStage least = offload == Offload::All ? ZeroStage::Weights : ZeroStage::Optimizer;
    return {.kind = Kind::OffloadNeedsSharding,
            .broken = offload != Offload::None && layout.dataGroup().size > 1 && layout.zero() < least,
            .number = static_cast<int>(least)};
}

/// A count of key-value heads that TP does not divide, and unless they may be repeated is no multiple of.
Constraint keyValueHeadsRule(Kind kind, const ModelShape& shape, int tp, bool mayRepeat)
{
    for (const LayerKind& layer : shape.kinds) {
        const auto* attention = layer.find<Attention>();
        const int heads = attention != nullptr ? attention->keyValueHeads : tp;
        if (heads % tp != 0 && (!mayRepeat || tp % heads != 0))
            return divides(kind, heads, tp);
    }
    return {.kind = kind};
}

std::optional<fault::BadLayout> ofMegatron(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const Job& job = costs.job();
    const int sharedWidth =
        shape.hasExperts() && shape.experts()->sharedCount > 0 ? shape.experts()->shared.width : 0;
    // CP deals two pieces of a sequence to each GPU, which sequence parallelism cuts again.
    const int pieces =
        (layout.cp() > 1 ? 2 * layout.cp() : 1) * (layout.sequenceParallel() ? layout.tp() : 1);
    const bool flash =
        job.technique.attention == AttentionKernel::Flash && costs.hardware().gpu.hasFlashAttention();
    return firstBroken(
        layout.settings(),
        {divides(Kind::SequencePieces, job.sequenceLength, pieces),
         divides(Kind::MlpWidth, shape.mlpWidth, layout.tp()),
         divides(Kind::MlpWidth, sharedWidth, layout.tp()),
         {Kind::ExpertsNeedSequenceParallel,
          shape.hasExperts() && layout.tp() > 1 && !layout.sequenceParallel()},
         {Kind::ShardedPipeline, layout.zero() >= ZeroStage::Gradients && layout.pp() > 1},
         {Kind::ContextNeedsFlash, layout.cp() > 1 && !flash},
         {Kind::OverlapNeedsSequenceParallel,
          job.technique.tensorOverlap.value_or(false) && layout.tp() > 1 && !layout.sequenceParallel()},
         offloadNeedsSharding(costs, layout)});
}

std::optional<fault::BadLayout> ofDeepSpeed(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const bool splitsLayers = isOfFamily(costs, {"llama", "mistral", "qwen2", "qwen2_moe", "qwen3", "gemma",
                                                 "gemma2", "gemma3_text", "cohere", "granite", "nemotron",
                                                 "gpt_neox", "smollm3", "starcoder2"});
    const bool findsExperts =
        isOfFamily(costs, {"mixtral", "qwen2_moe", "qwen3_moe", "deepseek_v2", "deepseek_v3"});
    return firstBroken(
        layout.settings(),
        {{Kind::NoContext, layout.cp() > 1},
         {Kind::TensorBesidePipeline, layout.tp() > 1 && layout.pp() > 1},
         {Kind::ExpertsBesidePipeline, layout.ep() > 1 && layout.pp() > 1},
         {Kind::ShardedPipeline, layout.zero() >= ZeroStage::Gradients && layout.pp() > 1},

         {Kind::NoTensorForModel, layout.tp() > 1 && !splitsLayers},
         {Kind::SplitAdapters, costs.job().technique.adapts() && (layout.tp() > 1 || layout.ep() > 1)},
         {Kind::ShardedTensor, layout.tp() > 1 && layout.zero() == ZeroStage::Weights},
         {Kind::NoExpertsForModel, layout.ep() > 1 && !findsExperts},
         keyValueHeadsRule(Kind::WholeKeyValueHeads, shape, layout.tp(), false),
         {Kind::NoSequenceParallel, layout.sequenceParallel()},

         offloadNeedsSharding(costs, layout),
         {Kind::ShardedQuantised,
          costs.job().technique.method == Method::Qlora
              && (layout.zero() == ZeroStage::Weights || costs.job().technique.offload == Offload::All)},
         {Kind::NoSelectiveRecompute, layout.recompute() == Recompute::Selective},
         {Kind::UnshardedFp32Gradients,
          layout.zero() == ZeroStage::None && gradientsOf(costs.job()) == GradientPrecision::Fp32}});
}

std::optional<fault::BadLayout> ofTorchtitan(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const bool replicated = layout.dataGroup().size > 1;
    const bool onlyReplicas = layout.dp() == layout.gpus() && layout.ep() == 1;

    return firstBroken(
        layout.settings(),
        {{Kind::NoBf16, !costs.hardware().gpu.hasBf16()},
         {Kind::NoPipelineForModel, layout.pp() > 1 && isOfFamily(costs, {"qwen3", "qwen3_moe", "gpt_oss"})},
         {Kind::NoContextForModel,
          layout.cp() > 1 && isOfFamily(costs, {"deepseek_v2", "deepseek_v3", "gpt_oss"})},
         keyValueHeadsRule(Kind::WholeKeyValueHeads, shape, layout.tp(), false),
         {Kind::TiedPipeline, shape.embedding.tied && layout.pp() > 1},
         {Kind::OnlyFp32Compute, !replicated && layout.gpus() > 1},
         {Kind::NoZeroOne, replicated && layout.zero() == ZeroStage::Optimizer},
         {Kind::UnshardedBesideOthers, replicated && layout.zero() == ZeroStage::None && !onlyReplicas},
         offloadNeedsSharding(costs, layout),
         {Kind::NeedsSequenceParallel, layout.tp() > 1 && !layout.sequenceParallel()},

         divides(Kind::SequencePieces, costs.job().sequenceLength, 2 * layout.tp() * layout.cp()),
         {Kind::TensorSplitsExperts, shape.hasExperts() && layout.ep() < layout.tp()}});
}

std::optional<fault::BadLayout> ofTransformers(const CostModel& costs, const Layout& layout)
{
    // These train 16-bit weights without a 32-bit copy, and FP16's loss scaling refuses that.
    const Technique& technique = costs.job().technique;
    const bool narrow = technique.optimizer == Optimizer::AdamBf16
                        || (technique.optimizer == Optimizer::Adam8Bit && !technique.adapts());
    return firstBroken(
        layout.settings(),
        {{Kind::NarrowWithoutBf16, narrow && !costs.hardware().gpu.hasBf16()},
         {Kind::OnlyReplicas, layout.dp() != layout.gpus() || layout.ep() > 1},
         {Kind::NoZeroOne, layout.dp() > 1 && layout.zero() == ZeroStage::Optimizer},
         {Kind::NoSelectiveRecompute, layout.recompute() == Recompute::Selective},
         {Kind::ShardedNarrowOptimizer, costs.job().technique.optimizer == Optimizer::Adam8Bit
                                            && layout.dp() > 1 && layout.zero() != ZeroStage::None},
         offloadNeedsSharding(costs, layout)});
}

std::optional<fault::BadLayout> ofTechnique(Framework framework, const Job& job)
{
    const Technique& technique = job.technique;
    const bool megatron = framework == Framework::Megatron;
    const bool torchtitan = framework == Framework::Torchtitan;
    const bool preTrainer = megatron || torchtitan;
    const bool narrow = technique.optimizer == Optimizer::Adam8Bit
                        || (technique.optimizer == Optimizer::AdamBf16 && !torchtitan);
    return firstBroken({}, {{Kind::NoAdapters, preTrainer && technique.adapts()},
                            {Kind::NoFp8, !preTrainer && technique.precision == Precision::Fp8},
                            {Kind::NoOverlap, !preTrainer && technique.tensorOverlap.value_or(false)},
                            {Kind::NoNarrowOptimizer, narrow && framework != Framework::Transformers},
                            {Kind::OffloadedNarrowOptimizer, technique.optimizer == Optimizer::Adam8Bit
                                                                 && technique.offload != Offload::None},
                            {Kind::NoOptimizerOffload,
                             profileOf(framework).native && technique.offload == Offload::Optimizer},
                            {Kind::NoWeightOffload, megatron && technique.offload == Offload::All},
                            {Kind::NoChunkedLoss, preTrainer && technique.loss == Loss::Chunked}});
}

/// What pretrain_gpt.py builds is one kind of attention, and after it an MLP or experts.
std::optional<fault::BadLayout> ofMegatronModel(const ModelShape& shape)
{
    using enum LayerFeature;
    for (const auto& [feature, layers] : featuresOf(shape)) {
        if (feature != FullAttention && feature != SlidingAttention && feature != Mlp && feature != Experts)
            return fault::BadLayout{.kind = Kind::NoSuchLayers, .number = static_cast<int>(feature)};
    }
    const auto isUsual = [&shape](const LayerKind& layer) {
        if (layer.parts.size() != 2 || layer.find<Attention>() == nullptr)
            return false;
        Attention attention = *layer.find<Attention>();
        attention.pattern = shape.attention().pattern;
        return attention == shape.attention() && !attention.outputGate && !attention.compression
               && attention.valueSize == 0 && attention.projects == Attention::Projects::KeysAndValues;
    };
    return firstBroken({}, {{Kind::UnlikeLayers, !std::ranges::all_of(shape.kinds, isUsual)}});
}

/// train.py takes its models from Transformers, and a fused loss from Liger Kernel.
std::optional<fault::BadLayout> ofScriptModel(const CostModel& costs)
{
    const Technique& technique = costs.job().technique;
    return firstBroken(
        {}, {{Kind::QuantisedExperts, technique.method == Method::Qlora && costs.model().shape.hasExperts()},
             {Kind::NotInTransformers, isOfFamily(costs, {"chatglm"})},
             {Kind::NoFlashForModel, technique.attention == AttentionKernel::Flash
                                         && isOfFamily(costs, {"bloom", "deepseek_v4", "mimo_v2_flash"})},
             {Kind::NoLossForModel,
              technique.loss == Loss::Fused && !ligerSupports(costs.model(), costs.hardware().gpu)}});
}

std::optional<fault::BadLayout> from(Framework framework, std::optional<fault::BadLayout> objection)
{
    if (objection)
        objection->framework = framework;
    return objection;
}

} // namespace

std::expected<Layout, fault::BadLayout> layoutFor(const CostModel& costs, LayoutSettings settings)
{
    const ModelShape& shape = costs.model().shape;
    const int gpus = costs.hardware().gpus;
    const Technique& technique = costs.job().technique;
    const bool fp8 = technique.precision == Precision::Fp8;
    const double replica = 1.0 * settings.tp * settings.cp * settings.pp;
    const double chunks = 1.0 * settings.pp * (settings.pp > 1 ? settings.virtualStages : 1);
    if (replica > gpus)
        return std::unexpected(*firstBroken(settings, {{Kind::TooFewGpus, true, gpus}}));
    if (const auto fault = firstBroken(
            settings,
            {{Kind::NoFp8OnGpu, fp8 && !costs.hardware().gpu.hasFp8()},
             {Kind::QuantisedFp8, fp8 && technique.method == Method::Qlora},
             divides(Kind::GpusLeftOver, gpus, static_cast<int>(replica)),
             divides(Kind::Heads, shape.headsUndividedBy(settings.tp), settings.tp),
             keyValueHeadsRule(Kind::KeyValueHeads, shape, settings.tp, true),
             {Kind::Layers, settings.pp > shape.layers() || chunks > mostChunks(shape), shape.layers()},
             divides(Kind::Sequence, costs.job().sequenceLength, settings.cp),
             {Kind::NoExperts, settings.ep > 1 && !shape.hasExperts()},
             divides(Kind::Experts, shape.hasExperts() ? shape.experts()->count : 0, settings.ep),
             divides(Kind::ExpertGpus, gpus / settings.pp, settings.ep)}))
        return std::unexpected(*fault);

    const Layout layout = Layout::create(gpus, settings).value();
    const int batch = costs.job().globalBatch;
    if (batch % layout.dp() != 0 || batch / layout.dp() % layout.microBatch() != 0)
        return std::unexpected(*firstBroken(settings, {{Kind::Batch, true, batch, layout.dp()}}));
    return layout;
}

std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs)
{
    const Model& model = costs.model();
    // TRL takes the model from its checkpoint, so it needs no more than a rough shape.
    if (model.origin == Model::Origin::UnknownFamily && !profileOf(framework).runsOnTrl)
        return from(framework, fault::BadLayout{.kind = Kind::UnknownFamily});
    if (framework == Framework::Megatron)
        return from(framework, ofMegatronModel(model.shape));
    if (framework == Framework::Torchtitan)
        return from(framework,
                    firstBroken({}, {{Kind::UnshippedModel, torchtitanFlavorOf(model) == nullptr}}));
    return from(framework, ofScriptModel(costs));
}

std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs, const Layout& layout)
{
    return objectionToSplit(framework, costs, layout).or_else([&] {
        return objectionToSchedule(framework, costs, layout);
    });
}

std::optional<fault::BadLayout> objectionToSchedule(Framework framework, const CostModel& costs,
                                                    const Layout& layout)
{
    const int microBatches = microBatchesOf(costs, layout);
    const int layers = costs.model().shape.layers();
    const bool interleaved = layout.virtualStages() > 1;
    const bool deepSpeed = framework == Framework::DeepSpeed;
    const bool torchtitan = framework == Framework::Torchtitan;
    return from(framework,
                firstBroken(layout.settings(),
                            {divides(Kind::InterleavedBatches, microBatches, layout.pp(),
                                     framework == Framework::Megatron && interleaved),
                             {Kind::NoInterleaving, deepSpeed && interleaved},
                             {Kind::Layers, deepSpeed && layout.chunks() > layers, layers},
                             {Kind::FewMicroBatches, torchtitan && microBatches < layout.pp(), microBatches,
                              layout.pp()},
                             divides(Kind::UnevenRounds, microBatches,
                                     std::max(1, microBatches / layout.pp()), torchtitan && interleaved)}));
}

std::optional<fault::BadLayout> objectionToSplit(Framework framework, const CostModel& costs,
                                                 const Layout& layout)
{
    return from(framework, ofTechnique(framework, costs.job()).or_else([&] {
        switch (framework) {
        case Framework::Megatron: return ofMegatron(costs, layout);
        case Framework::DeepSpeed: return ofDeepSpeed(costs, layout);
        case Framework::Torchtitan: return ofTorchtitan(costs, layout);
        case Framework::Transformers: break;
        }
        return ofTransformers(costs, layout);
    }));
}

} // namespace shardwise
