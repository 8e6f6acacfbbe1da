#include "text/plan/AnswerText.h"

#include "core/cost/Accuracy.h"
#include "core/cost/FrameworkProfile.h"
#include "core/cost/StatePlacement.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

namespace shardwise::text {
namespace {

QString everyGpu(const Layout& layout)
{
    return layout.gpus() == 2 ? Tr::tr("both GPUs")
                              : Tr::tr("all %1", "all 8 GPUs").arg(gpuCount(layout.gpus()));
}

QString headlineOfReplicas(const Layout& layout)
{
    const QString gpus = everyGpu(layout);
    if (layout.ep() > 1)
        return Tr::tr("Spread the experts over groups of %1").arg(gpuCount(layout.ep()));
    if (layout.zero() == ZeroStage::Weights)
        return Tr::tr("Shard the model across %1").arg(gpus);
    return (layout.zero() == ZeroStage::None ? Tr::tr("Copy the model to %1")
                                             : Tr::tr("Shard the optimizer across %1"))
        .arg(gpus);
}

QString weightsRemark(const CostModel& costs, const Layout& layout)
{
    const Technique& technique = costs.job().technique;
    const bool whole = layout.tp() * layout.pp() * layout.ep() == 1
                       && (layout.zero() < ZeroStage::Weights || layout.gpus() == 1);
    if (technique.offload == Offload::All)
        return Tr::tr("those that are not on the host");
    if (technique.method == Method::Qlora)
        return whole ? Tr::tr("the frozen model, in 4 bits")
                     : Tr::tr("a share of the frozen model, in 4 bits");
    if (technique.method == Method::Lora)
        return whole ? Tr::tr("the frozen model") : Tr::tr("a share of the frozen model");
    return whole ? Tr::tr("the model itself") : Tr::tr("this GPU's share of the model");
}

KeyFigure memoryFigure(const CostModel& costs, const Estimate& estimate)
{
    const Bytes spare = costs.capacity() - estimate.memory.need();
    return {.label =
                estimate.layout.pp() > 1 ? Tr::tr("Memory on the fullest GPU") : Tr::tr("Memory on each GPU"),
            .value = gibibytes(estimate.memory.need()),
            .unit = Tr::tr("GiB"),
            .remark = spare >= 0 ? Tr::tr("%1 to spare").arg(memory(spare))
                                 : Tr::tr("%1 too much").arg(memory(-spare))};
}

KeyFigure costFigure(const Budget& budget, Seconds time, int gpus)
{
    const QString gpuHours = roundNumber(time / hour * gpus);
    if (const auto cost = budget.costOf(time, gpus))
        return {.label = Tr::tr("Cost"),
                .value = money(*cost),
                .remark = Tr::tr("%1 GPU-hours at %2").arg(gpuHours, money(*budget.price))};
    return {.label = Tr::tr("Cost"),
            .value = gpuHours,
            .unit = Tr::tr("GPU-hours"),
            .remark = Tr::tr("no price is given")};
}

} // namespace

QString headline(const Layout& layout)
{
    if (layout.gpus() == 1)
        return Tr::tr("Train on the one GPU");
    if (layout.gpusPerReplica() == 1)
        return headlineOfReplicas(layout);
    const QString each = gpuCount(layout.gpusPerReplica());
    if (layout.tp() * layout.pp() == 1)
        return Tr::tr("Split each sequence over %1").arg(each);
    if (layout.dp() == 1)
        return Tr::tr("Split the model over %1").arg(everyGpu(layout));
    return (layout.zero() == ZeroStage::Weights ? Tr::tr("Shard the model across %1 groups of %2")
                                                : Tr::tr("Run %1 copies, each split over %2"))
        .arg(number(layout.dp()), each);
}

QStringList plainOptions(const CostModel& costs, const Estimate& estimate)
{
    const Layout& layout = estimate.layout;
    return applicable(
        {{true, costs.job().technique.objective == Objective::Dpo
                    ? Tr::tr("%Ln pair(s) at a time", nullptr, layout.microBatch())
                    : Tr::tr("%Ln sequence(s) at a time", nullptr, layout.microBatch())},
         {layout.virtualStages() > 1, Tr::tr("%Ln chunk(s) per stage", nullptr, layout.virtualStages())},
         {layout.recompute() == Recompute::Selective, Tr::tr("Selective recompute")},
         {layout.recompute() == Recompute::Full, Tr::tr("Recompute every layer")},
         {layout.tp() > 1 && !layout.sequenceParallel(), Tr::tr("No sequence parallelism")},
         {layout.sequenceParallel(), Tr::tr("Sequence parallelism")},
         {estimate.overlapsTensor, Tr::tr("TP overlap")},
         {lossOf(costs.job()) == Loss::Chunked, Tr::tr("Chunked loss")},
         {costs.job().correction.has_value(), Tr::tr("Measured")}});
}

QString whySplit(const CostModel& costs, const Estimate& estimate)
{
    if (estimate.layout.gpus() == 1 || costs.job().technique.offload != Offload::None)
        return {};
    // Keep the ZeRO stage, because in some frameworks it changes the bytes per parameter.
    const Bytes whole =
        costs.estimate(*Layout::create(1, {.zero = estimate.layout.zero()})).memory.modelState();
    const QString state = costs.job().technique.adapts()
                              ? Tr::tr("The frozen weights and the adapters take %1").arg(memory(whole))
                              : Tr::tr("At %1 bytes per parameter, weights, gradients and optimizer take %2")
                                    .arg(number(std::round(whole / costs.model().parameters)), memory(whole));
    if (whole <= costs.capacity())
        return Tr::tr("%1, which one GPU can hold.").arg(state);
    const Bytes kept = estimate.memory.modelState();
    return kept < whole
               ? Tr::tr("%1, too much for one GPU, so each keeps at most %2.").arg(state, memory(kept))
               : Tr::tr("%1, too much for one GPU.").arg(state);
}

QList<KeyFigure> keyFigures(const CostModel& costs, const Estimate& estimate, const Budget& budget)
{
    const double spread = likelySpread(costs, estimate.layout);
    const double speed = costs.tokensPerSecond(estimate);
    const Seconds time = costs.timeFor(budget.tokens, estimate);
    const TimeUnit unit = unitFor(time);
    const double units = time / unit.length;
    const auto likely = [&](double least, double most) {
        return estimate.fits() ? Tr::tr("likely %1 to %2").arg(roughNumber(least), roughNumber(most))
                               : Tr::tr("if it fitted");
    };
    return {memoryFigure(costs, estimate),
            {.label = Tr::tr("Speed"),
             .value = roundNumber(speed),
             .unit = Tr::tr("tokens a second"),
             .remark = likely(speed * (1 - spread), speed * (1 + spread))},
            {.label = Tr::tr("Time to finish"),
             .value = roundNumber(units),
             .unit = unit.name,
             .remark = likely(units / (1 + spread), units / (1 - spread))},
            costFigure(budget, time, estimate.layout.gpus())};
}

QString outcomeSentence(const CostModel& costs, const Estimate& estimate, const Budget& budget)
{
    const Bytes spare = costs.capacity() - estimate.memory.need();
    if (!estimate.fits())
        return estimate.shortOfRam ? memorySentence(costs, estimate)
                                   : Tr::tr("Training %1 this way needs %2 more memory than a GPU has.")
                                         .arg(modelName(costs.model()), memory(-spare));
    return (!estimate.surelyFits() ? Tr::tr("It may not fit, with only %1 to spare. It would take about %2.")
            : estimate.tight()     ? Tr::tr("It is tight, with %1 to spare, and takes about %2.")
                                   : Tr::tr("It fits with %1 to spare, and takes about %2."))
        .arg(memory(spare), longDuration(costs.timeFor(budget.tokens, estimate)));
}

QString partRemark(MemoryPart part, const CostModel& costs, const Estimate& estimate)
{
    const Job& job = costs.job();
    const QString ofAdapters = Tr::tr("for the adapters only");
    if (partOf(estimate.memory, part) == 0)
        return Tr::tr("none on this GPU at its peak");
    switch (part) {
    case MemoryPart::Weights: return weightsRemark(costs, estimate.layout);
    case MemoryPart::Gradients:
        return job.technique.adapts() ? ofAdapters : Tr::tr("how each weight should change");
    case MemoryPart::Optimizer:
        return job.technique.adapts() ? ofAdapters : Tr::tr("what Adam keeps for each weight");
    case MemoryPart::Activations: return Tr::tr("kept for the backward pass");
    case MemoryPart::Logits: return Tr::tr("the scores for each next token");
    case MemoryPart::Buffers:
        return placementOf(job, estimate.layout).gathersLayers
                   ? Tr::tr("borrowed layers, and work in progress")
                   : Tr::tr("work in progress");
    case MemoryPart::Headroom: break;
    }
    return profileOf(job.framework).allocatesAsItGoes ? Tr::tr("what the allocator wastes")
                                                      : Tr::tr("in case kernels are not fused");
}

} // namespace shardwise::text
