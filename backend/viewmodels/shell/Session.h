#pragma once

#include "viewmodels/cluster/ClusterViewModel.h"
#include "viewmodels/scenario/Scenario.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Preferences.h"
#include "viewmodels/tensor/TensorViewModel.h"

namespace shardwise {

/// The things that exist once in a window. `main` builds them and hands them to the QML as one.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application provides it.")
    Q_PROPERTY(shardwise::Scenario* scenario READ scenario CONSTANT)
    Q_PROPERTY(shardwise::Announcer* announcer READ announcer CONSTANT)
    Q_PROPERTY(shardwise::Preferences* preferences MEMBER m_preferences CONSTANT)
    Q_PROPERTY(shardwise::FilePicker* filePicker MEMBER m_filePicker CONSTANT)
    Q_PROPERTY(shardwise::ClusterViewModel* cluster READ cluster CONSTANT)
    Q_PROPERTY(shardwise::TensorViewModel* tensor READ tensor CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY playingChanged)

public:
    Session(Preferences* preferences, FilePicker* filePicker)
        : m_preferences(preferences), m_filePicker(filePicker)
    {
    }

    [[nodiscard]] Scenario* scenario() { return &m_scenario; }
    [[nodiscard]] Announcer* announcer() { return &m_announcer; }

    /// These are built when their screen is first shown.
    [[nodiscard]] ClusterViewModel* cluster()
    {
        return m_cluster ? &*m_cluster : &m_cluster.emplace(m_scenario, m_announcer, this);
    }

    [[nodiscard]] TensorViewModel* tensor()
    {
        return m_tensor ? &*m_tensor : &m_tensor.emplace(m_scenario, this);
    }

    [[nodiscard]] static QString qtVersion() { return QString::fromLatin1(qVersion()); }

    /// Whether the screen is in the middle of a walk or a pass. The window keeps it up to date.
    [[nodiscard]] bool playing() const { return m_playing; }

signals:
    void playingChanged();

    /// Asks the screen to start its walk.
    void evaluationRequested();

private:
    Scenario m_scenario{this};
    Announcer m_announcer{this};
    std::optional<ClusterViewModel> m_cluster;
    std::optional<TensorViewModel> m_tensor;
    Preferences* m_preferences;
    FilePicker* m_filePicker;
    bool m_playing = false;
};

} // namespace shardwise
