#include "viewmodels/simulate/PipelineView.h"

#include "io/code/TopicCode.h"
#include "text/Format.h"
#include "text/simulate/PipelineStory.h"
#include "text/simulate/PipelineText.h"
#include "text/simulate/StepText.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace shardwise {

using sim::Action;
using sim::PipelineRun;

PipelineView::PipelineView(const io::Experiment& experiment, int seed, QObject* parent)
    : RunView(experiment, parent)
{
    const auto& settings = experiment.as<io::PipelineSettings>();
    m_pipelines.emplace_back(settings.setup(seed));
    if (const auto rival = settings.rivalSetup(seed))
        m_pipelines.emplace_back(*rival);

    for (const PipelineRun& pipeline : m_pipelines) {
        for (const sim::StageTimes& stage : pipeline.stages) {
            std::ranges::transform(stage.passes, std::back_inserter(m_moments), &sim::Pass::end);
            m_mostHeld =
                std::max(m_mostHeld, static_cast<int>(std::ceil(pipeline.microBatchesIn(stage.mostStays))));
        }
    }
    std::ranges::sort(m_moments);
    m_moments.erase(std::ranges::unique(m_moments).begin(), m_moments.end());
    for (const PipelineRun& pipeline : m_pipelines)
        m_tracks << trackOf(pipeline);
}

std::vector<Bar> PipelineView::barsOf(const PipelineRun& pipeline, const sim::StageTimes& stage) const
{
    std::vector<Bar> bars;
    for (const sim::Pass& pass : stage.passes) {
        const bool forward = pass.action == Action::Forward || pass.action == Action::Recompute;
        const bool later = pass.chunk >= pipeline.run.setup.pp;
        bars.push_back(
            {.start = shareOf(pass.start),
             .end = shareOf(pass.end),
             .look = pass.microBatch + 1 == followed()       ? BarLook::Followed
                     : pass.action == Action::WeightGradient ? BarLook::WeightGradient
                     : forward ? (later ? BarLook::LaterForward : BarLook::Forward)
                     : later   ? BarLook::LaterBackward
                               : BarLook::Backward,
             .labels = {text::passLabel(pass.action, pass.microBatch), text::number(pass.microBatch + 1)}});
    }
    return withGaps(bars, {.end = shareOf(pipeline.duration()), .look = BarLook::Bubble});
}

Track PipelineView::trackOf(const PipelineRun& pipeline) const
{
    const Schedule::Kind kind = pipeline.run.setup.schedule;
    Track track{.name = text::shortScheduleName(kind),
                .remark = text::scheduleRemark(kind),
                .result = text::pipelineResult(pipeline)};
    Lanes::Rows rows;
    for (const sim::StageTimes& stage : pipeline.stages) {
        rows.push_back(barsOf(pipeline, stage));
        track.mostHeld = std::max(track.mostHeld, pipeline.microBatchesIn(stage.mostStays));
    }
    track.lanes = Lanes::of(std::move(rows));

    const int mostActivations =
        std::max(m_pipelines.front().mostActivations(), m_pipelines.back().mostActivations());
    for (const Segment& measure :
         {Segment{Hue::Compute, tr("Step time"), text::timeText(pipeline.duration()),
                  shareOf(pipeline.duration())},
          Segment{Hue::Pp, tr("Bubble"), text::percent(pipeline.bubbleShare()), pipeline.bubbleShare()},
          Segment{Hue::Activations, tr("Most micro-batches held"),
                  tr("%1 (%2 numbers)")
                      .arg(text::number(track.mostHeld), text::number(pipeline.mostActivations())),
                  1.0 * pipeline.mostActivations() / mostActivations}})
        track.measures << measure;
    return track;
}

int PipelineView::stepAt(sim::Ticks time) const
{
    return std::min(operations(),
                    static_cast<int>(std::ranges::lower_bound(m_moments, time) - m_moments.begin()));
}

QString PipelineView::ofEach(const std::function<QString(const PipelineRun&)>& sentence) const
{
    QStringList sentences;
    std::ranges::transform(m_pipelines, std::back_inserter(sentences), sentence);
    return text::paragraph(sentences);
}

QString PipelineView::underEach(const std::function<QString(const PipelineRun&)>& sentence) const
{
    if (QString first = sentence(m_pipelines.front()); first == sentence(m_pipelines.back()))
        return first;
    return ofEach([&](const PipelineRun& pipeline) {
        return tr("%1: %2").arg(text::shortScheduleName(pipeline.run.setup.schedule), sentence(pipeline));
    });
}

QString PipelineView::holdings(int gpu, int step, bool foresight) const
{
    return ofEach([&](const PipelineRun& pipeline) {
        return text::paragraph(
            {text::stageHoldings(pipeline, gpu, ticksAt(step)),
             foresight ? tr("At most it holds %1.")
                             .arg(text::number(pipeline.microBatchesIn(pipeline.stages[gpu].mostStays)))
                       : QString()});
    });
}

QString PipelineView::verdict() const
{
    return text::paragraph(
        {ofEach(text::pipelineResult),
         m_pipelines.size() > 1 ? text::comparison(m_pipelines.front(), m_pipelines.back()) : QString()});
}

text::RunQuestion PipelineView::runQuestion(int turn, SeededRandom& random) const
{
    const PipelineRun& pipeline = m_pipelines.front();
    text::RunQuestion runQuestion = text::pipelineQuestion(pipeline, turn, random);
    for (int* step : {&runQuestion.asked, &runQuestion.shown})
        *step = stepAt(std::min(pipeline.run.replay.timeAt(*step), pipeline.duration()));
    return runQuestion;
}

