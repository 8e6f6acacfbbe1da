#include "text/plan/PlanText.h"

#include "core/decide/Decide.h"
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
    case TimePart::Offload: return Tr::tr("traffic to and from the host");
    case TimePart::Optimizer: break;
    }
    return Tr::tr("the optimizer step");
}

QString bottleneck(const CostModel& costs, const Estimate& estimate)
{
    const TimePart part = bottleneckOf(estimate.step);
    if (partOf(estimate.step, TimePart::Compute) > 0.99 * estimate.step.total())
        return Tr::tr("Nearly all of a step is compute.");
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

/// The layout of the usual advice, TP across the whole fast group. If that one won, the runner-up.
const Estimate* obviousRival(const CostModel& costs, const Ranking& ranking)
{
    const Hardware& hardware = costs.hardware();
    const int usualTp =
        largestTp(hardware.gpus, hardware.interconnect.fastGroup, costs.model().shape.commonHeads());
    const auto isUsual = [&](const Contender& each) {
        return each.estimate.layout.tp() == usualTp && each.estimate.layout.cp() == 1;
    };
    const auto end = ranking.contenders.end();
    const auto best = ranking.contenders.begin() + *ranking.placeOf(ranking.recommended->layout);
    const auto usual = isUsual(*best) ? end : std::find_if(best + 1, end, isUsual);
    const auto rival = usual != end ? usual : best + 1;
    return rival != end ? &rival->estimate : nullptr;
}

/// Of the layouts that beat the recommended one but do not fit, the one that needs the least memory.
const Estimate* nearestMiss(const Ranking& ranking)
{
    const auto end = std::ranges::partition_point(ranking.tooLarge, [&](const Estimate& each) {
        return each.step.total() < ranking.recommended->step.total();
    });
    const auto leanest = std::ranges::min_element(ranking.tooLarge.begin(), end, {},
                                                  [](const Estimate& each) { return each.memory.need(); });
    return leanest != end ? &*leanest : nullptr;
}

QString nameOf(Lever lever, const Remedy& remedy)
{
    switch (lever) {
    case Lever::ChunkedLoss: return Tr::tr("a chunked loss");
    case Lever::Recompute: return settingPhrase(Setting::Recompute, static_cast<int>(Recompute::Full));
    case Lever::Lora: return QStringLiteral("LoRA");
    case Lever::Qlora: return QStringLiteral("QLoRA");
    case Lever::OffloadOptimizer: return Tr::tr("optimizer offload");
    case Lever::OffloadAll: return Tr::tr("full offload");
    case Lever::MoreRam: return Tr::tr("%1 GiB of RAM in each node").arg(number(*remedy.inputs.nodeRam));
    case Lever::ShorterSequence:
        return Tr::tr("sequences of %1 tokens").arg(number(*remedy.inputs.sequenceLength));
    case Lever::MoreGpus: break;
    }
    return gpuCount(remedy.gpus);
}

QString remedyName(const Remedy& remedy, std::optional<Framework> framework)
{
    QStringList names;
    for (const Lever lever : remedy.levers)
        names << nameOf(lever, remedy);
    const std::optional<Framework> needed = remedy.inputs.pins.framework;
    return needed == framework ? listOf(names)
                               : Tr::tr("%1 in %2").arg(listOf(names), frameworkName(*needed));
}

QString spareMemory(const CostModel& costs, const Estimate& estimate)
{
    return memory(costs.capacity() - estimate.memory.need());
}

QString standing(const CostModel& costs, const Estimate& best, bool fastest)
{
    const QString spare = spareMemory(costs, best);
    if (!best.surelyFits())
        return Tr::
            tr("It has only %1 to spare, and the estimate can be off by more than that. No layout has room.")
                .arg(spare);
    if (best.verdict == FitVerdict::Fits) {
        return (fastest ? Tr::tr("It is the fastest that fits, with %1 to spare.")
                        : Tr::tr("It is the fastest that has room, with %1 to spare."))
            .arg(spare);
    }
    return (fastest ? Tr::tr("It is the fastest that fits, but tight, with only %1 to spare.")
                    : Tr::tr("It is tight, with %1 to spare."))
        .arg(spare);
}

QString waysInWords(const Remedies& remedies, std::optional<Framework> framework)
{
    QStringList help;
    for (const WayToFit& way : waysToFit(remedies, {.pins = {.framework = framework}}, 0))
        help << way.name;
    return help.join(Tr::tr(", or with "));
}

} // namespace

