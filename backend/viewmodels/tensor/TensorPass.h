#pragma once

#include "text/InputError.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/tensor/PassTables.h"
#include "viewmodels/tensor/RingViewModel.h"

#include <QPointer>
#include <QQmlParserStatus>

namespace shardwise {

/// One sharded forward pass: its shape and numbers, and what is said of it.
/// The user's changes are written here, in C++, which is why a QML binding on a property survives them.
class TensorPass : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(int gpus READ gpus WRITE setGpus NOTIFY gpusChanged)
    Q_PROPERTY(int rows READ rows WRITE setRows NOTIFY rowsChanged)
    Q_PROPERTY(int columns READ columns WRITE setColumns NOTIFY columnsChanged)
    Q_PROPERTY(SplitKind split READ split WRITE setSplit NOTIFY splitChanged)
    Q_PROPERTY(int seed READ seed WRITE setSeed NOTIFY seedChanged)
    Q_PROPERTY(bool labels READ labels WRITE setLabels NOTIFY labelsChanged)
    Q_PROPERTY(shardwise::Announcer* announcer READ announcer WRITE setAnnouncer NOTIFY announcerChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(shardwise::PassPlayer* player READ player CONSTANT)
    Q_PROPERTY(shardwise::PassTables* tables READ tables CONSTANT)
    Q_PROPERTY(shardwise::RingViewModel* ring READ ring CONSTANT)

    // These repeat the player's properties, because a QML alias reaches only one object deep.
    Q_PROPERTY(shardwise::PassPlayer::Phase phase READ phase WRITE setPhase NOTIFY phaseChanged)
    Q_PROPERTY(int activeGpu READ activeGpu WRITE setActiveGpu NOTIFY activeGpuChanged)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool oneAtATime READ oneAtATime WRITE setOneAtATime NOTIFY oneAtATimeChanged)
    Q_PROPERTY(int stepDuration READ stepDuration WRITE setStepDuration NOTIFY stepDurationChanged)

    Q_PROPERTY(Veil veil READ veil NOTIFY shown)
    Q_PROPERTY(QString collective READ collectiveName NOTIFY shown)
    Q_PROPERTY(bool hasRing READ hasRing NOTIFY shown)
    Q_PROPERTY(QStringList phaseNames READ phaseNames NOTIFY shown)
    Q_PROPERTY(QStringList phaseCaptions READ phaseCaptions NOTIFY shown)
    Q_PROPERTY(QString comparison READ comparison NOTIFY shown)
    Q_PROPERTY(QString megatronNote READ megatronNote NOTIFY shown)

public:
    enum SplitKind { Columns, Rows, Mlp };
    Q_ENUM(SplitKind)

    enum Dimension { GpuCount, RowCount, ColumnCount };
    Q_ENUM(Dimension)

    /// What an open question hides. While anything is hidden, the pass cannot be played or edited.
    enum Veil { NoVeil, OverResults, OverCut };
    Q_ENUM(Veil)

    explicit TensorPass(QObject* parent = nullptr, std::unique_ptr<Alarm> alarm = makeTimerAlarm());

    [[nodiscard]] int gpus() const { return m_setup.shape.gpus; }
    [[nodiscard]] int rows() const { return m_setup.shape.rows; }
    [[nodiscard]] int columns() const { return m_setup.shape.columns; }
    [[nodiscard]] SplitKind split() const { return static_cast<SplitKind>(m_setup.shape.split); }
    [[nodiscard]] int seed() const { return m_setup.seed; }
    [[nodiscard]] bool labels() const { return m_labels; }

    /// Bindings arrive one by one, so an invalid value is remembered and applied once the others allow it.
    void setGpus(int gpus);
    void setRows(int rows);
    void setColumns(int columns);
    void setSplit(SplitKind split);
    void setSeed(int seed);
    void setLabels(bool labels);

    /// These take user input. An invalid value is dropped.
    Q_INVOKABLE void choose(shardwise::TensorPass::Dimension dimension, const QString& typed);
    Q_INVOKABLE void chooseSplit(shardwise::TensorPass::SplitKind split);
    Q_INVOKABLE void toggleLabels() { setLabels(!m_labels); }
    Q_INVOKABLE void reshuffle();
    /// Edits the focused cell by a digit, a minus or a plus sign. False for any other key.
    Q_INVOKABLE bool type(const QString& key);
    Q_INVOKABLE void nudge(int amount);
    /// Pauses on this GPU's part of the compute. The same GPU again, or one out of range, shows all GPUs.
    Q_INVOKABLE void hold(int gpu);
    Q_INVOKABLE void holdNeighbour(int offset);

