#pragma once

#include "scenes/simulate/SimulateState.h"
#include "viewmodels/puzzle/Builder.h"
#include "viewmodels/quiz/QuizViewModel.h"
#include "viewmodels/simulate/CodeListing.h"
#include "viewmodels/simulate/ExperimentForm.h"
#include "viewmodels/simulate/RealSizeCard.h"
#include "viewmodels/simulate/RunPlayer.h"
#include "viewmodels/simulate/RunView.h"

namespace shardwise {

/// The Simulate screen: the topics and their settings, their questions and the narration.
class SimulateViewModel : public shardwise::QuizViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(shardwise::RunPlayer* player READ player CONSTANT)
    Q_PROPERTY(shardwise::RunView* view READ view NOTIFY viewChanged)
    Q_PROPERTY(QStringList topics READ topicNames NOTIFY retranslated)
    Q_PROPERTY(QStringList topicsWithoutPuzzles READ topicsWithoutPuzzles NOTIFY retranslated)
    Q_PROPERTY(int topic READ topic WRITE setTopic NOTIFY changed)
    Q_PROPERTY(shardwise::Form* form READ form CONSTANT)
    Q_PROPERTY(shardwise::RealSize realSize READ realSize NOTIFY realSizeChanged)

    Q_PROPERTY(shardwise::Builder* builder READ builder CONSTANT)
    Q_PROPERTY(shardwise::CodeListing* code READ code CONSTANT)
    Q_PROPERTY(bool veiled READ veiled NOTIFY changed)
    Q_PROPERTY(int usualStepDuration READ usualStepDuration CONSTANT)

public:
    static constexpr int challengeLength = 5;

    explicit SimulateViewModel(const ScreenContext& context);

    [[nodiscard]] QString name() const override { return tr("Simulate"); }
    [[nodiscard]] QUrl source() const override { return QUrl(QStringLiteral("SimulateScreen.qml")); }
    [[nodiscard]] QString titleOf(const Scene& scene) const override;
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] QString brief() const override;
    [[nodiscard]] QString reason() const override;
    void capture(Scene& scene) const override;
    void restore(const Scene& scene) override;
    [[nodiscard]] Playback* playback() override { return &m_player; }

    [[nodiscard]] QString nameOf(const KeptRound& round) const override;
    void goOn(const KeptRound& round) override;
    [[nodiscard]] QList<Frame> frames() const override;
    void setShown(bool shown) override;
    void retranslate() override;

    [[nodiscard]] RunPlayer* player() { return &m_player; }

    [[nodiscard]] RunView* view() const { return m_view; }
    [[nodiscard]] RealSize realSize() const;
    [[nodiscard]] static int usualStepDuration() { return SimulateState().stepDuration; }

    [[nodiscard]] static QStringList topicNames();
    [[nodiscard]] static QStringList topicsWithoutPuzzles();
    /// In Build it is the puzzle's topic, or -1, and choosing one opens a puzzle.
    [[nodiscard]] int topic() const;
    void setTopic(int topic);
    [[nodiscard]] Form* form() { return &m_form; }
    Q_INVOKABLE void reshuffle();
    /// Sets up an experiment with this layout's strategy at toy size.
    void imitate(const Layout& layout);
    /// Shows one layer of this layout.
    void showLayer(const Layout& layout, const Job& job);

    [[nodiscard]] Builder* builder() { return &m_builder; }
    [[nodiscard]] CodeListing* code() { return &m_code; }
    /// Opens the run that Explore shows as a program in Build.
    Q_INVOKABLE void changeRun();
    void openPuzzle(const io::Puzzle& puzzle, const std::optional<QString>& program = {});

    /// Announces what the next GPU holds, or with -1 the previous one.
    Q_INVOKABLE void visitGpu(int offset);

    /// Whether later steps are hidden because they would give away the answer to an open question.
    [[nodiscard]] bool veiled() const;

signals:

    void viewChanged();
    void realSizeChanged();

private:
    /// A question, and the run that it is about.
    struct Posed {
        io::Experiment experiment;
        int seed = 0;
        text::RunQuestion runQuestion;
    };

    [[nodiscard]] const Experiments& experiments() const { return m_history.current(); }

    void change(const Experiments& experiments);
    void open(const io::Experiment& experiment);
    void followScenario();
    /// Brings the run, or its question, up to date.
    void reenter();
    void takeEdit(const io::Experiment& experiment, const QString& key);
    [[nodiscard]] bool shows(const io::Experiment& experiment, int seed) const;
    void load(const io::Experiment& experiment, int seed);
    void replaceView(const io::Experiment& experiment);

    [[nodiscard]] Posed posedAt(int turn) const;

    void narrate(Playback::Move move);

    int prepareChallenge() override { return challengeLength; }
    [[nodiscard]] KeptRound challengeName() const override
    {
        return {.screen = simulateFormat().key, .topic = experiments().current()->key()};
    }
    [[nodiscard]] text::Question questionAt(int turn) const override
    {
        return posedAt(turn).runQuestion.question;
    }
    void explore() override;
    void pose() override;
    void reveal() override { m_player.goToStep(m_question.shown); }
    [[nodiscard]] QString undone() const override;
    void say(const QString& sentence) override;
    void refuse(const InputError& error) override { m_form.refuse(text::describe(error)); }
    void dismissProblem() override { m_form.dismissProblem(); }

    Announcer& m_announcer;
    const Preferences& m_preferences;
    const Scenario& m_scenario;
    const Director& m_director;
    RunPlayer m_player;
    ExperimentForm m_form{this};
    Builder m_builder;
    CodeListing m_code;
    History<Experiments> m_history{[this](const Experiments& /*experiments*/) { reenter(); }};

    RunView* m_view = nullptr;
    std::optional<io::Experiment> m_loaded; ///< As it was asked for, before it adopted the scenario.
    int m_viewSeed = 0;
    text::RunQuestion m_question;

    int m_visitedGpu = -1;

    bool m_shown = false;
    bool m_settling = false; ///< The player is on its way to a program's outcome, which the edit announces.
};

} // namespace shardwise
