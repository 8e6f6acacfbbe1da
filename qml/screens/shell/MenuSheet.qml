import QtQuick
import Shardwise.Controls

// The top bar's buttons, where it has no room for them.
Sheet {
    id: sheet

    required property TopBar bar
    readonly property var actions: [
        { name: qsTr("Workspace"), facts: qsTr("Ctrl+B"), run: () => bar.workspaceRequested() },
        { name: bar.presenting ? qsTr("Slide") : qsTr("Present"), facts: bar.presenting ? qsTr("Esc") : "F5", run: () => {
            close()
            bar.presentRequested()
        } },
        { name: qsTr("Preferences"), facts: qsTr("Ctrl+Comma"), run: () => bar.preferencesRequested() },
        { name: qsTr("Help"), facts: "F1", run: () => bar.helpRequested() }
    ]

    title: qsTr("Menu")

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        nameShare: 4
        pickable: true
        rows: sheet.actions.map(action => ({ name: action.name, facts: action.facts }))
        title: sheet.title
        onPicked: name => sheet.actions.find(action => action.name === name).run()
    }
}
