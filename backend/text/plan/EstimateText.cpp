#include "text/plan/EstimateText.h"

#include "core/cost/Collectives.h"
#include "core/cost/FrameworkProfile.h"
#include "core/plan/Validity.h"
#include "text/Format.h"
#include "text/Notes.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"

namespace shardwise::text {

QString partName(TimePart part)
{
    switch (part) {
    case TimePart::Compute: return Tr::tr("Compute");
    case TimePart::Tensor: return Tr::tr("TP traffic");
    case TimePart::Context: return Tr::tr("CP traffic");
    case TimePart::Expert: return Tr::tr("EP traffic");
    case TimePart::Sends: return Tr::tr("PP traffic");
    case TimePart::Bubble: return Tr::tr("PP bubble");
    case TimePart::Data: return Tr::tr("DP traffic");
    case TimePart::Offload: return Tr::tr("Host traffic");
    case TimePart::Optimizer: break;
    }
    return Tr::tr("Optimizer step");
}

QString partName(MemoryPart part)
{
    switch (part) {
    case MemoryPart::Weights: return Tr::tr("Weights");
    case MemoryPart::Gradients: return Tr::tr("Gradients");
    case MemoryPart::Optimizer: return Tr::tr("Optimizer");
    case MemoryPart::Activations: return Tr::tr("Activations");
    case MemoryPart::Logits: return Tr::tr("Logits");
    case MemoryPart::Buffers: return Tr::tr("Buffers");
    case MemoryPart::Headroom: break;
    }
    return Tr::tr("Headroom");
}

QString verdictName(FitVerdict verdict)
{
    switch (verdict) {
    case FitVerdict::Fits: return Tr::tr("Fits");
    case FitVerdict::Tight: return Tr::tr("Tight");
    case FitVerdict::MayNotFit: return Tr::tr("Very tight");
    case FitVerdict::TooLarge: break;
    }
    return Tr::tr("Too large");
}

QString linkOf(Group group, const Hardware& hardware)
{
    const Reach reach = reachOf(group, hardware);
    const QString link = reach == Reach::Network ? Tr::tr("the network")
                         : reach == Reach::Node  ? linkName(GpuLink::Pcie)
                                                 : linkName(hardware.interconnect.link);
    const bool assumed = reach == Reach::Network && hardware.interconnect.sources.network == Source::Assumed;
    return (assumed ? Tr::tr("%1 at an assumed %2") : Tr::tr("%1 at %2", "NVLink at 370 GB/s"))
        .arg(link, bandwidth(ringOf(group, hardware).bandwidth));
}

QString jobName(const Job& job)
{
    const bool pairs = job.technique.objective == Objective::Dpo;
    QString batch = (pairs ? Tr::tr("%Ln pair(s) of sequences of %1 tokens", nullptr, job.globalBatch)
                           : Tr::tr("%Ln sequence(s) of %1 tokens", nullptr, job.globalBatch))
                        .arg(number(job.sequenceLength));
    if (job.exampleLength() == job.sequenceLength)
        return batch;
    return (job.technique.packs ? Tr::tr("%1, packed with examples of about %2")
                                : Tr::tr("%1 at most, and typically %2"))
        .arg(batch, number(job.exampleLength()));
}

QString hostSentence(const CostModel& costs, const Estimate& estimate)
{
    if (estimate.host == 0 && estimate.hostPeak < costs.nodeRam() / 2)
        return {};
    const auto [need, ram] = gibibytesCompared(estimate.hostPeak, costs.nodeRam());
    const QString has = costs.job().nodeRam ? ram : Tr::tr("an assumed %1").arg(ram);
    return estimate.host > 0
               ? Tr::tr("Offload takes %1 of each node's RAM. With the rest, that is %2 of %3 GiB.")
                     .arg(memory(estimate.host), need, has)
               : Tr::tr("Loading and saving the model take %1 of %2 GiB of each node's RAM.").arg(need, has);
}

QString memorySentence(const CostModel& costs, const Estimate& estimate)
{
    const auto [need, capacity] = gibibytesCompared(estimate.memory.need(), costs.capacity());
    switch (estimate.verdict) {
    case FitVerdict::Fits: return Tr::tr("It fits: the fullest GPU needs %1 of %2 GiB.").arg(need, capacity);
    case FitVerdict::Tight:
        return Tr::tr("It is tight: the fullest GPU needs %1 of %2 GiB, so try a few steps first.")
            .arg(need, capacity);
    case FitVerdict::MayNotFit:
        return Tr::tr("It may not fit: the fullest GPU needs %1 of %2 GiB, and the estimate can be off by "
                      "more than is left.")
            .arg(need, capacity);
    case FitVerdict::TooLarge: break;
    }
    if (estimate.shortOfRam)
        return Tr::tr("The GPUs can hold it, but the node's RAM is too small.");
    QString shortage = Tr::tr("It is too large: the fullest GPU needs %1 of %2 GiB.").arg(need, capacity);
    if (estimate.memory.allocated() > costs.capacity() || costs.job().framework)
        return shortage;
    return paragraph(
        {shortage, Tr::tr("It might run in %1 if every kernel is fused, as in Transformer Engine.")
                       .arg(memory(estimate.memory.allocated()))});
}

QString fixSentence(const CostModel& costs, const Estimate& tooLarge, const Fix& fix)
{
    const Job& job = fix.costs.job();
    const Offload offload = job.technique.offload;
    QStringList changes =
        applicable({{lossOf(job) != lossOf(costs.job()),
                     lossOf(job) == Loss::Chunked ? Tr::tr("a chunked loss") : Tr::tr("a fused loss")},
                    {offload != costs.job().technique.offload,
                     offload == Offload::All ? Tr::tr("full offload") : Tr::tr("optimizer offload")}});
    changes << changedSettings(tooLarge.layout, fix.estimate.layout);
    return (fix.estimate.tight() ? Tr::tr("With %1 it just fits, in %2 and at %3 per step.")
                                 : Tr::tr("With %1 it fits, in %2 and at %3 per step."))
        .arg(listOf(changes), memory(fix.estimate.memory.need()), duration(fix.estimate.step.total()));
}

QString savingsSentence(const CostModel& costs, const Estimate& estimate)
{
    const QStringList savings = applicable({{lossOf(costs.job()) == Loss::Chunked, Tr::tr("a chunked loss")},
                                            {estimate.overlapsTensor, Tr::tr("TP overlap")}});
    return savings.isEmpty() ? QString() : Tr::tr("It uses %1.").arg(listOf(savings));
}

QStringList jobWarnings(const CostModel& costs)
{
    QStringList warnings = modelWarnings(costs.model());
    const int length = costs.job().sequenceLength;
    if (const auto longest = costs.model().shape.embedding.longestSequence(); longest && length > *longest) {
        warnings << Tr::tr("The model has learned positions for %1 tokens, so it cannot read %2 as it is.")
                        .arg(number(*longest), number(length));
    }
    if (const auto framework = costs.job().framework) {
        if (const auto objection = objectionOf(*framework, costs))
            warnings << causeOf(*objection);
    }
    warnings.removeAll(QString());
    return warnings;
}

QString assumedMfuSentence(const CostModel& costs, const Budget& budget)
{
    if (!budget.assumedMfu)
        return {};
    return Tr::tr("At an MFU of %1%, with %2 GFLOP per token, the run takes %3.")
        .arg(number(std::round(1e4 * *budget.assumedMfu) / 100),
             roundNumber(flopsPerToken(costs.model(), costs.job()) / 1e9),
             longDuration(costs.timeAtUtilisation(budget.tokens, *budget.assumedMfu)));
}

QString throughputSentence(const CostModel& costs, const Estimate& estimate, const Budget& budget)
{
    const Seconds time = costs.timeFor(budget.tokens, estimate);
    const auto cost = budget.costOf(time, estimate.layout.gpus());
    return paragraph(
        {Tr::tr(
             "%1 tokens per second, at %2 of the GPUs' peak speed (MFU). %3 tokens take %4, or %5 GPU-hours.")
             .arg(roundNumber(costs.tokensPerSecond(estimate)), percent(costs.utilisation(estimate)),
                  parameterCount(budget.tokens), longDuration(time),
                  roundNumber(time / hour * estimate.layout.gpus())),
         cost ? Tr::tr("At %1 an hour they cost %2.").arg(money(*budget.price), money(*cost)) : QString(),
         assumedMfuSentence(costs, budget), hostSentence(costs, estimate)});
}

QString spokenEstimate(const Estimate& estimate)
{
    const QString name = withRecompute(spokenLayout(estimate.layout), estimate.layout);
    const QString figures = Tr::tr("%1: %2 per step, %3")
                                .arg(name, duration(estimate.step.total()), memory(estimate.memory.need()));
    switch (estimate.verdict) {
    case FitVerdict::Fits: return closed(figures);
    case FitVerdict::Tight: return Tr::tr("%1, tight.").arg(figures);
    case FitVerdict::MayNotFit: return Tr::tr("%1, may not fit.").arg(figures);
    case FitVerdict::TooLarge: break;
    }
    return Tr::tr("%1, too large.").arg(figures);
}

} // namespace shardwise::text
