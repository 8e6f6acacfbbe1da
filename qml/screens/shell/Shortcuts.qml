import QtQuick
import Shardwise.ViewModels

// The keys that work anywhere in the window. KeysSheet lists them.
Item {
    id: keys

    required property Session session
    required property Dialogs dialogs
    required property PlayScreen screen
    // Where to look for figures to export.
    required property Item figures
    property bool slideShown: false
    readonly property Presenter presenter: session.presenter
    readonly property bool onTensor: session.director.screen === Director.TensorScreen

    signal screenRequested(int index)
    signal regionRequested(int direction)
    signal nextDisplayRequested
    signal quitRequested

    component ScreenKey: Shortcut {
        enabled: !keys.slideShown
    }

    // A key, unlike a click, leaves the focus in a box whose text has not been handed over yet.
    function save(underNewName: bool) {
        const box = Window.activeFocusItem as TextInput
        box?.editingFinished()
        if (underNewName)
            session.workspace.saveAs()
        else
            session.workspace.save()
    }

    Shortcut { sequences: ["F1"]; onActivated: keys.dialogs.showKeys() }
    Shortcut { sequences: ["Shift+F1"]; onActivated: keys.dialogs.showAbout() }
    Shortcut { sequences: ["F2"]; onActivated: keys.screen.summaryRequested() }
    Shortcut { sequences: ["F3"]; onActivated: keys.dialogs.showTranscript() }
    Shortcut { sequences: ["F4"]; onActivated: keys.dialogs.showGlossary() }
    Shortcut { sequences: ["F5"]; onActivated: keys.presenter.active ? keys.presenter.stop() : keys.presenter.start(false) }
    Shortcut { sequences: ["Shift+F5"]; onActivated: keys.presenter.start(true) }
    Shortcut { sequences: ["Ctrl+,"]; onActivated: keys.dialogs.showPreferences() }
    Shortcut { sequences: ["Ctrl+E"]; onActivated: keys.dialogs.showFigures(keys.figures) }
    Shortcut { sequences: ["Ctrl+D"]; onActivated: keys.dialogs.showNewBookmark() }
    Shortcut { sequences: ["Ctrl+S"]; onActivated: keys.save(false) }
    Shortcut { sequences: ["Ctrl+Shift+S"]; onActivated: keys.save(true) }
    Shortcut { sequences: ["Ctrl+Q"]; onActivated: keys.quitRequested() }

    Shortcut { enabled: keys.slideShown && !keys.presenter.blank; sequences: ["D"]; onActivated: keys.nextDisplayRequested() }
    Shortcut {
        enabled: keys.presenter.active && !keys.presenter.blank && !keys.dialogs.current
        sequences: ["Esc"]
        onActivated: keys.slideShown ? keys.presenter.stop() : keys.presenter.inputsShown = false
    }

    ScreenKey { sequences: ["F6"]; onActivated: keys.regionRequested(1) }
    ScreenKey { sequences: ["Shift+F6"]; onActivated: keys.regionRequested(-1) }
    ScreenKey { sequences: ["Ctrl+1"]; onActivated: keys.screenRequested(Director.DecideScreen) }
    ScreenKey { sequences: ["Ctrl+2"]; onActivated: keys.screenRequested(Director.TensorScreen) }
    ScreenKey { sequences: ["Ctrl+3"]; onActivated: keys.screenRequested(Director.ClusterScreen) }
    ScreenKey { sequences: ["Ctrl+4"]; onActivated: keys.screenRequested(Director.PlanScreen) }
    ScreenKey { sequences: ["Ctrl+5"]; onActivated: keys.screenRequested(Director.LearnScreen) }
    ScreenKey { sequences: ["Ctrl+B"]; onActivated: keys.dialogs.showWorkspace() }
    ScreenKey { sequences: ["Ctrl+O"]; onActivated: keys.screen.openRequested() }
    ScreenKey { sequences: ["Ctrl+Shift+O"]; onActivated: keys.dialogs.unlessUnsaved(() => keys.session.workspace.pickAndOpen()) }
    ScreenKey { sequences: ["Ctrl+Return", "Ctrl+Enter"]; onActivated: keys.screen.evaluate() }
    ScreenKey { sequences: ["Ctrl+R"]; onActivated: keys.screen.reset() }
    ScreenKey { sequences: ["Ctrl+Z"]; onActivated: keys.onTensor ? keys.session.tensor.undo() : keys.session.history.undo() }
    ScreenKey { sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]; onActivated: keys.onTensor ? keys.session.tensor.redo() : keys.session.history.redo() }
}