    [[nodiscard]] PassPlayer::Phase phase() const { return m_player.phase(); }
    [[nodiscard]] int activeGpu() const { return m_player.activeGpu(); }
    [[nodiscard]] bool playing() const { return m_player.playing(); }
    [[nodiscard]] bool oneAtATime() const { return m_player.oneAtATime(); }
    [[nodiscard]] int stepDuration() const { return m_player.stepDuration(); }
    [[nodiscard]] int step() const { return m_player.step(); }
    [[nodiscard]] int lastStep() const { return m_player.lastStep(); }
    void setPhase(PassPlayer::Phase value) { m_player.setPhase(value); }
    void setActiveGpu(int value) { m_player.setActiveGpu(value); }
    void setPlaying(bool value) { m_player.setPlaying(value); }
    void setOneAtATime(bool value) { m_player.setOneAtATime(value); }
    void setStepDuration(int value) { m_player.setStepDuration(value); }

    [[nodiscard]] const TensorSetup& setup() const { return m_setup; }
    /// False, with `problem` set, if the shape is refused.
    bool setSetup(const TensorSetup& setup);

    [[nodiscard]] Veil veil() const { return m_veil; }
    void setVeil(Veil veil);

    [[nodiscard]] QString problem() const;
    bool refuse(const InputError& error);
    Q_INVOKABLE void dismissProblem();

    [[nodiscard]] Announcer* announcer() const { return m_announcer; }
    void setAnnouncer(Announcer* announcer);

    [[nodiscard]] PassPlayer* player() { return &m_player; }
    [[nodiscard]] PassTables* tables() { return &m_tables; }
    [[nodiscard]] RingViewModel* ring() { return &m_ring; }
    [[nodiscard]] const RingViewModel* ring() const { return &m_ring; }
    /// Shows the all-reduce as a ring in place of the pass, until the pass changes.
    Q_INVOKABLE void openRing();
    void retranslate();
    [[nodiscard]] const ShardedPass& numbers() const { return m_pass; }

    [[nodiscard]] QString collectiveName() const;
    [[nodiscard]] bool hasRing() const
    {
        return m_veil == NoVeil && m_pass.collective == Collective::AllReduce;
    }
    /// These list only the phases that this pass has.
    [[nodiscard]] QStringList phaseNames() const;
    [[nodiscard]] QStringList phaseCaptions() const;
    [[nodiscard]] QString comparison() const;
    [[nodiscard]] QString megatronNote() const;
    /// Describes the shape and how far the pass has played.
    [[nodiscard]] Q_INVOKABLE QString summary() const;
    /// The summary, and the numbers that are on the screen.
    [[nodiscard]] Q_INVOKABLE QString description() const { return summary() + m_tables.listing(); }
    Q_INVOKABLE void announce(const QString& sentence);

    void classBegin() override;
    void componentComplete() override;

signals:
    void gpusChanged();
    void rowsChanged();
    void columnsChanged();
    void splitChanged();
    void seedChanged();
    void labelsChanged();
    void phaseChanged();
    void activeGpuChanged();
    void playingChanged();
    void oneAtATimeChanged();
    void stepDurationChanged();
    void announcerChanged();
    void problemChanged();
    void shown();
    void setupChanged();

private:
    template <typename Value>
    void want(Value TensorShape::* member, Value value)
    {
        m_wantedShape.*member = value;
        if (m_complete)
            takeWantedShape();
    }

    [[nodiscard]] int heldGpu() const;
    void takeWantedShape();
    void setFocusedCell(int value);
    void show(bool reshaped);
    void narrate(PassPlayer::Move move);
    [[nodiscard]] QString phaseSentence() const;

    TensorSetup m_setup;
    TensorShape m_wantedShape;
    ShardedPass m_pass;
    Veil m_veil = NoVeil;
    bool m_labels = true;
    bool m_complete = true;
    std::optional<InputError> m_problem;
    QPointer<Announcer> m_announcer;
    PassPlayer m_player;
    PassTables m_tables{m_pass, m_player, this};
    RingViewModel m_ring{this};
};

} // namespace shardwise
