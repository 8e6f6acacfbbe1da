#include "core/plan/Validity.h"

#include <initializer_list>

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

std::optional<fault::BadLayout> firstBroken(const Degrees& degrees, std::initializer_list<Rule> rules)
{
    const Rule* rule = std::ranges::find(rules, true, &Rule::broken);
    if (rule == rules.end())
        return std::nullopt;
    return fault::BadLayout{
        .kind = rule->kind, .degrees = degrees, .number = rule->number, .divisor = rule->divisor};
}

int microBatchesOf(const CostModel& costs, const Layout& layout)
{
    return costs.job().globalBatch / layout.dp() / layout.microBatch();
}

Rule wholeRounds(const CostModel& costs, const Layout& layout)
{
    return divides(Kind::InterleavedBatches, microBatchesOf(costs, layout), layout.pp(),
                   layout.virtualStages() > 1);
}

/// CP deals two pieces of a sequence to each GPU, which sequence parallelism cuts again.
Rule evenPieces(const CostModel& costs, const Layout& layout)
{
    return divides(Kind::SequencePieces, costs.job().sequenceLength,
                   (layout.cp() > 1 ? 2 * layout.cp() : 1) * (layout.sequenceParallel() ? layout.tp() : 1));
}

std::optional<fault::BadLayout> ofMegatron(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const bool sharded = layout.zero() >= ZeroStage::Gradients;
    return firstBroken(
        layout.degrees(),
        {wholeRounds(costs, layout),
         evenPieces(costs, layout),
         divides(Kind::MlpWidth, shape.mlp.width, layout.tp()),
         {Kind::ExpertsNeedSequenceParallel, shape.experts && layout.tp() > 1 && !layout.sequenceParallel()},
         {Kind::ShardedPipeline, sharded && layout.pp() > 1},
         {Kind::ShardedBesideTensor,
          sharded && layout.tp() * layout.cp() > 1 && costs.hardware().gpu.needsOneConnection()}});
}

std::optional<fault::BadLayout> ofDeepSpeed(const CostModel& costs, const Layout& layout)
{
    const int heads = costs.model().shape.attention.heads;
    return firstBroken(layout.degrees(),
                       {{Kind::ShardedPipeline, layout.zero() >= ZeroStage::Gradients && layout.pp() > 1},
                        {Kind::NoInterleaving, layout.virtualStages() > 1},
                        {Kind::TensorBesideExperts, layout.tp() > 1 && layout.ep() > 1},
                        {Kind::NoSequenceParallel, layout.sequenceParallel()},
                        {Kind::NoSelectiveRecompute, layout.recompute() == Recompute::Selective},
                        divides(Kind::ContextOverHeads, heads / layout.tp(), layout.cp())});
}

std::optional<fault::BadLayout> ofTorchtitan(const CostModel& costs, const Layout& layout)
{
    const ModelShape& shape = costs.model().shape;
    const bool replicated = layout.dataGroup().size > 1;
    const bool onlyReplicas = layout.dp() == layout.gpus() && layout.ep() == 1;
    const int microBatches = microBatchesOf(costs, layout);
    return firstBroken(
        layout.degrees(),
        {divides(Kind::WholeKeyValueHeads, shape.attention.keyValueHeads, layout.tp()),
         {Kind::TiedPipeline, shape.embedding.tied && layout.pp() > 1},
         {Kind::NoZeroOne, replicated && layout.zero() == ZeroStage::Optimizer},
         {Kind::UnshardedBesideOthers, replicated && layout.zero() == ZeroStage::None && !onlyReplicas},
         {Kind::NeedsSequenceParallel, layout.tp() > 1 && !layout.sequenceParallel()},
         {Kind::FewMicroBatches, microBatches < layout.pp(), microBatches, layout.pp()},
         wholeRounds(costs, layout),
         evenPieces(costs, layout)});
}

} // namespace

std::expected<Layout, fault::BadLayout> layoutFor(const CostModel& costs, Degrees degrees)
{
    const ModelShape& shape = costs.model().shape;
    const int gpus = costs.hardware().gpus;
    const int keyValueHeads = shape.attention.keyValueHeads;
    const double replica = 1.0 * degrees.tp * degrees.cp * degrees.pp;
    const double chunks = 1.0 * degrees.pp * (degrees.pp > 1 ? degrees.virtualStages : 1);
    if (replica > gpus)
        return std::unexpected(*firstBroken(degrees, {{Kind::TooFewGpus, true, gpus}}));
    if (const auto fault = firstBroken(
            degrees,
            {divides(Kind::GpusLeftOver, gpus, static_cast<int>(replica)),
             divides(Kind::Heads, shape.attention.heads, degrees.tp),
             divides(Kind::KeyValueHeads, keyValueHeads, degrees.tp, degrees.tp % keyValueHeads != 0),
             {Kind::Layers, chunks > shape.layers, shape.layers},
             divides(Kind::Sequence, costs.job().sequenceLength, degrees.cp),
             {Kind::NoExperts, degrees.ep > 1 && !shape.experts},
             divides(Kind::Experts, shape.experts ? shape.experts->count : 0, degrees.ep),
             divides(Kind::ExpertGpus, gpus / degrees.pp, degrees.ep)}))
        return std::unexpected(*fault);

    const Layout layout = Layout::create(gpus, degrees).value();
    const int batch = costs.job().globalBatch;
    if (batch % layout.dp() != 0 || batch / layout.dp() % layout.microBatch() != 0)
        return std::unexpected(*firstBroken(degrees, {{Kind::Batch, true, batch, layout.dp()}}));
    return layout;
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
