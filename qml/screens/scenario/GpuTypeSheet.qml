import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Scenario scenario
    required property ScenarioSheets sheets

    function pick(name: string) {
        scenario.chooseGpu(name)
        close()
    }

    closeText: qsTr("Cancel")
    preferredHeight: Theme.px(640)
    title: qsTr("Choose a GPU")

    onOpened: filter.forceActiveFocus()

    buttons: Button {
        text: qsTr("Describe another…")
        onTriggered: sheet.sheets.choose("GpuDescription")
    }

    TextBox {
        id: filter

        function pickFirst() {
            if (list.count > 0)
                sheet.pick(list.rows[0].name)
            else
                Speech.mention(none.text)
        }

        hint: qsTr("Type part of a name, such as h100 or 4090. Enter takes the first match, and Down goes to the list.")
        name: qsTr("Find a GPU")
        objectName: "gpuFilter"
        placeholder: qsTr("Find a GPU: h100, 4090, NVLink…")
        Layout.fillWidth: true

        Keys.onDownPressed: list.count > 0 ? list.forceActiveFocus(Qt.TabFocusReason) : Speech.mention(none.text)
        Keys.onEnterPressed: pickFirst()
        Keys.onReturnPressed: pickFirst()
    }

    RowList {
        id: list

        pickable: true
        rows: sheet.scenario.gpusMatching(filter.text)
        title: qsTr("Catalogue")
        onPicked: name => sheet.pick(name)
    }

    Prose {
        id: none

        text: qsTr("The catalogue has no such GPU. You can describe it.")
        visible: list.count === 0
        Layout.fillWidth: true
    }
}
