import QtQuick
import Shardwise.Controls

Sheet {
    id: sheet

    property string qtVersion

    title: qsTr("About Shardwise")

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        rows: [
            { name: qsTr("Shardwise %1 helps you learn, teach and plan how a large model is split across GPUs.").arg(Qt.application.version) },
            { name: qsTr("Its verdicts come from a rule of thumb and its overheads from a cost model. Try a short run before a long one.") },
            { name: qsTr("It is free software under the GNU General Public License, version 3, and comes with no warranty.") },
            { name: qsTr("It runs on Qt %1.").arg(sheet.qtVersion) }
        ]
        title: qsTr("About")
    }
}
