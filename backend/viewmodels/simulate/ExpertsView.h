#pragma once

#include "viewmodels/common/Lanes.h"
#include "viewmodels/plan/PlotAxis.h"
#include "viewmodels/simulate/RunView.h"
#include "viewmodels/simulate/Tile.h"

namespace shardwise {

/// The routing of one token to one of its experts.
struct Trip {
    Q_GADGET
    QML_VALUE_TYPE(trip)
    Q_PROPERTY(int token MEMBER token CONSTANT)
    Q_PROPERTY(int expert MEMBER expert CONSTANT)
    Q_PROPERTY(int slot MEMBER slot CONSTANT)
    Q_PROPERTY(int step MEMBER step CONSTANT)
    Q_PROPERTY(bool travels MEMBER travels CONSTANT)

public:
    int token = 0;
    int expert = 0;
    int slot = 0; ///< Its place in that expert's queue.
    int step = 0; ///< The step in which the expert processes the token.
    bool travels = false;
};

/// A layer of experts, with a lane for each GPU.
class ExpertsView : public shardwise::RunView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SimulateViewModel provides it.")
    Q_PROPERTY(QStringList letters MEMBER m_letters CONSTANT)
    Q_PROPERTY(QList<int> homes MEMBER m_homes CONSTANT)
    Q_PROPERTY(QList<int> hosts MEMBER m_hosts CONSTANT)
    Q_PROPERTY(QList<int> loads READ loads CONSTANT)
    Q_PROPERTY(QList<shardwise::Trip> trips READ trips CONSTANT)
    Q_PROPERTY(int sendStep READ sendStep CONSTANT)
    Q_PROPERTY(int returnStep READ returnStep CONSTANT)
    Q_PROPERTY(QList<shardwise::Tick> ticks READ ticks CONSTANT)
    Q_PROPERTY(shardwise::Lanes lanes MEMBER m_lanes CONSTANT)

public:
    ExpertsView(const io::Experiment& experiment, int seed, QObject* parent);

    [[nodiscard]] QUrl figure() const override { return QUrl(QStringLiteral("ExpertsFigure.qml")); }
    [[nodiscard]] QString holdings(int gpu, int step, bool foresight) const override;
    [[nodiscard]] QString verdict() const override;
    [[nodiscard]] text::RunQuestion runQuestion(int turn, SeededRandom& random) const override;
    [[nodiscard]] io::Code code() const override;
    [[nodiscard]] QStringList codeTags(int step) const override;
    [[nodiscard]] QString classesCode() const override;

    [[nodiscard]] QList<int> loads() const;
    [[nodiscard]] QList<Trip> trips() const;
    [[nodiscard]] static int sendStep() { return sim::ExpertsRun::sendStep; }
    [[nodiscard]] int returnStep() const { return m_run.returnStep(); }

    /// The GPU's token vectors, or their outputs once those have returned.
    [[nodiscard]] Q_INVOKABLE shardwise::Tile vectors(int gpu, int step) const;
    [[nodiscard]] Q_INVOKABLE shardwise::Tile scores(int gpu, int step) const;
    /// Explains a router score, or the token itself if `expert` is −1.
    [[nodiscard]] Q_INVOKABLE QString cell(int token, int expert, int step) const;
    /// Explains a slot in an expert's queue, or the expert itself if `slot` is −1.
    [[nodiscard]] Q_INVOKABLE QString queued(int expert, int slot, int step) const;
    [[nodiscard]] QList<Tick> ticks() const;
    /// The time at this step, as a fraction of the timeline.
    [[nodiscard]] Q_INVOKABLE double timeAt(int step) const { return shareOf(m_run.replay().timeAt(step)); }
    [[nodiscard]] Q_INVOKABLE QString describeBar(int gpu, int index) const;

private:
    [[nodiscard]] int operations() const override { return m_run.replay().lastStep(); }
    [[nodiscard]] QString operationTitle(int step) const override;
    [[nodiscard]] QString operationSentence(int step) const override;
    [[nodiscard]] QString operationNews(int step) const override;
    [[nodiscard]] QString opening() const override;
    [[nodiscard]] QString check() const override;
    [[nodiscard]] QList<Stretch> stretches() const override;

    [[nodiscard]] double shareOf(sim::Ticks time) const { return sim::unitsOf(time) / sim::unitsOf(m_span); }
    /// Null unless that GPU works on a token in that step.
    [[nodiscard]] const sim::Visit* visitOn(int gpu, int step) const;
    [[nodiscard]] std::vector<Bar> barsOf(int gpu) const;

    sim::ExpertsRun m_run;
    QStringList m_letters;
    QList<int> m_homes; ///< The GPU of each token.
    QList<int> m_hosts; ///< The GPU of each expert.
    Lanes m_lanes;
    sim::Ticks m_span = 1; ///< The length of the time axis, which both routers share.
    int m_rivalTurns = 0;  ///< The number of turns that the other router (even or skewed) takes.
};

} // namespace shardwise
