import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Scenario scenario
    required property ScenarioSheets sheets

    closeText: qsTr("Cancel")
    title: qsTr("Choose a GPU")

    onOpened: list.forceActiveFocus()

    buttons: Button {
        text: qsTr("Describe another…")
        onTriggered: sheet.sheets.choose("GpuDescription")
    }

    RowList {
        id: list

        pickable: true
        rows: sheet.scenario.gpus
        title: qsTr("Catalogue")
        onPicked: name => {
            sheet.scenario.chooseGpu(name)
            sheet.close()
        }
    }
}
