#pragma once

#include "io/topics/PipelineTopic.h"
#include "viewmodels/common/Lanes.h"
#include "viewmodels/common/Segment.h"
#include "viewmodels/plan/PlotAxis.h"
#include "viewmodels/simulate/RunView.h"
#include "viewmodels/simulate/Tile.h"

#include <QPointF>

namespace shardwise {

/// One schedule's half of the figure.
struct Track {
    Q_GADGET
    QML_VALUE_TYPE(track)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString remark MEMBER remark CONSTANT)
    Q_PROPERTY(QString result MEMBER result CONSTANT)
    Q_PROPERTY(shardwise::Lanes lanes MEMBER lanes CONSTANT)
    Q_PROPERTY(double mostHeld MEMBER mostHeld CONSTANT)
    Q_PROPERTY(QList<shardwise::Segment> measures MEMBER measures CONSTANT)

public:
    QString name;
    QString remark;
    QString result;
    Lanes lanes;
    double mostHeld = 0;     ///< By the fullest stage, in micro-batches.
    QList<Segment> measures; ///< The step time, the bubble and the peak activations.
};

/// One schedule or two on the same time scale. A step is the next moment at which any pass ends.
class PipelineView : public shardwise::RunView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")
    Q_PROPERTY(QList<shardwise::Track> tracks MEMBER m_tracks CONSTANT)
    Q_PROPERTY(QList<shardwise::Tick> ticks READ ticks CONSTANT)
    Q_PROPERTY(int followed READ followed CONSTANT)
    Q_PROPERTY(bool interleaves READ interleaves CONSTANT)
    Q_PROPERTY(bool splitsBackward READ splitsBackward CONSTANT)
    Q_PROPERTY(int mostHeld MEMBER m_mostHeld CONSTANT)

public:
    PipelineView(const io::Experiment& experiment, int seed, QObject* parent);

    [[nodiscard]] QUrl figure() const override { return QUrl(QStringLiteral("PipelineFigure.qml")); }
    [[nodiscard]] QString holdings(int gpu, int step, bool foresight) const override;
    [[nodiscard]] QString verdict() const override;
    [[nodiscard]] text::RunQuestion runQuestion(int turn, SeededRandom& random) const override;
    [[nodiscard]] io::Code code() const override;
    [[nodiscard]] QStringList codeTags(int step) const override;
    [[nodiscard]] QString classesCode() const override;
    [[nodiscard]] std::optional<sim::StepSetup> stepSetup() const override
    {
        return m_pipelines.front().run.setup;
    }

    [[nodiscard]] QList<Tick> ticks() const;
    [[nodiscard]] bool interleaves() const;
    [[nodiscard]] bool splitsBackward() const;
    /// The highlighted micro-batch, counted from 1, or 0 for none.
    [[nodiscard]] int followed() const { return experiment().as<io::PipelineSettings>().followed; }
    /// The time at this step, as a fraction of the timeline.
    [[nodiscard]] Q_INVOKABLE double timeAt(int step) const { return shareOf(ticksAt(step)); }
    /// The micro-batches whose activations each stage holds, a row for each.
    [[nodiscard]] Q_INVOKABLE shardwise::Tile held(int track, int step) const;
    /// The sends between stages during this step. Each point has the sender as x and the receiver as y.
    [[nodiscard]] Q_INVOKABLE QList<QPointF> handOvers(int track, int step) const;
    /// A stage's whole schedule, or without `foresight` only what it holds at this step.
    [[nodiscard]] Q_INVOKABLE QString describeStage(int track, int stage, int step, bool foresight) const;
    [[nodiscard]] Q_INVOKABLE QString describeBar(int track, int stage, int index) const;

private:
    [[nodiscard]] int operations() const override { return static_cast<int>(m_moments.size()) - 1; }
    [[nodiscard]] QString operationTitle(int step) const override;
    [[nodiscard]] QString operationSentence(int step) const override;
    [[nodiscard]] QString operationNews(int step) const override;
    [[nodiscard]] QString operationNumbers(int step) const override;
    [[nodiscard]] QString opening() const override;
    [[nodiscard]] QString check() const override;
    [[nodiscard]] QList<Stretch> stretches() const override;

    [[nodiscard]] sim::Ticks ticksAt(int step) const { return m_moments[std::clamp(step, 0, operations())]; }
    [[nodiscard]] int stepAt(sim::Ticks time) const;
    [[nodiscard]] double shareOf(sim::Ticks time) const
    {
        return sim::unitsOf(time) / sim::unitsOf(m_moments.back());
    }
    [[nodiscard]] std::vector<Bar> barsOf(const sim::PipelineRun& pipeline,
                                          const sim::StageTimes& stage) const;
    [[nodiscard]] Track trackOf(const sim::PipelineRun& pipeline) const;
    /// Joins the sentences of all schedules into a paragraph.
    [[nodiscard]] QString ofEach(const std::function<QString(const sim::PipelineRun&)>& sentence) const;

    /// The same for sentences that do not name their schedule. What holds for both is said once.
    [[nodiscard]] QString underEach(const std::function<QString(const sim::PipelineRun&)>& sentence) const;

    std::vector<sim::PipelineRun> m_pipelines;
    std::vector<sim::Ticks> m_moments{0};
    QList<Track> m_tracks;
    int m_mostHeld = 1; ///< The most micro-batches that any stage holds.
};

} // namespace shardwise
