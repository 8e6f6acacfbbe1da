#include "text/simulate/PipelineText.h"

#include "text/Format.h"
#include "text/Sums.h"
#include "text/Tr.h"
#include "text/plan/LayoutText.h"
#include "text/simulate/StepText.h"

#include <algorithm>

namespace shardwise::text {

using sim::Action;
using sim::Content;
using sim::Pass;
using sim::PipelineRun;

QString shortScheduleName(Schedule::Kind kind)
{
    return kind == Schedule::Kind::Interleaved ? Tr::tr("Interleaved") : scheduleName(kind);
}

QString scheduleRemark(Schedule::Kind kind)
{
    switch (kind) {
    case Schedule::Kind::GPipe: return Tr::tr("all forward passes, then all backward passes");
    case Schedule::Kind::Interleaved: return Tr::tr("each stage has two smaller chunks of layers");
    case Schedule::Kind::ZeroBubble: return Tr::tr("the weights' gradients are put off to fill the gaps");
    case Schedule::Kind::OneForwardOneBackward: break;
    }
    return Tr::tr("one forward, then one backward");
}

QString passLabel(Action action, int microBatch)
{
    const QString pattern = action == Action::Forward          ? Tr::tr("F%1", "forward")
                            : action == Action::Recompute      ? Tr::tr("R%1", "recompute")
                            : action == Action::WeightGradient ? Tr::tr("W%1", "the weights' gradient")
                                                               : Tr::tr("B%1", "backward");
    return pattern.arg(microBatch + 1);
}

QString passName(const sim::StepSetup& setup, const Pass& pass)
{
    const QString name = (pass.action == Action::Forward          ? Tr::tr("forward %1")
                          : pass.action == Action::Recompute      ? Tr::tr("recompute %1")
                          : pass.action == Action::WeightGradient ? Tr::tr("weight gradient %1")
                                                                  : Tr::tr("backward %1"))
                             .arg(number(pass.microBatch + 1));
    return setup.virtualStages > 1 ? Tr::tr("%1, chunk %2").arg(name, integer((pass.chunk / setup.pp) + 1))
                                   : name;
}

QString passWorking(const PipelineRun& pipeline, int stage, const Pass& pass)
{
    const sim::Trace& trace = pipeline.run.replay.trace();
    const bool forward = pass.action == Action::Forward || pass.action == Action::Recompute;
    const Content flowing = forward ? Content::Activations : Content::Errors;
    const QString taken =
        listOf(trace.find(trace.events[pass.firstEvent].reads, stage, flowing)->values.values);
    const sim::Block* given = trace.find(trace.events[pass.lastEvent].writes, stage, flowing);
    return paragraph({Tr::tr("Stage %1, %2.").arg(number(stage + 1), passName(pipeline.run.setup, pass)),
                      timeSpan(pass.start, pass.end),
                      given == nullptr ? Tr::tr("It turns the errors %1 into gradients.").arg(taken)
                      : forward
                          ? Tr::tr("It takes %1, and gives %2.").arg(taken, listOf(given->values.values))
                          : Tr::tr("It takes the errors %1, and gives back %2.")
                                .arg(taken, listOf(given->values.values))});
}

QString stageHoldings(const PipelineRun& pipeline, int stage, sim::Ticks time)
{
    Numbers held;
    for (const sim::Stay& stay : pipeline.stages[stage].staysAt(time))
        held.push_back(stay.microBatch + 1);
    const QString name = shortScheduleName(pipeline.run.setup.schedule);
    if (held.empty())
        return Tr::tr("Under %1, stage %2 holds no activations.").arg(name, number(stage + 1));
    return Tr::tr("Under %1, stage %2 holds the activations of micro-batch(es) %3.", nullptr,
                  static_cast<int>(held.size()))
        .arg(name, number(stage + 1), listOf(held));
}

QString pipelineResult(const PipelineRun& pipeline)
{
    return Tr::tr("%1 takes %2 units of time, with a bubble of %3, and its fullest GPU keeps %4 numbers of "
                  "activations.")
        .arg(shortScheduleName(pipeline.run.setup.schedule), timeText(pipeline.duration()),
             percent(pipeline.bubbleShare()), number(pipeline.mostActivations()));
}

} // namespace shardwise::text
