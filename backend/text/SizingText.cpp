#include "text/SizingText.h"

#include "core/decision/Decide.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/VerdictText.h"
#include "text/plan/LayoutText.h"

#include <array>
#include <cmath>

namespace shardwise::text {
namespace {

QString memoryReason(const SizingCheck& check)
{
    const QString need = check.tp * check.pp == 1
                             ? Tr::tr("Each GPU needs %1").arg(decimalMemory(check.need))
                             : Tr::tr("At TP %1 × PP %2 each GPU needs %3")
                                   .arg(number(check.tp), number(check.pp), decimalMemory(check.need));
    return (check.answer() ? Tr::tr("%1, within its %2.") : Tr::tr("%1, more than its %2."))
        .arg(need, decimalMemory(check.limit));
}

QString syncReason(const SizedLayout& result)
{
    if (result.layout.dp() == 1)
        return Tr::tr("One replica has no gradients to exchange.");
    const GradientSync& sync = result.sync;
    const QString figures = Tr::tr("At %1 it takes about %2 (a rough bound is %3), and the backward pass %4.")
                                .arg(bandwidth(sync.bandwidth), duration(sync.estimate),
                                     duration(sync.roughBound), duration(sync.backward));
    if (sync.hidden()) {
        return paragraph(
            {figures,
             Tr::tr(
                 "Gradients go out in buckets while that pass still runs, so only the last bucket shows.")});
    }
    return paragraph(
        {figures, Tr::tr("About %1 of each step is exposed. Use less DP or more PP, or accept it.")
                      .arg(duration(sync.exposed()))});
}

} // namespace

WordedCheck wordSizingStep(const Sizing& sizing, int step)
{
    const std::array<QString, sizingStepCount> titles{
        Tr::tr("Does it fit on one GPU?"), Tr::tr("Does it fit on one fast group?"),
        Tr::tr("Does a pipeline make it fit?"), Tr::tr("Does the all-reduce hide?")};
    WordedCheck words{.title = titles.at(step)};
    if (step < std::ssize(sizing.checks))
        words.arithmetic = memoryReason(sizing.checks[step]);
    else if (step < sizingStepCount - 1)
        words.arithmetic = Tr::tr("Step %1 settled it.").arg(sizing.checks.size());
    else
        words.arithmetic = sizing.result ? syncReason(*sizing.result) : Tr::tr("There is no layout.");

    QString answer = Tr::tr("Skipped.");
    if (const auto yes = answerOfStep(sizing, step)) {
        answer = *yes ? Tr::tr("Yes.") : Tr::tr("No.");
        words.brief = paragraph({words.title, answer});
    }
    words.answer = paragraph({answer, words.arithmetic});
    return words;
}

QString sizingVerdict(const Sizing& sizing)
{
    if (!sizing.result)
        return Tr::tr("It does not fit.");
    return Tr::tr("%1. Each GPU holds %2, which is %3.")
        .arg(layoutName(sizing.result->layout), decimalMemory(sizing.result->perGpu),
             memory(sizing.result->perGpu));
}

QString slowTpFinding(const SlowTp& slow, const Model& model)
{
    const auto times = [](double ratio) { return number(std::round(10 * ratio) / 10); };
    return Tr::tr("TP %1 would use links %2 times slower. For %3 a whole step would take %4 times as long.")
        .arg(number(slow.tp), times(slow.linkRatio), modelName(model), times(slow.stepRatio));
}

QString overflowInTraining(const Sizing& sizing, const GpuType& gpu)
{
    if (!sizing.result || sizing.result->perGpuInTraining <= usableMemory(gpu))
        return {};
    const auto [need, limit] = gibibytesCompared(sizing.result->perGpuInTraining, usableMemory(gpu));
    return Tr::tr(
               "That is enough to serve the model, not to train it: training would put %1 GiB on each GPU, "
               "more than the usable %2.")
        .arg(need, limit);
}

} // namespace shardwise::text
