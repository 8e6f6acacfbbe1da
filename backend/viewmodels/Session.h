#pragma once

#include "scenes/SceneJson.h"
#include "viewmodels/ScreenList.h"
#include "viewmodels/cluster/ClusterViewModel.h"
#include "viewmodels/decide/DecideViewModel.h"
#include "viewmodels/deck/DeckEditor.h"
#include "viewmodels/deck/Rehearsal.h"
#include "viewmodels/learn/LearnViewModel.h"
#include "viewmodels/plan/PlanViewModel.h"
#include "viewmodels/present/Presenter.h"
#include "viewmodels/reading/TextReader.h"
#include "viewmodels/scenario/ScenarioHistory.h"
#include "viewmodels/shell/FigureExport.h"
#include "viewmodels/shell/Preferences.h"
#include "viewmodels/simulate/SimulateViewModel.h"
#include "viewmodels/tensor/TensorViewModel.h"
#include "viewmodels/workspace/Recovery.h"
#include "viewmodels/workspace/SetAside.h"

namespace shardwise {

/// Owns the objects that a window has one of. `main` builds it and hands it to QML.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(shardwise::Scenario* scenario READ scenario CONSTANT)
    Q_PROPERTY(shardwise::Announcer* announcer READ announcer CONSTANT)
    Q_PROPERTY(shardwise::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(shardwise::FilePicker* filePicker READ filePicker CONSTANT)
    Q_PROPERTY(shardwise::FigureExport* figureExport READ figureExport CONSTANT)
    Q_PROPERTY(shardwise::TextReader* reader READ reader CONSTANT)
    Q_PROPERTY(shardwise::Director* director READ director CONSTANT)
    Q_PROPERTY(shardwise::Workspace* workspace READ workspace CONSTANT)
    Q_PROPERTY(shardwise::Recovery* recovery READ recovery CONSTANT)
    Q_PROPERTY(shardwise::SetAside* setAside READ setAside CONSTANT)
    Q_PROPERTY(shardwise::Presenter* presenter READ presenter CONSTANT)
    Q_PROPERTY(shardwise::DeckEditor* editor READ editor CONSTANT)
    Q_PROPERTY(shardwise::LessonPlayer* lesson READ lesson CONSTANT)
    Q_PROPERTY(shardwise::DecideViewModel* decide READ decide CONSTANT)
    Q_PROPERTY(shardwise::ClusterViewModel* cluster READ cluster CONSTANT)
    Q_PROPERTY(shardwise::TensorViewModel* tensor READ tensor CONSTANT)
    Q_PROPERTY(shardwise::SimulateViewModel* simulate READ simulate CONSTANT)
    Q_PROPERTY(shardwise::PlanViewModel* plan READ plan CONSTANT)
    Q_PROPERTY(shardwise::LearnViewModel* learn READ learn CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY playingChanged)

public:
    Session(Preferences* preferences, FilePicker* filePicker, const Scene& first = usualScene(),
            const QList<ScreenEntry>& screens = builtInScreens());

    ~Session() override { emit ending(); }
    Q_DISABLE_COPY_MOVE(Session)

    [[nodiscard]] Scenario* scenario() { return &m_scenario; }
    [[nodiscard]] ScenarioHistory* history() { return &m_history; }
    [[nodiscard]] Announcer* announcer() { return &m_announcer; }
    [[nodiscard]] Preferences* preferences() const { return m_preferences; }
    [[nodiscard]] FilePicker* filePicker() const { return m_filePicker; }
    [[nodiscard]] FigureExport* figureExport() { return &m_figureExport; }
    [[nodiscard]] TextReader* reader() { return &m_reader; }
    [[nodiscard]] Director* director() { return &m_director; }
    [[nodiscard]] Workspace* workspace() { return &m_workspace; }
    [[nodiscard]] Presenter* presenter() { return &m_presenter; }
    [[nodiscard]] DeckEditor* editor() { return &m_editor; }
    [[nodiscard]] Rehearsal& rehearsal() { return m_rehearsal; }
    [[nodiscard]] LessonPlayer* lesson() { return &m_lesson; }
    [[nodiscard]] Recovery* recovery() { return &m_recovery; }
    [[nodiscard]] SetAside* setAside() { return &m_setAside; }

    /// These serve actions that span screens, and tests. The window finds a screen through the director.
    [[nodiscard]] DecideViewModel* decide() const { return m_director.findChild<DecideViewModel*>(); }
    [[nodiscard]] ClusterViewModel* cluster() const { return m_director.findChild<ClusterViewModel*>(); }
    [[nodiscard]] TensorViewModel* tensor() const { return m_director.findChild<TensorViewModel*>(); }
    [[nodiscard]] SimulateViewModel* simulate() const { return m_director.findChild<SimulateViewModel*>(); }
    [[nodiscard]] PlanViewModel* plan() const { return m_director.findChild<PlanViewModel*>(); }
    [[nodiscard]] LearnViewModel* learn() const { return m_director.findChild<LearnViewModel*>(); }

    /// Switches to Plan and opens the layout that the current screen picked, with that screen's job.
    Q_INVOKABLE void openInPlan();
    /// Switches to Simulate and runs the picked layout at toy size.
    Q_INVOKABLE void watchItRun();
    /// Opens a built-in puzzle in Simulate's Build mode.
    Q_INVOKABLE void openPuzzle(const QString& id);
    Q_INVOKABLE void openNextPuzzle();
    Q_INVOKABLE void backToHomework();
    /// Opens one layer of that layout on Simulate.
    Q_INVOKABLE void showLayer();

    /// Replaces the workspace with the built-in lecture and presents it. It does not ask about unsaved work.
    Q_INVOKABLE void giveLecture();
    /// The same, but it opens the editor.
    Q_INVOKABLE void editLecture();

    [[nodiscard]] static QString qtVersion() { return QString::fromLatin1(qVersion()); }

    /// Whether the screen is in the middle of a walk or a pass. The window keeps it up to date.
    [[nodiscard]] bool playing() const { return m_playing; }

signals:
    void playingChanged();
    /// It is about to be destroyed, while all its objects are still whole.
    void ending();

    /// Asks the screen to start its walk.
    void evaluationRequested();
    /// The language has changed, and the QML engine has to follow.
    void retranslated();

private:
    void leadToAndFromLearn();
    void dismissProblems();
    void retranslate();

    Preferences* m_preferences;
    FilePicker* m_filePicker;
    Scenario m_scenario{this};
    Announcer m_announcer{this};
    ScenarioHistory m_history{m_scenario, m_announcer, this};
    FigureExport m_figureExport{m_announcer, m_filePicker, this};
    TextReader m_reader{m_announcer, m_filePicker, this};
    Progress m_progress{m_preferences->settings(), this};
    Director m_director{m_scenario, m_history, m_announcer, this};
    Work m_work{m_director, this};
    LessonPlayer m_lesson{m_director, m_work, m_announcer, m_progress, this};
    Workspace m_workspace{m_director, m_work, m_lesson, m_announcer, *m_preferences, m_filePicker, this};
    Recovery m_recovery{m_workspace, m_director, m_announcer, this};
    SetAside m_setAside{m_director, m_work, m_lesson, m_recovery, m_announcer, this};
    Presenter m_presenter{m_director, m_lesson, m_workspace, m_announcer, this};
    Rehearsal m_rehearsal;
    DeckEditor m_editor{m_workspace, m_director, m_rehearsal, m_announcer, m_filePicker, this};
    bool m_playing = false;
};

} // namespace shardwise
