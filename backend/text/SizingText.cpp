#include "text/SizingText.h"

#include "core/decision/Decide.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/VerdictText.h"

#include <array>

namespace shardwise::text {
namespace {

QString memoryAnswer(const SizingCheck& check)
{
    const QString need = check.tp * check.pp == 1
                             ? Tr::tr("Each GPU needs %1").arg(decimalMemory(check.need))
                             : Tr::tr("At TP %1 × PP %2 each GPU needs %3")
                                   .arg(number(check.tp), number(check.pp), decimalMemory(check.need));
    return (check.answer() ? Tr::tr("Yes. %1, within its %2.") : Tr::tr("No. %1, more than its %2."))
        .arg(need, decimalMemory(check.limit));
}

QString syncAnswer(const SizedLayout& result)
{
    if (result.layout.dp() == 1)
        return Tr::tr("Skipped: one replica has no gradients to exchange.");
    const GradientSync& sync = result.sync;
    const QString figures = Tr::tr("At %1 it takes about %2 (a rough bound is %3), and the backward pass %4.")
                                .arg(bandwidth(sync.bandwidth), duration(sync.estimate),
                                     duration(sync.roughBound), duration(sync.backward));
    if (sync.hidden()) {
        return paragraph(
            {Tr::tr("Yes."), figures,
             Tr::tr(
                 "Gradients go out in buckets while that pass still runs, so only the last bucket shows.")});
    }
    return paragraph({Tr::tr("No."), figures,
                      Tr::tr("About %1 of each step is exposed. Use less DP or more PP, or accept it.")
                          .arg(duration(sync.exposed()))});
}

} // namespace

WordedCheck wordSizingStep(const Sizing& sizing, int step)
{
    const std::array<QString, sizingStepCount> titles{
        Tr::tr("Does it fit on one GPU?"), Tr::tr("Does it fit on one fast group?"),
        Tr::tr("Does a pipeline make it fit?"),
        Tr::tr("Does the gradient all-reduce hide behind the backward pass?")};
    WordedCheck words{.title = titles.at(step)};
    if (step < std::ssize(sizing.checks))
        words.answer = memoryAnswer(sizing.checks[step]);
    else if (step < sizingStepCount - 1)
        words.answer = Tr::tr("Skipped: step %1 settled it.").arg(sizing.checks.size());
    else
        words.answer = sizing.result ? syncAnswer(*sizing.result) : Tr::tr("Skipped: there is no layout.");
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
