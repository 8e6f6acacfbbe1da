import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The workspace's file, and the way to its slides.
Sheet {
    id: sheet

    required property Session session
    required property Dialogs dialogs
    required property Item figures
    readonly property Workspace workspace: session.workspace
    readonly property string whyNone: list.count === 0 ? qsTr("There is no slide yet.") : ""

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
        list.count > 0 ? list.forceActiveFocus() : edit.forceActiveFocus()
    }

    // These buttons are in the footer, so that they stay in view however long the list is.
    buttons: [
        Button {
            text: qsTr("Go to it")
            whyDisabled: sheet.whyNone
            onTriggered: sheet.go()
        },
        Button {
            id: edit

            keyHint: qsTr("Ctrl+Shift+B")
            text: qsTr("Edit the slides")
            whyDisabled: sheet.session.presenter.active ? qsTr("A presentation is running.") : ""

            onTriggered: {
                const editor = sheet.session.editor
                sheet.close()
                editor.open = true
            }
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

    Prose {
        text: qsTr("There is no slide yet. Ctrl+D adds what a screen shows, and Shift+F5 presents the slides.")
        visible: list.count === 0
        Layout.fillWidth: true
    }

    RowList {
        id: list

        nameShare: 6
        rows: sheet.workspace.slides
        selectable: true
        title: qsTr("Slides")
        visible: count > 0
        onOpened: sheet.go()
    }

    Connections {
        function onOpened() {
            sheet.close()
        }

        target: sheet.workspace
    }
}
