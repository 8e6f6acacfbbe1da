#pragma once

#include "viewmodels/common/Undoable.h"
#include "viewmodels/screen/Screen.h"
#include "viewmodels/screen/ScreenEntry.h"

namespace shardwise {

/// Owns the screens, tracks the current one, and applies scenes to them. Slides, lessons and the presenter
/// all work through it.
class Director : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(QVariantList screens READ viewModels CONSTANT)
    Q_PROPERTY(QStringList keys READ keys CONSTANT)
    Q_PROPERTY(QString screen READ key WRITE setScreen NOTIFY screenChanged)
    Q_PROPERTY(int index READ index NOTIFY screenChanged)

public:
    Director(Scenario& scenario, Undoable& scenarioUndo, Announcer& announcer, QObject* parent);

    /// No screen is current until a scene is shown.
    void add(const ScreenEntry& entry, const ScreenContext& context);
    [[nodiscard]] const ScreenFormats& formats() const { return m_formats; }
    [[nodiscard]] QVariantList viewModels() const;
    [[nodiscard]] QStringList keys() const;

    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] QString key() const { return m_formats.value(m_index).key; }
    [[nodiscard]] Screen& current() const { return *m_screens[m_index]; }
    [[nodiscard]] Screen& screenOf(const Scene& scene) const
    {
        return *m_screens[keys().indexOf(scene.screen)];
    }
    /// The window builds the screen before this returns. An unknown key changes nothing.
    void setScreen(const QString& key);

    [[nodiscard]] Scene capture() const;
    void show(const Scene& scene);
    [[nodiscard]] bool isPending() const;

    /// The current screen's playback step, where 0 is idle.
    [[nodiscard]] int step() const;
    void goToStep(int step) const;

    /// A short default name for a slide of the current screen.
    [[nodiscard]] Q_INVOKABLE QString title() const;
    /// The announcement for arriving on the current screen.
    [[nodiscard]] Q_INVOKABLE QString arrival() const;
    /// The slide for the first of these items that is a named part of the screen. If none is, the slide for
    /// the screen's current state. Empty if the screen has no figure.
    [[nodiscard]] Q_INVOKABLE QUrl figureAround(const QStringList& itemNames) const;
    [[nodiscard]] Q_INVOKABLE QString reason() const { return current().reason(); }
    Q_INVOKABLE void undo() { undoable().undo(); }
    Q_INVOKABLE void redo() { undoable().redo(); }

    /// Puts every undo history on hold, so that a lesson's changes do not enter it.
    void setBorrowed(bool borrowed);
    /// Whether a lesson's question is open, so that a figure must not show what comes next.
    [[nodiscard]] bool isVeiled() const { return m_veiled; }
    void setVeiled(bool veiled)
    {
        if (std::exchange(m_veiled, veiled) != veiled)
            emit veiledChanged();
    }
    /// Leaves nothing to undo on any screen.
    void forgetHistory();
    void retranslate();

signals:
    void screenChanged();
    void veiledChanged();
    /// The scenario or a screen's state has changed.
    void contentChanged();

private:
    void setQuiet(bool quiet);
    [[nodiscard]] Undoable& undoable() const;

    Scenario& m_scenario;
    Undoable& m_scenarioUndo;
    Announcer& m_announcer;
    ScreenFormats m_formats;
    QList<Screen*> m_screens;
    int m_index = -1;
    bool m_borrowed = false;
    bool m_showing = false; ///< Whether `show` is at work.
    bool m_veiled = false;
};

} // namespace shardwise
