import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// The window's own sheets. Each is compiled only when it is first asked for.
SheetHost {
    id: dialogs

    required property Session session
    // True while an action runs that the user has agreed to lose work for.
    property bool discarding: false

    // A key, unlike a click, leaves the focus in a box whose text has not been handed over yet.
    function commitField() {
        (Window.activeFocusItem as TextInput)?.editingFinished()
    }

    function showFile(name: string, properties: var) {
        session.announcer.dismissProblem()
        show(Qt.createComponent(`${name}Sheet.qml`), properties)
    }

    function showAbout() { showFile("About", { qtVersion: session.qtVersion }) }
    function showFigures(root: Item) { showFile("Figure", { root: root, exporter: session.figureExport }) }
    function showGlossary() { showFile("Glossary", { learn: session.learn }) }
    function showHelp() { showFile("Help", { dialogs: dialogs }) }
    function showPreferences() { showFile("Preferences", { preferences: session.preferences }) }
    function showTranscript() { showFile("Transcript", { announcer: session.announcer }) }

    function showNewBookmark() {
        commitField()
        showFile("Bookmark", { session: session })
    }

    function showWorkspace(figures: Item) {
        showFile("Workspace", { session: session, dialogs: dialogs, figures: figures })
    }

    // Runs the action, after asking if that would lose work.
    function unlessUnsaved(action: var) {
        commitField()
        if (!session.workspace.modified) {
            action()
            return
        }
        showFile("Unsaved", { session: session, proceed: () => discardAnd(action) })
    }

    function discardAnd(action: var) {
        discarding = true
        action()
        discarding = false
    }

    // Whether the window may close now. If not, a dialog asks, and calls `quit` if it may.
    function mayQuit(quit: var): bool {
        commitField()
        if (discarding)
            return true
        const warning = session.answersAtRisk()
        if (session.workspace.modified)
            unlessUnsaved(quit)
        else if (warning !== "")
            showFile("Quit", { warning: warning, proceed: () => discardAnd(quit) })
        return !session.workspace.modified && warning === ""
    }

    Connections {
        function onChangedOnDisk() {
            dialogs.showFile("Overwrite", { session: dialogs.session })
        }

        target: dialogs.session.workspace
    }

    Connections {
        function onOfferChanged() {
            if (dialogs.session.recovery.offer !== "")
                dialogs.showFile("Recovery", { recovery: dialogs.session.recovery })
        }

        target: dialogs.session.recovery
    }
}
