#include "text/plan/FormulaText.h"

#include "core/cost/Collectives.h"
#include "core/cost/Constants.h"
#include "core/cost/FrameworkProfile.h"
#include "core/cost/Slice.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"

namespace shardwise::text {
namespace {

QString flopsRate(FlopsPerSecond rate)
{
    return Tr::tr("%1 TFLOPS").arg(roundNumber(rate / teraflops));
}

class TimeWorkings {
public:
    TimeWorkings(const CostModel& costs, const Estimate& estimate)
        : m_costs(costs),
          m_hardware(costs.hardware()),
          m_layout(estimate.layout),
          m_step(estimate.step),
          m_terms(costs.termsOf(estimate)),
          m_stages(costs.stages(m_layout)),
          m_count(estimate.microBatches),
          m_microBatches(Tr::tr("%Ln micro-batch(es)", nullptr, m_count))
    {
    }

    [[nodiscard]] QString of(TimePart part) const
    {
        switch (part) {
        case TimePart::Compute: return compute();
        case TimePart::Tensor: return tensor();
        case TimePart::Context: return context();
        case TimePart::Expert: return expert();
        case TimePart::Sends: return sends();
        case TimePart::Bubble: return bubble();
        case TimePart::Data: return data();
        case TimePart::Offload:
            return Tr::tr("%1 of weights and gradients ÷ %2 over PCIe.")
                .arg(decimalMemory(m_step.offload * m_hardware.gpu.hostBandwidth),
                     bandwidth(m_hardware.gpu.hostBandwidth));
        case TimePart::Optimizer: break;
        }
        return optimizer();
    }

private:
    [[nodiscard]] QString optimizer() const
    {
        const Sweep& gpu = m_terms.optimizerOnGpu;
        const Sweep& host = m_terms.optimizerOnHost;
        if (gpu.bytes > 0 && host.bytes > 0)
            return Tr::tr("%1 read and written on the GPU ÷ %2 + %3 in the node's RAM ÷ %4.")
                .arg(decimalMemory(gpu.bytes), bandwidth(gpu.rate), decimalMemory(host.bytes),
                     bandwidth(host.rate));
        const Sweep& only = host.bytes > 0 ? host : gpu;
        return Tr::tr("%1 of state read and written ÷ %2.")
            .arg(decimalMemory(only.bytes), bandwidth(only.rate));
    }

    [[nodiscard]] QString each(Seconds time) const { return milliseconds(time / m_count); }

    [[nodiscard]] QString compute() const
    {
        const PassTime& passes = m_step.passes;
        const QString attention = m_costs.job().technique.attention == AttentionKernel::Flash
                                      ? flopsRate(m_terms.attentionRate)
                                      : bandwidth(m_terms.attentionRate);
        return Tr::
            tr("%1 × (%2 of matrix products at up to %3 + %4 of attention at %5 + %6 of memory-bound work "
               "at %7 + %8 of fixed costs), on an average stage.")
                .arg(m_microBatches, each(passes.matrices), flopsRate(m_terms.matrixRate),
                     each(passes.attention), attention, each(passes.streaming),
                     bandwidth(m_terms.streamingRate), each(passes.launches));
    }

    [[nodiscard]] QString tensor() const
    {
        const auto& [payload, count, one] = m_terms.allReduces;
        const Seconds hidden = m_terms.overlappedAllReduces;
        return paragraph(
            {Tr::tr("%1 × %2 all-reduces × %3. Each adds up %4 among %5, over %6.")
                 .arg(m_microBatches, roundNumber(count), milliseconds(one), smallMemory(payload),
                      gpuCount(m_layout.tp()), linkOf(m_layout.tensorGroup(), m_hardware)),
             hidden > 0 ? Tr::tr("Overlap hides %1 of it in each micro-batch.").arg(milliseconds(hidden))
                        : QString()});
    }

    [[nodiscard]] QString context() const
    {
        const auto& [payload, layers, exposed] = m_terms.keyRings;
        return Tr::
            tr("%1 × %2 layers × %3 that attention does not hide. %4 of keys and values go around %5, over "
               "%6: once forward, and twice as much back.")
                .arg(m_microBatches, roundNumber(layers), milliseconds(exposed), smallMemory(payload),
                     gpuCount(m_layout.cp()), linkOf(m_layout.contextGroup(), m_hardware));
    }