QString fitCount(const Ranking& ranking)
{
    return Tr::tr("%1 of %2 layouts fit")
        .arg(number(static_cast<double>(ranking.fitting)), number(static_cast<double>(ranking.estimated)));
}

QStringList whyRecommended(const CostModel& costs, const Ranking& ranking)
{
    const Estimate& best = *ranking.recommended;
    const Estimate& first = ranking.contenders.front().estimate;
    const Estimate* tighter = first.step.total() < best.step.total() ? &first : nullptr;
    const Estimate* roomy =
        best.verdict == FitVerdict::Tight && ranking.fastestWithRoom ? &*ranking.fastestWithRoom : nullptr;
    const Estimate* rival = obviousRival(costs, ranking);
    const Estimate* miss = nearestMiss(ranking);
    // Names have to distinguish these from each other and from same-named layouts in the list.
    std::vector<Layout> named;
    for (const Estimate* each : {tighter, roomy, rival, miss}) {
        if (each == nullptr)
            continue;
        named.push_back(each->layout);
        if (const auto place = ranking.placeOf(each->layout))
            named.push_back(ranking.contenders[*place].estimate.layout);
    }
    const auto nameOf = [&](const Estimate* other) {
        return layoutName(other->layout) == layoutName(best.layout)
                   ? Tr::tr("The same layout with %1").arg(changesFrom(best.layout, other->layout))
                   : nameBeside(other->layout, best.layout, named);
    };

    QStringList reasons{standing(costs, best, tighter == nullptr)};
    if (tighter != nullptr) {
        reasons << Tr::tr("%1 is %2 quicker, but has only %3 to spare.")
                       .arg(nameOf(tighter), percent(1 - (tighter->step.total() / best.step.total())),
                            spareMemory(costs, *tighter));
    }
    if (roomy != nullptr) {
        reasons << Tr::tr("%1 has room, and is %2 slower.")
                       .arg(nameOf(roomy), percent((roomy->step.total() / best.step.total()) - 1));
    }
    QStringList rivals;
    if (rival != nullptr && (roomy == nullptr || rival->layout != roomy->layout))
        rivals << Tr::tr("%1 is %2.").arg(nameOf(rival), howMuchSlower(costs, *rival, best));
    if (miss != nullptr) {
        rivals << Tr::tr("%1 would be %2 quicker, but needs %3.")
                      .arg(nameOf(miss), duration(best.step.total() - miss->step.total()),
                           memory(miss->memory.need()));
    }
    QStringList paragraphs{paragraph(reasons << bottleneck(costs, best)), paragraph(rivals)};
    paragraphs.removeAll(QString());
    return paragraphs;
}

QStringList comparedWithRecommended(const CostModel& costs, const Ranking& ranking, const Estimate& estimate,
                                    const std::optional<Fix>& fix)
{
    const QString itself =
        paragraph({memorySentence(costs, estimate), fix ? fixSentence(costs, estimate, *fix) : QString(),
                   bottleneck(costs, estimate)});
    if (!ranking.recommended)
        return {itself};
    const Estimate& best = *ranking.recommended;
    if (estimate.layout == best.layout)
        return whyRecommended(costs, ranking);
    if (estimate.step.total() >= best.step.total())
        return {Tr::tr("Against the recommended layout it is %1.").arg(howMuchSlower(costs, estimate, best)),
                itself};

    const QString lead = duration(best.step.total() - estimate.step.total());
    if (!estimate.fits())
        return {Tr::tr("It would be %1 quicker than the recommended layout.").arg(lead), itself};
    return {(estimate.surelyFits() && guardedStep(costs, estimate) < guardedStep(costs, best)
                 ? Tr::tr("It is %1 quicker than the recommended layout, but outside the search.")
                 : Tr::tr("It is %1 quicker than the recommended layout, but has less room."))
                .arg(lead),
            itself};
}

