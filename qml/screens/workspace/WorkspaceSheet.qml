import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Manages the workspace's file and its bookmarks, with undo for the bookmarks.
Sheet {
    id: sheet

    required property Session session
    required property Dialogs dialogs
    required property Item figures
    readonly property Workspace workspace: session.workspace
    readonly property string whyNone: list.count === 0 ? qsTr("There is no bookmark yet.") : ""

    // The list loses its current index whenever the bookmarks change, so this sets it to `then`.
    function change(action: var, then: int) {
        action(list.currentIndex)
        list.currentIndex = Math.max(0, Math.min(then, list.count - 1))
    }

    function add() {
        if (workspace.add(name.text))
            list.currentIndex = workspace.current
    }

    function go() {
        const [target, index] = [workspace, list.currentIndex]
        close()
        target.go(index)
    }

    component Buttons: Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true
    }

    preferredWidth: Theme.px(620)
    problem: session.announcer.problem
    title: workspace.fileName || qsTr("Workspace")

    Component.onCompleted: session.setAside.refresh()
    onClosed: session.announcer.dismissProblem()
    onOpened: {
        list.currentIndex = Math.max(0, workspace.current)
        list.count > 0 ? list.forceActiveFocus() : name.focusInput()
    }

    // These buttons are in the footer, so that they stay in view however long the list is.
    buttons: [
        Button {
            text: qsTr("Go to it")
            whyDisabled: sheet.whyNone
            onTriggered: sheet.go()
        },
        Button {
            text: qsTr("Move up")
            whyDisabled: sheet.whyNone || (list.currentIndex === 0 ? qsTr("It is the first.") : "")
            onTriggered: sheet.change(index => sheet.workspace.move(index, -1), list.currentIndex - 1)
        },
        Button {
            text: qsTr("Move down")
            whyDisabled: sheet.whyNone || (list.currentIndex === list.count - 1 ? qsTr("It is the last.") : "")
            onTriggered: sheet.change(index => sheet.workspace.move(index, 1), list.currentIndex + 1)
        },
        Button {
            text: qsTr("Remove")
            whyDisabled: sheet.whyNone
            onTriggered: sheet.change(index => sheet.workspace.remove(index), list.currentIndex)
        }
    ]

    Buttons {
        Button {
            text: qsTr("New")

            onTriggered: {
                const target = sheet.workspace
                sheet.dialogs.unlessUnsaved(() => target.startAfresh())
            }
        }

        Button {
            text: qsTr("Open…")

            onTriggered: {
                const target = sheet.workspace
                sheet.dialogs.unlessUnsaved(() => target.pickAndOpen())
            }
        }

        Button {
            primary: sheet.workspace.modified
            text: qsTr("Save")
            onTriggered: sheet.workspace.save()
        }

        Button {
            text: qsTr("Save as…")
            onTriggered: sheet.workspace.saveAs()
        }

        Button {
            objectName: "setAside"
            text: qsTr("Set aside (%L1)…").arg(sheet.session.setAside.rows.length)
            onTriggered: sheet.dialogs.showSetAside()
        }

        Button {
            text: qsTr("Export a figure…")
            onTriggered: sheet.dialogs.showFigures(sheet.figures)
        }
    }

    Label {
        strong: true
        text: recent.title
        visible: recent.count > 0
    }

    RowList {
        id: recent

        pickable: true
        rows: sheet.workspace.recentFiles
        title: qsTr("Recent files")
        visible: count > 0

        onPicked: path => {
            const target = sheet.workspace
            sheet.dialogs.unlessUnsaved(() => target.open(path))
        }
    }

    Divider {}

    Field {
        id: name

        label: qsTr("Name of a bookmark")
        text: sheet.session.director.title()
        Layout.fillWidth: true
        onAccepted: sheet.add()
    }

    Buttons {
        Button {
            text: qsTr("Bookmark this screen")
            onTriggered: sheet.add()
        }

        Button {
            text: qsTr("Rename the selected one")
            whyDisabled: sheet.whyNone
            onTriggered: sheet.change(index => sheet.workspace.rename(index, name.text), list.currentIndex)
        }

        Button {
            iconName: "undo"
            text: qsTr("Undo a change to the bookmarks")
            whyDisabled: sheet.workspace.canUndo ? "" : qsTr("There is nothing to undo.")
            onTriggered: sheet.change(() => sheet.workspace.undo(), list.currentIndex)
        }

        Button {
            iconName: "redo"
            text: qsTr("Redo a change to the bookmarks")
            whyDisabled: sheet.workspace.canRedo ? "" : qsTr("There is nothing to redo.")
            onTriggered: sheet.change(() => sheet.workspace.redo(), list.currentIndex)
        }
    }

    Prose {
        text: qsTr("No bookmarks yet. Set a screen up and add one; Shift+F5 then presents them in order.")
        visible: list.count === 0
        Layout.fillWidth: true
    }

    RowList {
        id: list

        objectName: "bookmarks"
        rows: sheet.workspace.bookmarks
        selectable: true
        title: qsTr("Bookmarks")
        visible: count > 0
        onOpened: sheet.go()
    }

    Shortcut { sequences: ["Ctrl+Z"]; onActivated: sheet.change(() => sheet.workspace.undo(), list.currentIndex) }
    Shortcut { sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]; onActivated: sheet.change(() => sheet.workspace.redo(), list.currentIndex) }

    Connections {
        function onOpened() {
            sheet.close()
        }

        target: sheet.workspace
    }
}
