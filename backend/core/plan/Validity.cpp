#include "core/plan/Validity.h"

#include "core/plan/TorchtitanFlavors.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace shardwise {
namespace {

using Kind = fault::BadLayout::Kind;

struct Rule {
    Kind kind;
    bool broken = false;
    int number = 0;
    int divisor = 0;
};

Rule divides(Kind kind, int number, int divisor, bool applies = true)
{
    return {.kind = kind, .broken = applies && number % divisor != 0, .number = number, .divisor = divisor};
}

std::optional<fault::BadLayout> firstBroken(const LayoutSettings& settings, std::initializer_list<Rule> rules)
{
    const Rule* rule = std::ranges::find(rules, true, &Rule::broken);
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
    return std::ranges::find(families, costs.model().family) != families.end();
}

std::optional<fault::BadLayout> ofMegatron(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const Job& job = costs.job();
    const int sharedWidth = shape.experts && shape.experts->sharedCount > 0 ? shape.experts->sharedWidth : 0;
    // CP deals two pieces of a sequence to each GPU, which sequence parallelism cuts again.
    const int pieces =
        (layout.cp() > 1 ? 2 * layout.cp() : 1) * (layout.sequenceParallel() ? layout.tp() : 1);
    const bool flash =
        job.technique.attention == AttentionKernel::Flash && costs.hardware().gpu.hasFlashAttention();
    return firstBroken(
        layout.settings(),
        {divides(Kind::InterleavedBatches, microBatchesOf(costs, layout), layout.pp(),
                 layout.virtualStages() > 1),
         divides(Kind::SequencePieces, job.sequenceLength, pieces),
         divides(Kind::MlpWidth, shape.mlp.width, layout.tp()),
         divides(Kind::MlpWidth, sharedWidth, layout.tp()),
         {Kind::ExpertsNeedSequenceParallel, shape.experts && layout.tp() > 1 && !layout.sequenceParallel()},
         {Kind::ShardedPipeline, layout.zero() >= ZeroStage::Gradients && layout.pp() > 1},
         {Kind::ContextNeedsFlash, layout.cp() > 1 && !flash}});
}

std::optional<fault::BadLayout> ofDeepSpeed(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const bool findsExperts =
        isOfFamily(costs, {"mixtral", "qwen2_moe", "qwen3_moe", "deepseek_v2", "deepseek_v3"});
    return firstBroken(
        layout.settings(),
        {{Kind::NoContext, layout.cp() > 1},
         {Kind::TensorBesidePipeline, layout.tp() > 1 && layout.pp() > 1},
         {Kind::ExpertsBesidePipeline, layout.ep() > 1 && layout.pp() > 1},
         {Kind::ShardedPipeline, layout.zero() >= ZeroStage::Gradients && layout.pp() > 1},
         {Kind::NoInterleaving, layout.virtualStages() > 1},
         {Kind::NoTensorForModel,
          layout.tp() > 1 && isOfFamily(costs, {"gpt2", "gpt_bigcode", "phi3", "bloom", "mixtral"})},
         {Kind::ShardedTensorBesideExperts,
          layout.tp() > 1 && layout.ep() > 1 && layout.zero() == ZeroStage::Weights},
         {Kind::NoExpertsForModel, layout.ep() > 1 && !findsExperts},
         divides(Kind::WholeKeyValueHeads, shape.attention.keyValueHeads, layout.tp()),
         {Kind::NoSequenceParallel, layout.sequenceParallel()},
         {Kind::NoSelectiveRecompute, layout.recompute() == Recompute::Selective},
         {Kind::UnshardedFp32Gradients,
          layout.zero() == ZeroStage::None && costs.job().technique.gradients == GradientPrecision::Fp32}});
}

std::optional<fault::BadLayout> ofTorchtitan(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const bool replicated = layout.dataGroup().size > 1;
    const bool onlyReplicas = layout.dp() == layout.gpus() && layout.ep() == 1;
    const int microBatches = microBatchesOf(costs, layout);
    return firstBroken(
        layout.settings(),
        {{Kind::NoBf16, !costs.hardware().gpu.hasBf16()},
         {Kind::NoPipelineForModel, layout.pp() > 1 && isOfFamily(costs, {"qwen3", "qwen3_moe", "gpt_oss"})},
         {Kind::NoContextForModel,
          layout.cp() > 1 && isOfFamily(costs, {"deepseek_v2", "deepseek_v3", "gpt_oss"})},
         divides(Kind::WholeKeyValueHeads, shape.attention.keyValueHeads, layout.tp()),
         {Kind::TiedPipeline, shape.embedding.tied && layout.pp() > 1},
         {Kind::OnlyFp32Compute, !replicated && layout.gpus() > 1},
         {Kind::NoZeroOne, replicated && layout.zero() == ZeroStage::Optimizer},
         {Kind::UnshardedBesideOthers, replicated && layout.zero() == ZeroStage::None && !onlyReplicas},
         {Kind::NeedsSequenceParallel, layout.tp() > 1 && !layout.sequenceParallel()},
         {Kind::FewMicroBatches, microBatches < layout.pp(), microBatches, layout.pp()},
         divides(Kind::UnevenRounds, microBatches, std::max(1, microBatches / layout.pp()),
                 layout.virtualStages() > 1),
         divides(Kind::SequencePieces, costs.job().sequenceLength, 2 * layout.tp() * layout.cp()),
         {Kind::TensorSplitsExperts, shape.experts && layout.tp() > 1 && layout.ep() == 1}});
}

} // namespace

