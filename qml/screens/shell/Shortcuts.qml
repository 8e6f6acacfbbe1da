import QtQuick
import Shardwise.ViewModels

// The keys that work anywhere in the window. HelpSheet lists them.
Item {
    id: keys

    required property Session session
    required property Dialogs dialogs
    required property PlayScreen screen
    required property Item figures
    property bool slideShown: false
    property bool editing: false
    readonly property bool screenShown: !slideShown && !editing
    readonly property Presenter presenter: session.presenter
    readonly property bool inLesson: session.lesson.active && !presenter.active && !editing

    signal screenRequested(string key)
    signal regionRequested(int direction)
    signal enlargementRequested
    signal lessonFocusRequested
    signal summaryRequested
    signal textRequested
    signal presentRequested
    signal quitRequested

    function save(underNewName: bool) {
        dialogs.commitField()
        if (screenShown && screen.savesItself)
            screen.saveRequested()
        else if (underNewName)
            session.workspace.saveAs()
        else
            session.workspace.save()
    }

    function resizeText(direction: int) {
        const preferences = session.preferences
        if (direction === 0)
            preferences.textScale = 0
        else
            preferences.stepTextScale(direction)
        session.announcer.announce(qsTr("The text size is %1%.").arg(Math.round(100 * preferences.shownTextScale)))
    }

    Shortcut { sequences: ["F1"]; onActivated: keys.dialogs.showHelp() }
    Shortcut { sequences: ["Shift+F1"]; onActivated: keys.dialogs.showAbout() }
    Shortcut { sequences: ["F2"]; onActivated: keys.summaryRequested() }
    Shortcut { sequences: ["F3"]; onActivated: keys.dialogs.showTranscript() }
    Shortcut { sequences: ["F4"]; onActivated: keys.dialogs.showGlossary() }
    Shortcut { sequences: ["F5"]; onActivated: keys.presenter.active ? keys.presenter.stop() : keys.presentRequested() }
    Shortcut { sequences: ["Shift+F5"]; onActivated: keys.presenter.start(true) }
    Shortcut { sequences: ["F7"]; onActivated: keys.textRequested() }
    Shortcut { sequences: ["F8"]; onActivated: keys.session.announcer.announce(keys.session.director.reason()) }
    Shortcut { sequences: ["Ctrl+,"]; onActivated: keys.dialogs.showPreferences() }
    Shortcut { sequences: ["Ctrl+E"]; onActivated: keys.dialogs.showFigures(keys.figures) }
    Shortcut { sequences: ["Ctrl+D"]; onActivated: keys.dialogs.showNewBookmark() }
    Shortcut { sequences: ["Ctrl+S"]; onActivated: keys.save(false) }
    Shortcut { sequences: ["Ctrl+Shift+S"]; onActivated: keys.save(true) }
    Shortcut { sequences: ["Ctrl+Q"]; onActivated: keys.quitRequested() }

    Shortcut {
        enabled: keys.presenter.active && !keys.slideShown && !keys.dialogs.current
        sequences: ["Esc"]
        onActivated: keys.presenter.inputsShown = false
    }

    Shortcut { enabled: keys.inLesson; sequences: ["F9"]; onActivated: keys.lessonFocusRequested() }
    Shortcut { enabled: keys.inLesson; sequences: ["Ctrl+PgDown"]; onActivated: keys.session.lesson.goTo(keys.session.lesson.stepIndex + 1) }
    Shortcut { enabled: keys.inLesson; sequences: ["Ctrl+PgUp"]; onActivated: keys.session.lesson.goTo(keys.session.lesson.stepIndex - 1) }
    Shortcut { enabled: !keys.presenter.active && !keys.editing; sequences: ["F11"]; onActivated: keys.enlargementRequested() }

    // A slide's text is sized to the display.
    Shortcut { enabled: !keys.presenter.active; sequences: ["Ctrl++", "Ctrl+="]; onActivated: keys.resizeText(1) }
    Shortcut { enabled: !keys.presenter.active; sequences: ["Ctrl+-"]; onActivated: keys.resizeText(-1) }
    Shortcut { enabled: !keys.presenter.active; sequences: ["Ctrl+0"]; onActivated: keys.resizeText(0) }

    Shortcut { enabled: !keys.slideShown; sequences: ["F6"]; onActivated: keys.regionRequested(1) }
    Shortcut { enabled: !keys.slideShown; sequences: ["Shift+F6"]; onActivated: keys.regionRequested(-1) }
    Shortcut { sequences: ["Ctrl+B"]; onActivated: keys.dialogs.showWorkspace(keys.figures) }
    Shortcut { enabled: !keys.presenter.active; sequences: ["Ctrl+Shift+B"]; onActivated: keys.session.editor.open = !keys.editing }
    Shortcut { enabled: !keys.presenter.active; sequences: ["Ctrl+L"]; onActivated: keys.session.learn.startNextLesson() }
    Shortcut { enabled: keys.screenShown; sequences: ["Ctrl+O"]; onActivated: keys.screen.openRequested() }
    Shortcut { enabled: !keys.slideShown; sequences: ["Ctrl+Shift+O"]; onActivated: keys.dialogs.unlessUnsaved(() => keys.session.workspace.pickAndOpen()) }
    Shortcut { enabled: keys.screenShown; sequences: ["Ctrl+Return", "Ctrl+Enter"]; onActivated: keys.screen.evaluate() }
    Shortcut { enabled: keys.screenShown; sequences: ["Ctrl+R"]; onActivated: keys.screen.reset() }
    Shortcut { enabled: !keys.slideShown; sequences: ["Ctrl+Z"]; onActivated: keys.editing ? keys.session.workspace.undo() : keys.session.director.undo() }
    Shortcut { enabled: !keys.slideShown; sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]; onActivated: keys.editing ? keys.session.workspace.redo() : keys.session.director.redo() }

    Repeater {
        model: keys.session.director.keys

        Item {
            id: tab

            required property int index
            required property string modelData

            Shortcut { enabled: !keys.slideShown; sequences: [`Ctrl+${tab.index + 1}`]; onActivated: keys.screenRequested(tab.modelData) }
        }
    }
}
