import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// The window's own sheets. Each is compiled only when it is first asked for.
SheetHost {
    id: dialogs

    required property Session session
    required property TextHost texts
    // True while an action runs that the user has already been asked about.
    property bool settled: false
    property QtObject madePrinter: null

    // Commits the focused text box. A shortcut, unlike a click, does not take the focus out of it.
    function commitField() {
        (Window.activeFocusItem as TextInput)?.editingFinished()
    }

    function showFile(name: string, properties: var) {
        session.announcer.dismissProblem()
        show(Qt.createComponent(`${name}Sheet.qml`), properties)
    }

    // The one SlidePrinter, which is made when it is first needed.
    function printer(): QtObject {
        madePrinter = madePrinter ?? Qt.createComponent("Printer.qml").createObject(dialogs, { session: session })
        return madePrinter
    }

    function showAbout() { showFile("About", { qtVersion: session.qtVersion }) }
    function showFigures(root: Item) { showFile("Figure", { root: root, exporter: session.figureExport, texts: texts }) }
    function showGlossary() { showFile("Glossary", { learn: session.learn }) }
    function showHandout(ofLesson: bool) { showFile("Handout", { session: session, printer: printer(), ofLesson: ofLesson }) }
    function showHelp() { showFile("Help", { dialogs: dialogs }) }
    function showPreferences() { showFile("Preferences", { preferences: session.preferences }) }
    function showTranscript() { showFile("Transcript", { announcer: session.announcer }) }

    function showNewBookmark() {
        commitField()
        session.editor.adjusting ? session.editor.finishAdjusting(true) : showFile("Bookmark", { session: session })
    }

    function showWorkspace(figures: Item) {
        showFile("Workspace", { session: session, dialogs: dialogs, figures: figures })
    }

    function showSetAside() { showFile("SetAside", { session: session, dialogs: dialogs }) }

    // Runs an action that replaces the workspace or ends the window. It asks first if there are unsaved changes.
    function unlessUnsaved(action: var) {
        commitField()
        if (session.workspace.modified)
            askAboutChanges(action)
        else
            ifKept(action)
    }

    // The same, but it asks only if the work cannot be kept.
    function ifKept(action: var) {
        session.workspace.setDiscarded(false)
        if (session.recovery.keepNow())
            runSettled(action)
        else
            askAboutChanges(action)
    }

    function askAboutChanges(action: var) {
        showFile("Unsaved", { session: session, proceed: () => runSettled(action) })
    }

    function runSettled(action: var) {
        settled = true
        action()
        settled = false
    }

    // Whether the window may close now. If not, a dialog asks, and calls `quit` if it may.
    function mayQuit(quit: var): bool {
        if (settled)
            return true
        commitField()
        session.workspace.setDiscarded(false)
        if (!session.workspace.modified && session.recovery.keepNow())
            return true
        askAboutChanges(quit)
        return false
    }

    Connections {
        function onChangedOnDisk() {
            dialogs.showFile("Overwrite", { session: dialogs.session })
        }

        target: dialogs.session.workspace
    }
}
