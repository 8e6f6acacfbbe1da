import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property TrainingPage plan

    title: qsTr("Variations")

    onOpened: (list.count > 0 ? list : intro).forceActiveFocus()

    SpokenProse {
        id: intro

        speech: list.count > 0 ? qsTr("These layouts have the same TP, CP, PP and EP, and differ in their other settings. The fastest is first.") : qsTr("Nothing fits with this TP, CP, PP and EP.")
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