std::expected<Layout, fault::BadLayout> layoutFor(const CostModel& costs, LayoutSettings settings)
{
    const ModelShape& shape = costs.model().shape;
    const int gpus = costs.hardware().gpus;
    const int keyValueHeads = shape.attention.keyValueHeads;
    const double replica = 1.0 * settings.tp * settings.cp * settings.pp;
    const double chunks = 1.0 * settings.pp * (settings.pp > 1 ? settings.virtualStages : 1);
    if (replica > gpus)
        return std::unexpected(*firstBroken(settings, {{Kind::TooFewGpus, true, gpus}}));
    if (const auto fault = firstBroken(
            settings,
            {divides(Kind::GpusLeftOver, gpus, static_cast<int>(replica)),
             divides(Kind::Heads, shape.attention.heads, settings.tp),
             divides(Kind::KeyValueHeads, keyValueHeads, settings.tp, settings.tp % keyValueHeads != 0),
             {Kind::Layers, chunks > shape.layers, shape.layers},
             divides(Kind::Sequence, costs.job().sequenceLength, settings.cp),
             {Kind::NoExperts, settings.ep > 1 && !shape.experts},
             divides(Kind::Experts, shape.experts ? shape.experts->count : 0, settings.ep),
             divides(Kind::ExpertGpus, gpus / settings.pp, settings.ep)}))
        return std::unexpected(*fault);

    const Layout layout = Layout::create(gpus, settings).value();
    const int batch = costs.job().globalBatch;
    if (batch % layout.dp() != 0 || batch / layout.dp() % layout.microBatch() != 0)
        return std::unexpected(*firstBroken(settings, {{Kind::Batch, true, batch, layout.dp()}}));
    return layout;
}

std::optional<fault::BadLayout> objectionOf(Framework framework, const Model& model)
{
    if (framework != Framework::Torchtitan || torchtitanFlavorOf(model) != nullptr)
        return std::nullopt;
    return fault::BadLayout{.kind = Kind::UnshippedModel, .framework = framework};
}

std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs, const Layout& layout)
{
    auto objection = framework == Framework::Megatron    ? ofMegatron(costs, layout)
                     : framework == Framework::DeepSpeed ? ofDeepSpeed(costs, layout)
                                                         : ofTorchtitan(costs, layout);
    if (objection)
        objection->framework = framework;
    return objection;
}

} // namespace shardwise