QList<Tick> PipelineView::ticks() const
{
    return PlotAxis::upTo(sim::unitsOf(m_moments.back()), 10).ticks(text::number);
}

bool PipelineView::interleaves() const
{
    return std::ranges::any_of(
        m_pipelines, [](const PipelineRun& pipeline) { return pipeline.run.setup.virtualStages > 1; });
}

bool PipelineView::splitsBackward() const
{
    return std::ranges::any_of(m_pipelines, [](const PipelineRun& pipeline) {
        return pipeline.stages.front().passes.back().action == Action::WeightGradient;
    });
}

Tile PipelineView::held(int track, int step) const
{
    // A chunk keeps only its part of a micro-batch's activations, so its cells are narrower.
    Tile tile{.columns = m_mostHeld * m_pipelines[track].run.setup.virtualStages};
    for (const sim::StageTimes& stage : m_pipelines[track].stages) {
        const std::vector<sim::Stay> stays = stage.staysAt(ticksAt(step));
        for (const sim::Stay& stay : stays)
            tile.add(stay.microBatch + 1 == followed() ? Tone::Followed : Tone::Activations,
                     text::number(stay.microBatch + 1));
        for (auto slot = std::ssize(stays); slot < tile.columns; ++slot)
            tile.add(Tone::Nothing);
    }
    return tile;
}

QList<QPointF> PipelineView::handOvers(int track, int step) const
{
    QList<QPointF> all;
    for (const sim::Event& event : m_pipelines[track].run.replay.trace().events) {
        if (event.operation.action == Action::Send && step <= operations() && event.start > ticksAt(step - 1)
            && event.start <= ticksAt(step))
            all << QPointF(event.gpus.front(), event.gpus.back());
    }
    return all;
}

QString PipelineView::describeStage(int track, int stage, int step, bool foresight) const
{
    return foresight ? text::stageSchedule(m_pipelines[track], stage)
                     : text::stageHoldings(m_pipelines[track], stage, ticksAt(step));
}

QString PipelineView::describeBar(int track, int stage, int index) const
{
    const PipelineRun& pipeline = m_pipelines[track];
    const QPointF span = m_tracks[track].lanes.spanOf(stage, index);
    const auto ticksOf = [this](double share) {
        return std::llround(share * static_cast<double>(m_moments.back()));
    };
    const std::vector<sim::Pass>& passes = pipeline.stages[stage].passes;
    const auto pass = std::ranges::find(passes, ticksOf(span.x()), &sim::Pass::start);
    return pass != passes.end() ? text::passWorking(pipeline, stage, *pass)
                                : text::paragraph({tr("Stage %1, bubble.").arg(stage + 1),
                                                   text::timeSpan(ticksOf(span.x()), ticksOf(span.y()))});
}

QString PipelineView::operationTitle(int step) const
{
    return tr("Time %1").arg(text::timeText(ticksAt(step)));
}

QString PipelineView::operationSentence(int step) const
{
    return underEach([&](const PipelineRun& pipeline) {
        return text::pipelineStory(pipeline, ticksAt(step), followed() - 1);
    });
}

QString PipelineView::operationNews(int step) const
{
    return underEach([&](const PipelineRun& pipeline) { return text::busyStages(pipeline, ticksAt(step)); });
}

QString PipelineView::operationNumbers(int step) const
{
    return underEach([&](const PipelineRun& pipeline) { return text::everyStage(pipeline, ticksAt(step)); });
}

QString PipelineView::opening() const
{
    return tr("Each stage is one GPU with two layers. A micro-batch goes forward through the stages, which "
              "takes 1 on each, and then back, which takes 2.");
}

QString PipelineView::check() const
{
    sim::Comparison both;
    for (const PipelineRun& pipeline : m_pipelines) {
        const sim::Comparison one = pipeline.run.compareWithOneGpu();
        both = {.numbers = both.numbers + one.numbers, .different = both.different + one.different};
    }
    return text::stepCheck(both);
}

QList<Stretch> PipelineView::stretches() const
{
    const PipelineRun& pipeline = m_pipelines.front();
    const auto isForward = [](const sim::Pass& pass) { return pass.action == Action::Forward; };
    const std::vector<sim::Pass>& last = pipeline.stages.back().passes;
    return passStretches(stepAt(std::ranges::find_if_not(last, isForward)->start),
                         stepAt(std::find_if(last.rbegin(), last.rend(), isForward)->end), lastStep());
}

io::Code PipelineView::code() const
{
    return io::pipelineCode(m_pipelines.front());
}

QStringList PipelineView::codeTags(int step) const
{
    QStringList tags;
    for (const sim::StageTimes& stage : m_pipelines.front().stages) {
        if (const auto pass = std::ranges::find(stage.passes, ticksAt(step), &sim::Pass::end);
            pass != stage.passes.end())
            tags << (pass->action == Action::Forward          ? u"forward"_s
                     : pass->action == Action::Recompute      ? u"recompute"_s
                     : pass->action == Action::WeightGradient ? u"weights"_s
                                                              : u"backward"_s);
    }
    return tags;
}

QString PipelineView::classesCode() const
{
    return io::classesCode(m_pipelines.front().run.setup);
}

} // namespace shardwise