    [[nodiscard]] QString expert() const
    {
        const int copies = m_costs.model().shape.experts()->perToken;
        const auto& [payload, count, one] = m_terms.allToAlls;
        const bool networked = reachOf(m_layout.expertGroup(), m_hardware) == Reach::Network;
        return paragraph(
            {Tr::tr("%1 × %2 all-to-alls × %3. Each takes %4 of tokens to %5 experts apiece, among %6.")
                 .arg(m_microBatches, roundNumber(count), milliseconds(one), smallMemory(payload),
                      number(copies), gpuCount(m_layout.ep())),
             !networked ? QString()
             : dispatchesByNode(m_costs.job(), m_hardware, m_layout)
                 ? Tr::tr("A token crosses the network once for each node that it visits.")
                 : Tr::tr("A token crosses the network once for each expert on another node.")});
    }

    [[nodiscard]] QString sends() const
    {
        const auto& [payload, count, one] = m_terms.sends;
        const QString sends =
            Tr::tr("%1 × %2 sends × %3, of %4 each")
                .arg(m_microBatches, number(count), milliseconds(one), smallMemory(payload));
        if (!m_costs.model().shape.embedding.tied)
            return closed(sends);
        return Tr::tr("%1, + %2 to add up the tied embedding's gradients.")
            .arg(sends, milliseconds(m_terms.tiedEmbeddingSync));
    }

    [[nodiscard]] QString bubble() const
    {
        return Tr::tr("(%1 stages − 1) × %2 per micro-batch ÷ %3 to fill and drain, + %4 of waiting for the "
                      "slowest stage and for sends.")
            .arg(number(m_layout.pp()), milliseconds(m_terms.beat),
                 Tr::tr("%Ln chunk(s) per stage", nullptr, m_layout.virtualStages()),
                 milliseconds(std::max(0.0, m_step.bubble - m_terms.filling)));
    }

    [[nodiscard]] QString replicaTraffic(const Stage& stage) const
    {
        const QString gather = milliseconds(stage.gather);
        const QString scatter = milliseconds(stage.scatter);
        switch (m_terms.placement.traffic) {
        case ReplicaTraffic::AllReduce: return Tr::tr("An all-reduce of gradients, 2 × %1").arg(scatter);
        case ReplicaTraffic::AllReduceEach:
            return Tr::tr("%1 × an all-reduce of gradients, 2 × %2").arg(m_microBatches, scatter);
        case ReplicaTraffic::OncePerStep:
            return Tr::tr("An all-gather of weights, %1, + a reduce-scatter of gradients, %2")
                .arg(gather, scatter);
        case ReplicaTraffic::ScatterEach:
            return Tr::tr("An all-gather of weights, %1, + %2 × a reduce-scatter of gradients, %3")
                .arg(gather, m_microBatches, scatter);
        case ReplicaTraffic::BothEach:
            return Tr::tr("%1 × (an all-gather of weights, %2, + a reduce-scatter of gradients, %3)")
                .arg(m_microBatches, gather, scatter);
        case ReplicaTraffic::BothEachTwice: break;
        }
        return Tr::tr("%1 × (%2 all-gathers of weights × %3 + a reduce-scatter of gradients, %4)")
            .arg(m_microBatches, number(m_costs.job().technique.runsReference() ? 3 : 2), gather, scatter);
    }

    [[nodiscard]] QString data() const
    {
        const Stage& stage = *std::ranges::max_element(m_stages, {}, &Stage::exposedDataParallel);
        const Group group = m_layout.dataGroup().size > 1 ? m_layout.dataGroup() : m_layout.expertDataGroup();
        return Tr::
            tr("%1, among %2 over %3. Most of what fits beside a forward pass of %4 or a backward pass of "
               "%5 is hidden, and the rest shows.")
                .arg(replicaTraffic(stage), gpuCount(group.size), linkOf(group, m_hardware),
                     milliseconds(stage.forward), milliseconds(stage.backward));
    }

