#include "text/Tr.h"
#include "text/simulate/PipelineStory.h"
#include "text/simulate/PipelineText.h"
#include "text/simulate/RunQuestions.h"
#include "text/simulate/StepText.h"

#include <algorithm>

namespace shardwise::text {
namespace {

QString setting(const sim::StepSetup& setup)
{
    return paragraph(
        {Tr::tr("%1 runs on %2 stages, with %Ln micro-batch(es).", nullptr, setup.microBatches)
             .arg(shortScheduleName(setup.schedule), number(setup.pp)),
         Tr::tr("A stage's forward pass takes 1, and its backward pass 2."),
         setup.slowStage ? Tr::tr("Stage %1 takes twice as long.").arg(number(*setup.slowStage + 1))
                         : QString(),
         setup.recompute ? Tr::tr("Each backward pass first repeats its forward pass.") : QString(),
         setup.links.speed > 0 ? Tr::tr("Sending takes time too.") : QString()});
}

RunQuestion aboutTheNextPass(const sim::PipelineRun& pipeline, SeededRandom& random)
{
    const sim::StepSetup& setup = pipeline.run.setup;
    const int stage = random.below(setup.pp);
    const std::vector<sim::Pass>& passes = pipeline.stages[stage].passes;
    const int index = random.between(1, static_cast<int>(passes.size()) - 1);
    const QString right = passName(setup, passes[index]);
    // The wrong options are the neighbouring passes.
    QStringList options;
    for (int other = std::max(0, std::min(index - 1, static_cast<int>(passes.size()) - 4));
         other < std::ssize(passes) && options.size() < 4; ++other)
        options << passName(setup, passes[other]);
    options.sort();
    const sim::Replay& replay = pipeline.run.replay;
    return {
        {.prompt = Tr::tr("Which pass does stage %1 take next?").arg(number(stage + 1)),
         .given = paragraph({Tr::tr("Stage %1 has just finished %2.")
                                 .arg(number(stage + 1), passName(setup, passes[index - 1])),
                             stageHoldings(pipeline, stage, passes[index - 1].end)}),
         .options = options,
         .answer = static_cast<double>(options.indexOf(right)),
         .working = paragraph({Tr::tr("The rule of %1 is: %2.")
                                   .arg(shortScheduleName(setup.schedule), scheduleRemark(setup.schedule)),
                               stageSchedule(pipeline, stage)})},
        replay.stepOf(passes[index - 1].lastEvent),
        replay.stepOf(passes[index].lastEvent)};
}

RunQuestion aboutTheTime(const sim::PipelineRun& pipeline)
{
    const sim::Ticks busy = pipeline.stages.front().busy();
    return {{.prompt = Tr::tr("At what time is the last pass over?"),
             .given = setting(pipeline.run.setup),
             .answer = sim::unitsOf(pipeline.duration()),
             .working = Tr::tr("Stage 1 works for %1, and is idle for %2.")
                            .arg(timeText(busy), timeText(pipeline.duration() - busy)),
             .tolerance = 0.01,
             .answerText = timeText(pipeline.duration())},
            0,
            pipeline.run.replay.lastStep()};
}

RunQuestion aboutTheMemory(const sim::PipelineRun& pipeline, SeededRandom& random)
{
    const int stage = random.below(pipeline.run.setup.pp);
    const sim::StageTimes& times = pipeline.stages[stage];
    const auto fullest = std::ranges::find_if(times.passes, [&](const sim::Pass& pass) {
        return std::ssize(times.staysAt(pass.end)) == times.mostStays;
    });
    return {{.prompt = Tr::tr("At most, how many forward passes of stage %1 are waiting for their backward "
                              "pass to finish?")
                           .arg(number(stage + 1)),
             .given = setting(pipeline.run.setup),
             .answer = 1.0 * times.mostStays,
             .working = paragraph(
                 {Tr::tr("Each forward pass adds one, and only a finished backward pass takes one away."),
                  stageHoldings(pipeline, stage, fullest->end)})},
            0,
            pipeline.run.replay.stepOf(fullest->lastEvent)};
}

} // namespace

RunQuestion pipelineQuestion(const sim::PipelineRun& pipeline, int turn, SeededRandom& random)
{
    if (turn % 3 == 0)
        return aboutTheNextPass(pipeline, random);
    return turn % 3 == 1 ? aboutTheMemory(pipeline, random) : aboutTheTime(pipeline);
}

} // namespace shardwise::text
