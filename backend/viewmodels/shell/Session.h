#pragma once

#include "viewmodels/cluster/ClusterViewModel.h"
#include "viewmodels/learn/LearnViewModel.h"
#include "viewmodels/plan/PlanViewModel.h"
#include "viewmodels/scenario/ScenarioHistory.h"
#include "viewmodels/scene/Presenter.h"
#include "viewmodels/scene/Workspace.h"
#include "viewmodels/shell/FigureExport.h"
#include "viewmodels/shell/Preferences.h"
#include "viewmodels/tensor/TensorViewModel.h"

namespace shardwise {

/// The things that exist once in a window. `main` builds them and hands them to the QML as one.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(shardwise::Scenario* scenario READ scenario CONSTANT)
    Q_PROPERTY(shardwise::ScenarioHistory* history READ history CONSTANT)
    Q_PROPERTY(shardwise::Announcer* announcer READ announcer CONSTANT)
    Q_PROPERTY(shardwise::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(shardwise::FilePicker* filePicker READ filePicker CONSTANT)
    Q_PROPERTY(shardwise::FigureExport* figureExport READ figureExport CONSTANT)
    Q_PROPERTY(shardwise::Director* director READ director CONSTANT)
    Q_PROPERTY(shardwise::Workspace* workspace READ workspace CONSTANT)
    Q_PROPERTY(shardwise::Presenter* presenter READ presenter CONSTANT)
    Q_PROPERTY(shardwise::LessonPlayer* lesson READ lesson CONSTANT)
    Q_PROPERTY(shardwise::ClusterViewModel* cluster READ cluster CONSTANT)
    Q_PROPERTY(shardwise::TensorViewModel* tensor READ tensor CONSTANT)
    Q_PROPERTY(shardwise::PlanViewModel* plan READ plan CONSTANT)
    Q_PROPERTY(shardwise::LearnViewModel* learn READ learn CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY playingChanged)

public:
    Session(Preferences* preferences, FilePicker* filePicker);

    [[nodiscard]] Scenario* scenario() { return &m_scenario; }
    [[nodiscard]] ScenarioHistory* history() { return &m_history; }
    [[nodiscard]] Announcer* announcer() { return &m_announcer; }
    [[nodiscard]] Preferences* preferences() const { return m_preferences; }
    [[nodiscard]] FilePicker* filePicker() const { return m_filePicker; }
    [[nodiscard]] FigureExport* figureExport() { return &m_figureExport; }
    [[nodiscard]] Director* director() { return &m_director; }
    [[nodiscard]] Workspace* workspace() { return &m_workspace; }
    [[nodiscard]] Presenter* presenter() { return &m_presenter; }
    [[nodiscard]] LessonPlayer* lesson() { return &m_lesson; }
    [[nodiscard]] PlanViewModel* plan() { return &m_plan; }

    /// These are built when they are first asked for.
    [[nodiscard]] ClusterViewModel* cluster();
    [[nodiscard]] TensorViewModel* tensor();
    [[nodiscard]] LearnViewModel* learn();

    /// What the screens show, or during a lesson what they showed before it.
    [[nodiscard]] Scene ownScene() const { return m_lesson.ownScene().value_or(m_director.capture()); }
    /// Goes on from a session in another language. Its window must be up.
    void takeOver(Session& before);

    [[nodiscard]] static QString qtVersion() { return QString::fromLatin1(qVersion()); }

    /// Whether the screen is in the middle of a walk or a pass. The window keeps it up to date.
    [[nodiscard]] bool playing() const { return m_playing; }

signals:
    void playingChanged();

    /// Asks the screen to start its walk.
    void evaluationRequested();

private:
    Preferences* m_preferences;
    FilePicker* m_filePicker;
    Scenario m_scenario{this};
    Announcer m_announcer{this};
    ScenarioHistory m_history{m_scenario, m_announcer, this};
    FigureExport m_figureExport{m_announcer, m_filePicker, this};
    Progress m_progress{m_preferences->settings(), this};
    PlanViewModel m_plan{m_scenario, m_announcer, m_filePicker, this};
    Director m_director{*this};
    Workspace m_workspace{*this};
    Presenter m_presenter{*this};
    LessonPlayer m_lesson{m_director, m_announcer, m_progress, this};
    std::optional<ClusterViewModel> m_cluster;
    std::optional<TensorViewModel> m_tensor;
    std::optional<LearnViewModel> m_learn;
    bool m_playing = false;
};

} // namespace shardwise
