#pragma once

#include "core/tensor/TensorQuiz.h"
#include "viewmodels/History.h"
#include "viewmodels/quiz/Asker.h"
#include "viewmodels/tensor/ScalingViewModel.h"
#include "viewmodels/tensor/TensorPass.h"

namespace shardwise {

/// The Tensor screen around its figure: the three modes, undo and the timing plot.
class TensorViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(shardwise::ScalingViewModel* scaling READ scaling CONSTANT)
    Q_PROPERTY(shardwise::TensorPass* pass READ pass NOTIFY changed)
    Q_PROPERTY(shardwise::Asker* asker READ asker CONSTANT)
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(int roundSeed READ roundSeed NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QList<int> outcomes READ outcomes NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)

public:
    enum Mode { Explore, Predict, Challenge };
    Q_ENUM(Mode)

    TensorViewModel(const Scenario& scenario, QObject* parent);

    /// Gives it the figure to drive. Until then it only keeps what `explore` is given.
    Q_INVOKABLE void attach(shardwise::TensorPass* pass);
    [[nodiscard]] TensorPass* pass() const { return m_pass; }

    /// What the user has made. A challenge only borrows the figure.
    [[nodiscard]] const TensorSetup& explored() const { return m_history.current(); }
    [[nodiscard]] bool oneAtATime() const { return m_pass != nullptr ? m_pass->oneAtATime() : m_oneAtATime; }
    void explore(const TensorSetup& setup, bool oneAtATime);

    [[nodiscard]] ScalingViewModel* scaling() { return &m_scaling; }
    [[nodiscard]] Asker* asker() { return &m_asker; }

    [[nodiscard]] Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    [[nodiscard]] bool canUndo() const { return m_mode != Challenge && m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_mode != Challenge && m_history.canRedo(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    void setHistoryOnHold(bool onHold);

    [[nodiscard]] int roundSeed() const { return m_roundSeed; }
    /// "Question 2 of 5".
    [[nodiscard]] QString heading() const;
    /// An Asker::Outcome for each question of a challenge.
    [[nodiscard]] QList<int> outcomes() const { return m_outcomes; }
    /// Empty until a challenge is over.
    [[nodiscard]] QString score() const;

    /// The pass, or the question that is being asked about it.
    [[nodiscard]] Q_INVOKABLE QString state() const;

    /// The next question, or after the last, the next round.
    Q_INVOKABLE void next();
    Q_INVOKABLE void chooseRound(const QString& typed);

signals:
    void changed();

private:
    void record();
    void startRound(int seed);
    void ask();
    void reveal();

    QPointer<TensorPass> m_pass;
    ScalingViewModel m_scaling;
    Asker m_asker{this};
    History<TensorSetup> m_history;
    bool m_oneAtATime = false;
    Mode m_mode = Explore;
    int m_turn = 0;
    int m_roundSeed = 1;
    std::vector<TensorQuestion> m_round;
    QList<int> m_outcomes;
};

} // namespace shardwise
