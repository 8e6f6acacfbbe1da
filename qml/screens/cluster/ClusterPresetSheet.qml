import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property ClusterInput input

    title: qsTr("Choose a cluster")

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        pickable: true
        rows: sheet.input.presets
        title: qsTr("Presets")
        onPicked: name => {
            sheet.input.choosePreset(name)
            sheet.close()
        }
    }
}
