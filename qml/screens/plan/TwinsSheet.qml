import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property TrainingPage plan

    closeText: qsTr("Cancel")
    title: qsTr("Variations")

    onOpened: (list.count > 0 ? list : intro).forceActiveFocus()

    Readout {
        id: intro

        speech: words.text
        Layout.fillWidth: true

        Prose {
            id: words

            text: list.count > 0 ? qsTr("These layouts have the same TP, CP, PP and EP, and differ in their other settings. The fastest is first.") : qsTr("Nothing fits with this TP, CP, PP and EP.")
            Layout.fillWidth: true
        }
    }

    RowList {
        id: list

        nameShare: 1.6
        pickable: true
        rows: sheet.plan.twins()
        title: qsTr("Layouts")
        onPicked: {
            sheet.plan.openTwin(currentIndex)
            sheet.close()
        }
    }
}
