#pragma once

#include "scenes/simulate/SimulateState.h"
#include "viewmodels/common/History.h"
#include "viewmodels/common/Undoable.h"
#include "viewmodels/quiz/Round.h"
#include "viewmodels/screen/Screen.h"
#include "viewmodels/screen/ScreenEntry.h"
#include "viewmodels/simulate/ExperimentForm.h"
#include "viewmodels/simulate/RealSizeCard.h"
#include "viewmodels/simulate/RunPlayer.h"
#include "viewmodels/simulate/RunView.h"

namespace shardwise {

/// The Simulate screen around its figure: the topics and their settings, the three modes, undo and the
/// narration.
class SimulateViewModel : public shardwise::Screen, public Undoable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(shardwise::RunPlayer* player READ player CONSTANT)
    Q_PROPERTY(shardwise::Round* quiz READ quiz CONSTANT)
    Q_PROPERTY(shardwise::RunView* view READ view NOTIFY viewChanged)
    Q_PROPERTY(QStringList topics READ topicNames NOTIFY retranslated)
    Q_PROPERTY(int topic READ topic WRITE setTopic NOTIFY changed)
    Q_PROPERTY(shardwise::Form* form READ form CONSTANT)
    Q_PROPERTY(shardwise::RealSize realSize READ realSize NOTIFY realSizeChanged)

    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY changed)
    Q_PROPERTY(bool veiled READ veiled NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(int roundSeed READ roundSeed NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(int usualStepDuration READ usualStepDuration CONSTANT)

public:
    /// QuizMode, for QML.
    enum Mode {
        Explore = static_cast<int>(QuizMode::Explore),
        Predict = static_cast<int>(QuizMode::Predict),
        Challenge = static_cast<int>(QuizMode::Challenge)
    };
    Q_ENUM(Mode)

    static constexpr int challengeLength = 5;

    explicit SimulateViewModel(const ScreenContext& context);

    [[nodiscard]] QString name() const override { return tr("Simulate"); }
    [[nodiscard]] QUrl source() const override { return QUrl(QStringLiteral("SimulateScreen.qml")); }
    [[nodiscard]] QString titleOf(const Scene& scene) const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] QString brief() const override;
    void capture(Scene& scene) const override;
    void restore(const Scene& scene) override;
    [[nodiscard]] Playback* playback() override { return &m_player; }
    [[nodiscard]] Round* round() override { return m_quiz.active() ? &m_quiz : nullptr; }
    [[nodiscard]] Undoable* undoable() override { return this; }
    [[nodiscard]] QString nameOf(const KeptRound& round) const override;
    void goOn(const KeptRound& round) override;
    [[nodiscard]] QList<Slide> slides() const override;
    void setShown(bool shown) override;
    void retranslate() override;

    [[nodiscard]] RunPlayer* player() { return &m_player; }
    [[nodiscard]] Round* quiz() { return &m_quiz; }
    [[nodiscard]] RunView* view() const { return m_view; }
    [[nodiscard]] RealSize realSize() const;
    [[nodiscard]] static int usualStepDuration() { return SimulateState().stepDuration; }

    [[nodiscard]] static QStringList topicNames();
    [[nodiscard]] int topic() const { return experiments().topic; }
    void setTopic(int topic);
    [[nodiscard]] Form* form() { return &m_form; }
    Q_INVOKABLE void reshuffle();
    /// Goes to the same strategy at toy size.
    void imitate(const Layout& layout);

    /// Says what the next GPU holds, or with -1 the one before.
    Q_INVOKABLE void visitGpu(int offset);

    [[nodiscard]] Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Whether a question is open, whose answer the steps to come would give away.
    [[nodiscard]] bool veiled() const;
    [[nodiscard]] int roundSeed() const { return m_roundSeed; }
    Q_INVOKABLE void chooseRound(const QString& typed);
    [[nodiscard]] QString heading() const;

    [[nodiscard]] bool canUndo() const { return m_mode != Challenge && m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_mode != Challenge && m_history.canRedo(); }
    Q_INVOKABLE void undo() override;
    Q_INVOKABLE void redo() override;
    void setOnHold(bool onHold) override;
    void forgetHistory() override { m_history.startFrom(m_history.current()); }

signals:
    void changed();
    void viewChanged();
    void realSizeChanged();

private:
    /// A question, and the run that it is about.
    struct Posed {
        io::Experiment experiment;
        int seed = 0;
        text::RunQuestion runQuestion;
    };

    /// What the user has made. A challenge only borrows the figure.
    [[nodiscard]] const Experiments& experiments() const { return m_history.current(); }
    [[nodiscard]] bool questionIsOpen() const { return m_quiz.active() && !m_quiz.asker()->isSettled(); }
    void change(const Experiments& experiments);
    void takeEdit(const io::Experiment& experiment, const QString& key);
    [[nodiscard]] bool shows(const io::Experiment& experiment, int seed) const;
    void load(const io::Experiment& experiment, int seed);
    void replaceView(const io::Experiment& experiment);
    /// Without `from`, a challenge goes on from where it was left.
    void enter(Mode mode, const std::optional<RoundState>& from = {});
    [[nodiscard]] Posed questionAt(int turn) const;
    void pose();
    void narrate(Playback::Move move);
    void say(const QString& sentence);

    Announcer& m_announcer;
    const Scenario& m_scenario;
    const LessonPlayer& m_lesson;
    RunPlayer m_player;
    ExperimentForm m_form{this};
    History<Experiments> m_history{[this](const Experiments& /*experiments*/) {
        enter(m_mode, m_mode == Predict ? std::optional(RoundState{.turn = m_quiz.turn()}) : std::nullopt);
    }};
    Round m_quiz;
    RunView* m_view = nullptr;
    int m_viewSeed = 0;
    text::RunQuestion m_question;
    Mode m_mode = Explore;
    int m_roundSeed = SimulateState().roundSeed;
    int m_visitedGpu = -1;

    bool m_shown = false;
};

} // namespace shardwise
