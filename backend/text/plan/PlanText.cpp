#include "text/plan/PlanText.h"

#include "core/decision/Decide.h"
#include "core/plan/Validity.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"

namespace shardwise::text {
namespace {

QString cost(TimePart part, const CostModel& costs, const Layout& layout)
{
    const Hardware& hardware = costs.hardware();
    switch (part) {
    case TimePart::Compute: return Tr::tr("compute");
    case TimePart::Tensor: return Tr::tr("TP traffic over %1").arg(linkOf(layout.tensorGroup(), hardware));
    case TimePart::Context: return Tr::tr("CP traffic over %1").arg(linkOf(layout.contextGroup(), hardware));
    case TimePart::Expert: return Tr::tr("EP traffic");
    case TimePart::Sends: return Tr::tr("sends between stages");
    case TimePart::Bubble: return Tr::tr("the pipeline's bubble");
    case TimePart::Data: return Tr::tr("DP traffic");
    case TimePart::Optimizer: break;
    }
    return Tr::tr("the optimizer step");
}

QString bottleneck(const CostModel& costs, const Estimate& estimate)
{
    const TimePart part = bottleneckOf(estimate.step);
    const auto shareOf = [&](TimePart each) {
        return percent(partOf(estimate.step, each) / estimate.step.total());
    };
    return Tr::tr("Compute is %1 of a step; the bottleneck is %2, with %3.")
        .arg(shareOf(TimePart::Compute), cost(part, costs, estimate.layout), shareOf(part));
}

/// "3% slower: it spends 0.5 s more on compute".
QString howMuchSlower(const CostModel& costs, const Estimate& slower, const Estimate& faster)
{
    const TimePart part = greatestLoss(slower.step, faster.step);
    const Seconds lost = partOf(slower.step, part) - partOf(faster.step, part);
    if (lost <= 0)
        return Tr::tr("just as fast");
    const bool recomputes =
        part == TimePart::Compute && slower.layout.recompute() > faster.layout.recompute();
    const bool thinner = part == TimePart::Compute
                         && slower.layout.tp() * slower.layout.cp() * faster.layout.microBatch()
                                > faster.layout.tp() * faster.layout.cp() * slower.layout.microBatch();
    return Tr::tr("%1 slower: it spends %2 more on %3")
        .arg(percent((slower.step.total() / faster.step.total()) - 1), duration(lost),
             recomputes ? Tr::tr("recomputing")
             : thinner  ? Tr::tr("compute, in smaller pieces")
                        : cost(part, costs, slower.layout));
}

/// The usual advice is to fill the fast links with TP. Where that won, the rival is the runner-up.
const Estimate* obviousRival(const CostModel& costs, const Ranking& ranking)
{
    const Hardware& hardware = costs.hardware();
    const int usualTp =
        largestTp(hardware.gpus, hardware.interconnect.fastGroup, costs.model().shape.attention.heads);
    const auto& contenders = ranking.contenders;
    const auto usual = std::ranges::find_if(contenders, [&](const Contender& each) {
        return each.estimate.layout.tp() == usualTp && each.estimate.layout.cp() == 1;
    });
    if (usual != contenders.end() && usual != contenders.begin())
        return &usual->estimate;
    return contenders.size() > 1 ? &contenders[1].estimate : nullptr;
}

/// By its name, or if that is the same as the other's, by what differs.
QString nameBeside(const Layout& layout, const Layout& other)
{
    return layoutName(layout) == layoutName(other)
               ? Tr::tr("This one with %1").arg(changesFrom(other, layout))
               : layoutName(layout);
}

} // namespace

QString fitCount(const Ranking& ranking)
{
    return Tr::tr("%1 of %2 fit")
        .arg(number(static_cast<double>(ranking.fitting)), number(static_cast<double>(ranking.estimated)));
}

QStringList whyBest(const CostModel& costs, const Ranking& ranking)
{
    const Estimate& best = ranking.contenders.front().estimate;
    const QString spare = memory(costs.capacity() - best.memory.need());
    QStringList reasons{
        best.verdict == FitVerdict::Tight
            ? Tr::tr("It is the fastest that fits, but tight, with only %1 to spare.").arg(spare)
            : Tr::tr("It is the fastest that fits, with %1 to spare.").arg(spare)};
    if (const auto& roomy = ranking.fastestWithRoom; roomy && best.verdict == FitVerdict::Tight) {
        reasons << Tr::tr("%1 has room, and is %2 slower.")
                       .arg(nameBeside(roomy->layout, best.layout),
                            percent((roomy->step.total() / best.step.total()) - 1));
    }
    reasons = {paragraph(reasons << bottleneck(costs, best))};

    QStringList rivals;
    if (const Estimate* rival = obviousRival(costs, ranking))
        rivals << Tr::tr("%1 is %2.").arg(layoutName(rival->layout), howMuchSlower(costs, *rival, best));
    const auto faster = std::ranges::subrange(
        ranking.tooLarge.begin(), std::ranges::partition_point(ranking.tooLarge, [&](const Estimate& each) {
            return each.step.total() < best.step.total();
        }));
    if (!faster.empty()) {
        const Estimate& quicker =
            *std::ranges::min_element(faster, {}, [](const Estimate& each) { return each.memory.need(); });
        rivals << Tr::tr("%1 would be %2 quicker, but needs %3.")
                      .arg(nameBeside(quicker.layout, best.layout),
                           duration(best.step.total() - quicker.step.total()), memory(quicker.memory.need()));
    }
    return rivals.isEmpty() ? reasons : reasons << paragraph(rivals);
}

QStringList comparedWithBest(const CostModel& costs, const Ranking& ranking, const Estimate& estimate)
{
    const QString itself = paragraph({memorySentence(costs, estimate), bottleneck(costs, estimate)});
    if (ranking.contenders.empty())
        return {itself};
    const Estimate& best = ranking.contenders.front().estimate;
    if (estimate.layout == best.layout)
        return whyBest(costs, ranking);
    if (estimate.step.total() >= best.step.total())
        return {Tr::tr("Against the best it is %1.").arg(howMuchSlower(costs, estimate, best)), itself};
    const QString lead = duration(best.step.total() - estimate.step.total());
    return {estimate.fits() ? Tr::tr("It is %1 quicker than the best, but outside the search.").arg(lead)
                            : Tr::tr("It would be %1 quicker than the best.").arg(lead),
            itself};
}

QStringList whyNothingFits(const CostModel& costs, const Ranking& ranking, const Remedies& remedies)
{
    const Estimate& closest = *ranking.leanest;
    const auto [need, capacity] = gibibytesCompared(closest.memory.need(), costs.capacity());
    QStringList help;
    if (remedies.gpus)
        help << gpuCount(*remedies.gpus);
    if (remedies.sequenceLength)
        help << Tr::tr("sequences of %1 tokens").arg(number(*remedies.sequenceLength));
    for (const Setting setting : remedies.unpinning) {
        help << (setting == Setting::Recompute ? Tr::tr("more recompute than is pinned")
                                               : Tr::tr("unpinning %1").arg(settingName(setting)));
    }
    if (remedies.unpinningAll)
        help << Tr::tr("unpinning every setting");
    if (remedies.anyFramework)
        help << Tr::tr("another framework");
    return {Tr::tr("Nothing fits. The closest, %1, needs %2 of %3 GiB.")
                .arg(layoutInFull(closest.layout), need, capacity),
            help.isEmpty() ? Tr::tr("Neither more GPUs nor a shorter sequence is enough by itself.")
                           : Tr::tr("It would fit with %1.").arg(help.join(Tr::tr(", or with ")))};
}

QString rankOfPick(const CostModel& costs, const Ranking& ranking, const QString& rule, const Layout& pick)
{
    const QString name = Tr::tr("%1's pick, %2,").arg(rule, layoutName(pick));
    const auto layout = layoutFor(costs, pick.degrees());
    if (!layout)
        return Tr::tr("%1 cannot run this job: %2").arg(name, causeOf(layout.error()));
    const Estimate plain = costs.estimate(*layout);
    const std::optional<int> place = ranking.placeOf(*layout);
    if (!place) {
        return plain.fits() ? Tr::tr("%1 is outside the search, because of the pins.").arg(name)
                            : Tr::tr("%1 does not fit once activations are counted.").arg(name);
    }
    const Layout& tuned = ranking.contenders[*place].estimate.layout;
    const QString rank =
        Tr::tr("%1 ranks %2 of %3")
            .arg(name, number(*place + 1), number(static_cast<double>(ranking.contenders.size())));
    if (tuned == *layout)
        return closed(rank);
    const QString asTuned = Tr::tr("%1 with %2.").arg(rank, changesFrom(*layout, tuned));
    return plain.fits()
               ? asTuned
               : paragraph({asTuned, Tr::tr("As it stands it needs %1.").arg(memory(plain.memory.need()))});
}

} // namespace shardwise::text
