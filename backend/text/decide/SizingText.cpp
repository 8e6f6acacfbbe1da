#include "text/decide/SizingText.h"

#include "core/decide/Decide.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/decide/FitCheckText.h"
#include "text/plan/LayoutText.h"

#include <array>
#include <cmath>

namespace shardwise::text {
namespace {

QString memoryReason(const SizingCheck& check, Basis basis)
{
    const QString need = check.tp * check.pp == 1
                             ? Tr::tr("Each GPU needs %1").arg(decimalMemory(check.need))
                             : Tr::tr("At TP %1 × PP %2 each GPU needs %3")
                                   .arg(number(check.tp), number(check.pp), decimalMemory(check.need));
    if (basis == Basis::Training) {
        return (check.answer() ? Tr::tr("%1 with ZeRO-1, within its usable %2.")
                               : Tr::tr("%1 with ZeRO-1, more than its usable %2."))
            .arg(need, decimalMemory(check.limit));
    }
    return (check.answer() ? Tr::tr("%1, within its %2.") : Tr::tr("%1, more than its %2."))
        .arg(need, decimalMemory(check.limit));
}

/// A note if the cost model disagrees: sizing ignores ZeRO-1's all-gather, latency and the cost of overlap.
QString whereCostModelDiffers(const SizedLayout& result)
{
    constexpr double notableShare = 0.05;
    const StepTime& step = result.fitCheck.estimate.step;
    if (!result.fitCheck.runs() || result.sync.backwardGiven
        || std::abs(step.dataParallel - result.sync.exposed()) < notableShare * step.total())
        return {};
    return Tr::tr("By Plan's finer estimate, the GPUs wait %1 for this traffic.")
        .arg(duration(step.dataParallel));
}

QString syncReason(const SizedLayout& result)
{
    if (result.layout.dp() == 1)
        return Tr::tr("One replica has no gradients to exchange.");
    const GradientSync& sync = result.sync;
    const QString rate = bandwidth(sync.bandwidth);
    const QString figures = paragraph(
        {(sync.bandwidthAssumed ? Tr::tr("At an assumed %1 it takes about %2 (a rough bound is %3).")
                                : Tr::tr("At %1 it takes about %2 (a rough bound is %3)."))
             .arg(rate, duration(sync.estimate), duration(sync.roughBound)),
         sync.backwardGiven ? Tr::tr("The backward pass takes %1.").arg(duration(sync.backward))
                            : Tr::tr("The backward pass is estimated at %1, for %2 tokens.")
                                  .arg(duration(sync.backward), number(result.fitCheck.job.sequenceLength))});
    if (sync.hidden()) {
        return paragraph({figures, Tr::tr("The gradients are sent piece by piece during that pass, so the "
                                          "GPUs wait only for the last piece.")});
    }
    return paragraph(
        {figures, Tr::tr("So the GPUs wait about %1 in each step. Use less DP or more PP, or accept it.")
                      .arg(duration(sync.exposed()))});
}

QString syncOutcome(const SizedLayout& result)
{
    const GradientSync& sync = result.sync;
    return (sync.hidden() ? Tr::tr("It takes about %1, and hides behind a backward pass of %2.")
                          : Tr::tr("It takes about %1, but the backward pass only %2."))
        .arg(duration(sync.estimate), duration(sync.backward));
}

bool overflows(const SizedLayout& result, const GpuType& gpu)
{
    return result.perGpuInTraining > usableMemory(gpu);
}

QString roomToServe(const SizedLayout& result)
{
    constexpr double negligibleShare = 0.02;
    if (result.besideWeights < negligibleShare * result.fitCheck.capacity)
        return Tr::tr(
            "That holds the weights alone: next to nothing is left for the KV cache that serving needs.");
    return Tr::tr("That holds the weights alone, and leaves %1 per GPU for the KV cache that serving needs.")
        .arg(memory(result.besideWeights));
}

} // namespace

QString exchangeReason(const Sizing& sizing)
{
    return sizing.result ? paragraph({syncReason(*sizing.result), whereCostModelDiffers(*sizing.result)})
                         : Tr::tr("There is no layout.");
}

WordedCheck wordSizingStep(const Sizing& sizing, int step)
{
    const bool weights = sizing.basis == Basis::Weights;
    const std::array<QString, sizingStepCount> titles{
        weights ? Tr::tr("Do the weights alone fit on one GPU?") : Tr::tr("Does it fit on one GPU?"),
        weights ? Tr::tr("Do they fit when TP splits them?") : Tr::tr("Does it fit when TP splits it?"),
        weights ? Tr::tr("Does a pipeline make them fit?") : Tr::tr("Does a pipeline make it fit?"),
        Tr::tr("Is the gradient exchange hidden?")};
    WordedCheck words{.title = titles.at(step)};
    if (step < std::ssize(sizing.checks))
        words.arithmetic = memoryReason(sizing.checks[step], sizing.basis);
    else if (step < sizingStepCount - 1)
        words.arithmetic = Tr::tr("Step %1 settled it.").arg(sizing.checks.size());
    else
        words.arithmetic = sizing.result && sizing.result->layout.dp() > 1 ? syncOutcome(*sizing.result)
                                                                           : exchangeReason(sizing);

    QString answer = Tr::tr("Skipped.");
    if (const auto yes = answerOfStep(sizing, step)) {
        answer = *yes ? Tr::tr("Yes.") : Tr::tr("No.");
        // The verdict does not repeat what the last answer means.
        words.brief =
            paragraph({words.title, answer, step == sizingStepCount - 1 ? words.arithmetic : QString()});
    }
    words.answer =
        paragraph({answer, step == sizingStepCount - 1 ? exchangeReason(sizing) : words.arithmetic});
    return words;
}

QString sizingLoad(const Sizing& sizing, const GpuType& gpu)
{
    if (!sizing.result)
        return Tr::tr("It does not fit.");
    const SizedLayout& result = *sizing.result;
    QStringList sentences{(sizing.basis == Basis::Weights
                               ? Tr::tr("Each GPU holds %1 of weights, which is %2.")
                               : Tr::tr("Each GPU holds %1, which is %2."))
                              .arg(decimalMemory(result.perGpu), memory(result.perGpu))};
    if (overflows(result, gpu))
        return sentences.constFirst();
    if (result.fitCheck.estimate.layout.zero() != result.layout.zero())
        sentences << Tr::tr("With ZeRO-1, the training state fits too.");
    return paragraph(sentences << needsToRun(result.fitCheck));
}

QString sizingVerdict(const Sizing& sizing, const GpuType& gpu)
{
    return paragraph(
        {sizing.result ? closed(layoutName(sizing.result->layout)) : QString(), sizingLoad(sizing, gpu)});
}

QString slowTpFinding(const SlowTp& slow, const Model& model)
{
    const auto times = [](double ratio) { return number(std::round(10 * ratio) / 10); };
    return Tr::tr("TP %1 would use links %2 times slower. For %3 a whole step would take %4 times as long.")
        .arg(number(slow.tp), times(slow.linkRatio), modelName(model), times(slow.stepRatio));
}

QString sizingCaution(const Sizing& sizing, const GpuType& gpu)
{
    if (!sizing.result)
        return sizing.basis == Basis::Training ? fullTrainingOnly() : QString();
    if (!overflows(*sizing.result, gpu))
        return fitCaution(sizing.result->fitCheck);
    const auto [need, limit] = gibibytesCompared(sizing.result->perGpuInTraining, usableMemory(gpu));
    return paragraph(
        {roomToServe(*sizing.result),
         Tr::tr("Training would put %1 GiB on each GPU, more than the usable %2.").arg(need, limit)});
}

} // namespace shardwise::text
