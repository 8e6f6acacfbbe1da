#include "text/decide/FitCheckText.h"

#include "text/Format.h"
#include "text/Notes.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"

namespace shardwise::text {
namespace {

QString speedAgainst(const FitCheck& fitCheck, const FitCheck& other)
{
    // Under pure DP each GPU needs at least one sequence, which may force a larger batch.
    if (fitCheck.job.globalBatch > 1.25 * other.job.globalBatch)
        return Tr::tr("It needs a larger batch, of %1 sequences.").arg(number(fitCheck.job.globalBatch));
    const double longer = (other.tokensPerSecond() / fitCheck.tokensPerSecond()) - 1;
    if (std::abs(longer) < 0.01)
        return Tr::tr("It would be about as fast.");
    return (longer > 0 ? Tr::tr("It would be %1 slower.") : Tr::tr("It would still be %1 quicker."))
        .arg(percent(std::abs(longer)));
}

} // namespace

QString needsToRun(const FitCheck& fitCheck)
{
    const Layout& layout = fitCheck.toRun();
    const double longer = (fitCheck.estimate.step.total() / fitCheck.withoutRecompute.step.total()) - 1;
    return paragraph(
        applicable({{layout.ep() > 1,
                     Tr::tr("A TP group deals its experts out whole, as EP %1.").arg(number(layout.ep()))},
                    {layout.recompute() != Recompute::None,
                     Tr::tr("Its activations fit only with full recompute, which makes a step %1 longer.")
                         .arg(percent(longer))}}));
}

QString fitCaution(const FitCheck& fitCheck)
{
    if (fitCheck.fault)
        return Tr::tr("This layout cannot run: %1 Plan searches for one that can.")
            .arg(causeOf(*fitCheck.fault));
    const auto [need, capacity] = gibibytesCompared(fitCheck.estimate.memory.need(), fitCheck.capacity);
    switch (fitCheck.estimate.verdict) {
    case FitVerdict::Fits: return {};
    case FitVerdict::Tight:
        return Tr::tr("With its activations it is tight: the fullest GPU needs %1 of %2 GiB.")
            .arg(need, capacity);
    case FitVerdict::MayNotFit:
        return Tr::tr("With its activations it may not fit: the fullest GPU needs %1 of %2 GiB.")
            .arg(need, capacity);
    case FitVerdict::TooLarge: break;
    }
    return Tr::tr("With all its memory counted it does not fit, even with full recompute: the fullest GPU "
                  "needs %1 of %2 GiB. Plan searches for a layout that does.")
        .arg(need, capacity);
}

QString leadSentence(const std::optional<SearchLead>& lead)
{
    if (!lead)
        return {};
    return Tr::tr("Plan finds a quicker layout. In %1, %2 tokens take %3 with this one and %4 with Plan's.")
        .arg(frameworkName(lead->framework), parameterCount(lead->tokens), longDuration(lead->byRule),
             longDuration(lead->bySearch));
}

QString stageThreeSentence(const Decision& decision)
{
    const Fit* fit = decision.fit();
    if (!decision.stageThree
        || (fit != nullptr && fit->layout == decision.stageThree->withoutRecompute.layout))
        return {};
    const FitCheck& fitCheck = *decision.stageThree;
    if (!fitCheck.runs())
        return Tr::tr(
            "ZeRO-3 alone (FSDP) would hold the training state, but not all else that a step needs.");

    const QString link = decision.hardware.usesNetwork() ? Tr::tr("the network") : linkName(GpuLink::Pcie);
    const QString pattern =
        fitCheck.estimate.layout.recompute() == Recompute::None
            ? Tr::tr("ZeRO-3 alone (FSDP) would fit, but its weights cross %1, for %2 overhead.")
            : Tr::tr(
                  "ZeRO-3 alone (FSDP) would fit with recompute, but its weights cross %1, for %2 overhead.");
    return paragraph(
        {pattern.arg(link, percent(fitCheck.estimate.step.overheadShare())),
         fit != nullptr && fit->fitCheck.runs() ? speedAgainst(fitCheck, fit->fitCheck) : QString()});
}

} // namespace shardwise::text