    const CostModel& m_costs;
    const Hardware& m_hardware;
    const Layout& m_layout;
    const StepTime& m_step;
    Terms m_terms;
    std::vector<Stage> m_stages;
    int m_count;
    QString m_microBatches;
};

QString momentSentence(Moment moment)
{
    switch (moment) {
    case Moment::Loss: return Tr::tr("The peak comes at the loss.");
    case Moment::Backward: return Tr::tr("The peak comes in the backward pass, when the logits are gone.");
    case Moment::EndOfBackward:
        return Tr::tr("The peak comes at the end of the backward pass, when every gradient exists and the "
                      "activations are gone.");
    case Moment::OptimizerStep:
        return Tr::tr("The peak comes in the optimizer's step, which copies the gradients.");
    case Moment::WholeStep: break;
    }
    return {};
}

QString heldWorking(const Layout& layout, const Stage& stage, Bytes perParameter, bool shared)
{
    const auto term = [&](const QString& parameters, Group group) {
        return shared && group.size > 1 ? Tr::tr("%1 ÷ %2 shards").arg(parameters, number(group.size))
                                        : parameters;
    };
    const QString dense =
        term(Tr::tr("%1 parameters").arg(parameterCount(stage.weights.parameters)), layout.dataGroup());
    if (stage.weights.expertParameters == 0)
        return Tr::tr("%1 bytes × %2").arg(number(perParameter), dense);
    return Tr::tr("%1 bytes × (%2 + %3)")
        .arg(number(perParameter), dense,
             term(Tr::tr("%1 of experts").arg(parameterCount(stage.weights.expertParameters)),
                  layout.expertDataGroup()));
}

QString memoryWorking(const CostModel& costs, const Layout& layout, const Terms& terms, const Stage& stage,
                      MemoryPart part)
{
    const auto perLayer = [&](Bytes bytes) {
        return Tr::tr("%1 in flight × %2 × %3")
            .arg(roundNumber(stage.inFlight), Tr::tr("%Ln layer(s)", nullptr, stage.contents.layers),
                 smallMemory(bytes / stage.inFlight / std::max(1, stage.contents.layers)));
    };
    const StatePlacement& placement = terms.placement;
    const PlacedState& placed = placement.onGpu;
    const auto state = [&](Bytes ModelState::* kept) {
        QStringList sum;
        const QString frozen = Tr::tr("%1 of frozen weights").arg(smallMemory(stage.weights.allFrozen()));
        if (kept == &ModelState::weights && stage.weights.allFrozen() > 0) {
            sum << applicable({{placed.frozenWhole > 0, frozen},
                               {placed.frozenShared > 0,
                                Tr::tr("%1 ÷ %2 shards").arg(frozen, number(layout.dataGroup().size))}});
        }
        if (placed.trained.whole.*kept > 0)
            sum << heldWorking(layout, stage, placed.trained.whole.*kept, false);
        if (placed.trained.shared.*kept > 0)
            sum << heldWorking(layout, stage, placed.trained.shared.*kept, true);
        return closed(sum.join(u" + "));
    };
    switch (part) {
    case MemoryPart::Weights: return state(&ModelState::weights);
    case MemoryPart::Gradients: return state(&ModelState::gradients);
    case MemoryPart::Optimizer: return state(&ModelState::optimizer);
    case MemoryPart::Activations:
        return Tr::tr("%1, kept of a micro-batch of %2 tokens.")
            .arg(perLayer(stage.memory.activations), number(terms.tokens));
    case MemoryPart::Logits:
        if (placement.perLogit == 0)
            return Tr::tr("One chunk of %1 tokens × %2 of vocabulary × 2 bytes.")
                .arg(number(std::min(terms.tokens, constants.lossTileTokens)),
                     number(constants.lossTileVocabulary));
        return Tr::tr("%1 tokens × %2 of vocabulary ÷ TP %3 × %4 bytes.")
            .arg(number(terms.tokens), number(costs.model().shape.embedding.vocabulary),
                 number(vocabularyShards(costs.job(), layout)), number(placement.perLogit));
    case MemoryPart::Buffers:
        if (stage.memory.moment == Moment::OptimizerStep)
            return Tr::tr("%1 of workspace + %2 for copies of the gradients.")
                .arg(smallMemory(placement.workspace),
                     smallMemory(stage.memory.buffers - placement.workspace));
        return Tr::tr(
                   "%1 of workspace + %2 for the layer at work: its gradients, and whatever is gathered or "
                   "recomputed for it.")
            .arg(smallMemory(placement.workspace), smallMemory(stage.memory.buffers - placement.workspace));
    case MemoryPart::Headroom: break;
    }
    if (stage.memory.moment != Moment::WholeStep)
        return Tr::
            tr("The passes need %1 more than they allocate, which is lost between the allocator's blocks.")
                .arg(percent(constants.fragmentation));
    return Tr::tr("%1, which frameworks keep if norms, rotary and the gate are not fused.")
        .arg(perLayer(stage.memory.headroom));
}

} // namespace

QList<Formula> timeFormulas(const CostModel& costs, const Estimate& estimate, const Budget& budget)
{
    const CostModel plain = costs.uncorrected();
    const Estimate unmeasured = plain.estimate(estimate.layout);
    const TimeWorkings workings(plain, unmeasured);
    const double factor = costs.job().correction.value_or(Correction()).time;
    const QString corrected =
        factor != 1 ? Tr::tr("All of it × %1, as you measured.").arg(roundNumber(factor)) : QString();
    QList<Formula> formulas;
    QStringList sum;
    for (const TimePart part : timeParts) {
        if (const Seconds time = partOf(estimate.step, part); time > 0) {
            formulas << Formula{partName(part), duration(time), paragraph({workings.of(part), corrected})};
            sum << duration(time);
        }
    }
    const QString step = duration(estimate.step.total());
    const QString rate = roundNumber(costs.tokensPerSecond(estimate));
    const QString gpus = gpuCount(estimate.layout.gpus());
    const Seconds time = costs.timeFor(budget.tokens, estimate);
    const QString gpuHours = roundNumber(time / hour * estimate.layout.gpus());
    const TokenFlops flops = tokenFlopsOf(costs.model(), costs.job());
    const QString perToken = roundNumber(flops.total() / 1e9);
    formulas << Formula{Tr::tr("Step"), step, closed(sum.join(u" + "))}
             << Formula{Tr::tr("Tokens per second"), rate, Tr::tr("%1 ÷ %2.").arg(jobName(costs.job()), step)}
             << Formula{Tr::tr("FLOPs per token"), Tr::tr("%1 GFLOP").arg(perToken),
                        Tr::tr("%1 × %2 parameters that a token is multiplied by + %3 GFLOP of attention. "
                               "Recompute does not count.")
                            .arg(number(flops.perParameter), parameterCount(flops.multiplied),
                                 roundNumber(flops.mixing / 1e9))}
             << Formula{Tr::tr("MFU"), percent(costs.utilisation(estimate)),
                        Tr::tr("%1 tokens per second × %2 GFLOP per token ÷ (%3 × %4).")
                            .arg(rate, perToken, gpus, flopsRate(costs.hardware().gpu.peakFlops))}
             << Formula{Tr::tr("Whole run"), longDuration(time),
                        Tr::tr("%1 tokens ÷ %2 per second, without restarts, evaluation or checkpoints.")
                            .arg(parameterCount(budget.tokens), rate)}
             << Formula{Tr::tr("GPU-hours"), gpuHours,
                        Tr::tr("%1 hours × %2.").arg(roundNumber(time / hour), gpus)};
    if (const auto cost = budget.costOf(time, estimate.layout.gpus())) {
        formulas << Formula{Tr::tr("Cost"), money(*cost),
                            Tr::tr("%1 GPU-hours × %2.").arg(gpuHours, money(*budget.price))};
    }
    if (const auto mfu = budget.assumedMfu) {
        formulas << Formula{
            Tr::tr("At your own MFU"), longDuration(costs.timeAtUtilisation(budget.tokens, *mfu)),
            Tr::tr("%1 tokens × %2 GFLOP ÷ (%3 × %4 × %5).")
                .arg(parameterCount(budget.tokens), perToken, gpus, flopsRate(costs.hardware().gpu.peakFlops),
                     number(std::round(1e4 * *mfu) / 1e4))};
    }
    return formulas;
}

QList<Formula> memoryFormulas(const CostModel& costs, const Estimate& estimate, int index)
{
    const CostModel plain = costs.uncorrected();
    Terms terms = plain.termsOf(plain.estimate(estimate.layout));
    terms.tokens = Slice(costs.job(), estimate.layout).tokens();
    const std::vector<Stage> stages = plain.stages(estimate.layout);
    const Stage& unmeasured = stages.at(index);
    const Stage stage = costs.stages(estimate.layout).at(index);
    QList<Formula> formulas;
    QStringList sum;
    for (const MemoryPart part : memoryParts) {
        if (const Bytes bytes = partOf(stage.memory, part); bytes > 0) {
            const Bytes counted = partOf(unmeasured.memory, part);
            formulas << Formula{
                partName(part), memoryInDetail(bytes),
                paragraph({memoryWorking(plain, estimate.layout, terms, unmeasured, part),
                           counted != bytes ? Tr::tr("That is %1, which your measured run corrects.")
                                                  .arg(memoryInDetail(counted))
                                            : QString()})};
            sum << gibibytesInDetail(bytes);
        }
    }
    return formulas
           << Formula{Tr::tr("Peak"), memoryInDetail(stage.memory.need()),
                      paragraph({closed(sum.join(u" + ")), momentSentence(stage.memory.moment)})}
           << Formula{
                  Tr::tr("Capacity"), memoryInDetail(costs.capacity()),
                  Tr::tr(
                      "%1 that the driver leaves to a program − %2 for its context. A fit is tight above %3.")
                      .arg(memoryInDetail(costs.hardware().gpu.visibleMemory),
                           memoryInDetail(constants.context), percent(constants.tightShare))};
}

} // namespace shardwise::text
