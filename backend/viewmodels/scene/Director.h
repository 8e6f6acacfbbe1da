#pragma once

#include "viewmodels/decide/DecideViewModel.h"

namespace shardwise {

class PassPlayer;
class Session;

/// Knows which screen is up and how it stands, and puts a scene on the screens.
/// Bookmarks, lessons and the presenter all work through it.
class Director : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(int screen READ screenIndex WRITE setScreenIndex NOTIFY screenChanged)

public:
    enum ScreenIndex { DecideScreen, TensorScreen, ClusterScreen, PlanScreen, LearnScreen };
    Q_ENUM(ScreenIndex)

    explicit Director(Session& session);

    /// The window's Decide view owns its view model.
    Q_INVOKABLE void attach(shardwise::DecideViewModel* decide);

    [[nodiscard]] ScreenId screen() const { return m_screen; }
    [[nodiscard]] int screenIndex() const { return static_cast<int>(m_screen); }
    /// The window builds the screen before this returns.
    void setScreenIndex(int index);

    [[nodiscard]] Scene capture() const;
    void show(const Scene& scene);

    /// From Decide or Cluster: goes to Plan with that rule's layout.
    Q_INVOKABLE void openInPlan();

    /// Of the screen's walk or pass, from 0 for idle.
    [[nodiscard]] int step() const;
    [[nodiscard]] int lastStep() const;
    void goToStep(int step);

    /// What the screen shows, in sentences.
    [[nodiscard]] QString summary() const;
    /// A few words that could name a bookmark of it.
    [[nodiscard]] Q_INVOKABLE QString title() const;

signals:
    void screenChanged();

private:
    [[nodiscard]] WalkStepper* stepper() const;
    [[nodiscard]] PassPlayer* player() const;

    Session& m_session;
    QPointer<DecideViewModel> m_decide;
    ScreenId m_screen = ScreenId::Decide;
};

} // namespace shardwise