QList<WayToFit> waysToFit(const Remedies& remedies, const PlanInputs& inputs, int gpus)
{
    const Pins& pins = inputs.pins;
    QList<WayToFit> ways;
    const auto addRepinned = [&](const QString& name, const Pins& changed) {
        ways.emplaceBack(WayToFit{.name = name, .inputs = inputs, .gpus = gpus}).inputs.pins = changed;
    };
    for (const Remedy& remedy : remedies.cheapestFirst)
        ways << WayToFit{
            .name = remedyName(remedy, pins.framework), .inputs = remedy.inputs, .gpus = remedy.gpus};
    for (const Setting setting : remedies.unpinning) {
        Pins freed = pins;
        freed[setting].reset();
        addRepinned(Tr::tr("unpinning %1").arg(settingName(setting)), freed);
    }
    if (remedies.unpinningAll)
        addRepinned(Tr::tr("unpinning every setting"), {.framework = pins.framework});
    for (const Framework other : remedies.frameworks)
        addRepinned(frameworkName(other), {.values = pins.values, .framework = other});
    if (remedies.anyFramework && remedies.frameworks.empty()) {
        addRepinned(Tr::tr("a framework that runs every layout"), {.values = pins.values});
        ways.last().inputs.textbook = true;
    }
    return ways;
}

QString remedySentence(const Remedies& remedies, std::optional<Framework> framework)
{
    const QString ways = waysInWords(remedies, framework);
    return ways.isEmpty() ? Tr::tr("Neither more GPUs nor a shorter sequence is enough by itself.")
                          : Tr::tr("It would fit with %1.").arg(ways);
}

QString roomSentence(const Remedies& remedies, std::optional<Framework> framework)
{
    const QString ways = waysInWords(remedies, framework);
    return ways.isEmpty() ? QString() : Tr::tr("It would have room with %1.").arg(ways);
}

QString pricingSentence(const Plan& plan)
{
    const std::optional<Framework> framework = plan.costs.job().framework;
    if (plan.unrunnable)
        return paragraph({Tr::tr("No framework can run this job, so it has the textbook's pricing."),
                          causeOf(*plan.unrunnable)});
    return framework ? Tr::tr("Priced for %1.").arg(frameworkName(*framework))
                     : Tr::tr("Priced by the textbook, for no framework.");
}

QString quickerSentence(const Plan& plan)
{
    if (!plan.quicker)
        return {};
    const auto& [framework, estimate] = *plan.quicker;
    return Tr::tr("%1 would be %2 quicker, with %3.")
        .arg(frameworkName(framework),
             percent(1 - (estimate.step.total() / plan.ranking.recommended->step.total())),
             layoutName(estimate.layout));
}

QStringList whyNothingFits(const CostModel& costs, const Ranking& ranking, const Remedies& remedies,
                           std::optional<Framework> pinned)
{
    const Estimate& closest = *ranking.leanest;
    if (closest.shortOfRam)
        return {paragraph(
                    {Tr::tr("Nothing fits."), memorySentence(costs, closest), hostSentence(costs, closest)}),
                remedySentence(remedies, pinned)};
    const auto [need, capacity] = gibibytesCompared(closest.memory.need(), costs.capacity());
    return {Tr::tr("Nothing fits. The closest, %1, needs %2 of %3 GiB.")
                .arg(layoutInFull(closest.layout), need, capacity),
            remedySentence(remedies, pinned)};
}

QString rankOfPick(const CostModel& costs, const Ranking& ranking, const QString& rule, const Layout& pick)
{
    const QString name = Tr::tr("%1's pick, %2,").arg(rule, withRecompute(layoutName(pick), pick));
    const auto layout = layoutFor(costs, pick.settings());
    if (!layout)
        return Tr::tr("%1 cannot run this job: %2").arg(name, causeOf(layout.error()));
    if (!costs.estimate(*layout).fits())
        return Tr::tr("%1 does not fit once activations are counted.").arg(name);
    const std::optional<int> place = ranking.placeOf(*layout);
    if (!place)
        return Tr::tr("%1 is outside the search, because of the pinned settings.").arg(name);

    const Layout& listed = ranking.contenders[*place].estimate.layout;
    const QString row = number(*place + 1);
    const QString rows = number(static_cast<double>(ranking.contenders.size()));
    return listed == *layout ? Tr::tr("%1 ranks %2 of %3.").arg(name, row, rows)
                             : Tr::tr("%1 is a variation of row %2 of %3, which has %4.")
                                   .arg(name, row, rows, changesFrom(*layout, listed));
}

} // namespace shardwise::text
