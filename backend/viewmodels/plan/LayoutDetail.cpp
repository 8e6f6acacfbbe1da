#include "viewmodels/plan/LayoutDetail.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/decide/WalkText.h"
#include "text/plan/AnswerText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

#include <set>

namespace shardwise {
namespace {

Hue::Meaning hueOf(TimePart part)
{
    switch (part) {
    case TimePart::Compute: return Hue::Compute;
    case TimePart::Tensor: return Hue::Tp;
    case TimePart::Context: return Hue::Cp;
    case TimePart::Expert: return Hue::Ep;
    case TimePart::Sends: return Hue::Sends;
    case TimePart::Bubble: return Hue::Pp;
    case TimePart::Data: return Hue::Dp;
    case TimePart::Offload: return Hue::Weights;
    case TimePart::Optimizer: break;
    }
    return Hue::Optimizer;
}

Hue::Meaning hueOf(MemoryPart part)
{
    switch (part) {
    case MemoryPart::Weights: return Hue::Weights;
    case MemoryPart::Gradients: return Hue::Gradients;
    case MemoryPart::Optimizer: return Hue::Optimizer;
    case MemoryPart::Activations: return Hue::Activations;
    case MemoryPart::Logits: return Hue::Logits;
    case MemoryPart::Buffers: return Hue::Compute;
    case MemoryPart::Headroom: break;
    }
    return Hue::Headroom;
}

std::set<int> stagesToShow(int stages, int fullest)
{
    std::set<int> shown{0, fullest, stages - 1};
    for (int quarter = 1; quarter <= 3 && shown.size() < 4; ++quarter)
        shown.insert(quarter * stages / 4);
    return shown;
}

StageBar barOf(int index, const Stage& stage, Bytes fullLength)
{
    StageBar bar{.stage = index,
                 .label = Tr::tr("Stage %1").arg(text::number(index + 1)),
                 .total = text::gibibytes(stage.memory.need()),
                 .share = stage.memory.need() / fullLength};
    QStringList spoken;
    for (const MemoryPart part : memoryParts) {
        const Bytes bytes = partOf(stage.memory, part);
        bar.parts << Segment{.hue = hueOf(part),
                             .label = text::partName(part),
                             .amount = text::gibibytesInDetail(bytes),
                             .share = bytes / fullLength};
        if (bytes > 0)
            spoken << Tr::tr("%1 %2").arg(text::partName(part), text::gibibytes(bytes));
    }
    bar.speech = Tr::tr("%1, with %Ln layer(s): %2. %3.", nullptr, stage.contents.layers)
                     .arg(bar.label, text::memory(stage.memory.need()), text::listOf(spoken));
    return bar;
}

} // namespace

QList<Segment> axesAboveOne(const QList<std::pair<Hue::Meaning, int>>& degrees)
{
    const QMap<Hue::Meaning, QString> names{{Hue::Tp, Tr::tr("TP")},
                                            {Hue::Cp, Tr::tr("CP")},
                                            {Hue::Pp, Tr::tr("PP")},
                                            {Hue::Dp, Tr::tr("DP")},
                                            {Hue::Ep, Tr::tr("EP")}};
    QList<Segment> axes;
    for (const auto& [hue, degree] : degrees) {
        if (degree > 1)
            axes << Segment{.hue = hue, .label = names[hue], .amount = text::number(degree)};
    }
    return axes;
}

QList<Segment> axesOf(const Layout& layout)
{
    QList<Segment> axes = axesAboveOne({{Hue::Tp, layout.tp()},
                                        {Hue::Cp, layout.cp()},
                                        {Hue::Pp, layout.pp()},
                                        {Hue::Dp, layout.dp()},
                                        {Hue::Ep, layout.ep()}});
    if (axes.isEmpty())
        return {Segment{.label = text::layoutName(layout)}};
    if (layout.zero() != ZeroStage::None)
        axes << Segment{.hue = Hue::Zero, .label = text::zeroStageName(layout.zero())};
    return axes;
}

LayoutDetail detailOf(const CostModel& costs, const Estimate& estimate)
{
    const Layout& layout = estimate.layout;
    const std::vector<Stage> stages = costs.stages(layout);
    const Bytes fullLength = std::max(costs.capacity(), estimate.memory.need());
    LayoutDetail detail{
        .name = text::spokenLayout(layout),
        .axes = axesOf(layout),
        .options = text::layoutOptions(layout),
        .microBatch = Tr::tr("%Ln sequence(s) of %1 tokens at a time", nullptr, layout.microBatch())
                          .arg(text::number(costs.job().sequenceLength)),
        .verdict = text::verdictName(estimate.verdict),
        .fits = estimate.fits(),
        .tight = estimate.tight(),
        .utilisation = Tr::tr("The GPUs reach %1 of their peak speed (MFU).")
                           .arg(text::percent(costs.utilisation(estimate))),
        .fullestStage = estimate.fullestStage,
        .fullest = barOf(estimate.fullestStage, stages[estimate.fullestStage], fullLength),
        .memory = text::memorySentence(costs, estimate),
        .spare = estimate.fits() ? text::gibibytes(costs.capacity() - estimate.memory.need()) : QString(),
        .capacity = text::gibibytes(costs.capacity()),
        .capacityShare = costs.capacity() / fullLength,
        .step = text::duration(estimate.step.total()),
        .timeline = timelineOf(estimate, stages)};
    for (const int index : stagesToShow(layout.pp(), estimate.fullestStage))
        detail.stages << barOf(index, stages[index], fullLength);
    for (const MemoryPart part : memoryParts)
        detail.partRemarks << text::partRemark(part, costs, estimate);
    for (const TimePart part : timeParts) {
        if (const Seconds time = partOf(estimate.step, part); time > 0) {
            detail.stepParts << Segment{.hue = hueOf(part),
                                        .label = text::partName(part),
                                        .amount = text::duration(time),
                                        .share = time / estimate.step.total()};
        }
    }
    return detail;
}

} // namespace shardwise
