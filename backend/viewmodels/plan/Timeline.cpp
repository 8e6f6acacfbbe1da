#include "viewmodels/plan/Timeline.h"

#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"
#include "viewmodels/plan/PlotAxis.h"

namespace shardwise {
namespace {

/// Enough to show the pipeline full, if that is not too many passes to draw.
int microBatchesToDraw(const Estimate& estimate)
{
    constexpr int enough = 16;
    constexpr int mostPasses = 100'000;
    constexpr int mostStages = 256; // Beyond that, a row is thinner than a pixel.
    const Layout& layout = estimate.layout;
    if (layout.pp() > mostStages)
        return 0;
    const int wanted =
        std::min(estimate.microBatches, std::max(enough / layout.virtualStages(), 2 * layout.pp()));
    const int room = mostPasses / (2 * layout.chunks());
    return std::min(wanted, room - (room % scheduleOf(layout).round(layout)));
}

Lanes lanesOf(const Timetable& timetable, Seconds end)
{
    if (timetable.microBatches == 0)
        return {};
    QList<QStringList> labels;
    for (int microBatch = 1; microBatch <= timetable.microBatches; ++microBatch)
        labels << QStringList(QString::number(microBatch));
    Lanes::Rows rows;
    for (const std::vector<TimedPass>& passes : timetable.stages) {
        std::vector<Bar> bars;
        bars.reserve(passes.size());
        for (const TimedPass& pass : passes) {
            bars.push_back({.start = pass.start / end,
                            .end = pass.end / end,
                            .look = pass.backward ? BarLook::Backward : BarLook::Forward,
                            .labels = labels[pass.microBatch]});
        }
        rows.push_back(withGaps(bars, {.end = timetable.end / end, .look = BarLook::Bubble}));
        rows.back().push_back({.start = timetable.end / end, .end = 1, .look = BarLook::Sync});
    }
    return Lanes::of(std::move(rows));
}

} // namespace

int Timeline::passCount() const
{
    return passes->stages.empty() ? 0 : static_cast<int>(passes->stages.front().size());
}

const TimedPass* Timeline::passAt(int stage, int index) const
{
    const bool drawn = stage >= 0 && stage < std::ssize(passes->stages) && index >= 0 && index < passCount();
    return drawn ? &passes->stages[stage][index] : nullptr;
}

QString Timeline::describePass(int stage, int index) const
{
    const TimedPass* pass = passAt(stage, index);
    if (pass == nullptr)
        return {};
    const bool chunked = passCount() > 2 * passes->microBatches;
    const QString name = (pass->backward ? Tr::tr("Stage %1, backward %2") : Tr::tr("Stage %1, forward %2"))
                             .arg(text::number(stage + 1), text::number(pass->microBatch + 1));
    // A gap of a hundredth of a pass is no bubble that the eye would see.
    const auto bubble = [pass](const QString& sentence, Seconds gap) {
        return gap > 0.01 * (pass->end - pass->start) ? sentence.arg(text::milliseconds(gap)) : QString();
    };
    const TimedPass* before = passAt(stage, index - 1);
    return text::paragraph(
        {text::closed(chunked ? Tr::tr("%1, chunk %2").arg(name, text::number(pass->virtualStage + 1))
                              : name),
         bubble(Tr::tr("It follows a bubble of %1."), pass->start - (before != nullptr ? before->end : 0)),
         bubble(Tr::tr("A bubble of %1 ends the row."),
                index + 1 == passCount() ? passes->end - pass->end : 0)});
}

QPointF Timeline::spanOf(int stage, int index) const
{
    const TimedPass* pass = passAt(stage, index);
    return pass != nullptr ? QPointF(pass->start, pass->end) / end : QPointF(0, 1);
}

Timeline timelineOf(const Estimate& estimate, const std::vector<Stage>& stages)
{
    const Layout& layout = estimate.layout;
    const StepTime& step = estimate.step;
    const int drawn = microBatchesToDraw(estimate);
    Timeline timeline{.passes = std::make_shared<const Timetable>(timetableOf(layout, stages, drawn))};
    // Under ZeRO-2 and ZeRO-3 the traffic comes with each micro-batch.
    const double share = layout.zero() >= ZeroStage::Gradients ? 1.0 * drawn / estimate.microBatches : 1;
    timeline.end = timeline.passes->end + (share * step.dataParallel) + step.optimizer;
    timeline.lanes = lanesOf(*timeline.passes, timeline.end);
    if (drawn > 0)
        timeline.ticks = PlotAxis::upTo(timeline.end, 8).ticks(text::duration);

    const QString kind = text::scheduleName(layout);
    const QString all = Tr::tr("%Ln micro-batch(es)", nullptr, estimate.microBatches);
    timeline.subtitle = timeline.passes->microBatches == estimate.microBatches
                            ? Tr::tr("%1, %2").arg(kind, all)
                            : Tr::tr("%1, %2 (the figure uses %3)")
                                  .arg(kind, all, text::number(timeline.passes->microBatches));
    if (drawn == 0)
        timeline.subtitle = Tr::tr("%1, %2, with too many stages to draw").arg(kind, all);
    timeline.description =
        Tr::tr("%1. The bubble is %2, or %3 of the step.")
            .arg(timeline.subtitle, text::duration(step.bubble), text::percent(step.bubble / step.total()));

    const Seconds span = step.passes.total() + step.pipeline();
    Seconds start = 0;
    for (int index = 0; index < layout.pp(); ++index) {
        const Stage& stage = stages[index];
        const Seconds idle = span - step.sends - (estimate.microBatches * (stage.forward + stage.backward));
        timeline.stageSpeech
            << Tr::tr("Stage %1 starts after %2. A micro-batch takes %3 forward and %4 back. It is "
                      "idle for %5 of the step.")
                   .arg(text::number(index + 1), text::milliseconds(start), text::milliseconds(stage.forward),
                        text::milliseconds(stage.backward),
                        text::percent(layout.pp() > 1 ? std::max(0.0, idle) / step.total() : 0));
        start += stage.forward / layout.virtualStages();
    }
    return timeline;
}

} // namespace shardwise
