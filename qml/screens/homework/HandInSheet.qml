import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Asks before work with gaps is handed in.
Sheet {
    id: sheet

    required property StudentDesk desk

    closeText: qsTr("Go back to it")
    title: qsTr("Hand in as it is?")

    onOpened: gaps.forceActiveFocus()

    buttons: Button {
        objectName: "handInAnyway"
        text: qsTr("Hand in…")

        onTriggered: {
            sheet.close()
            sheet.desk.handIn()
        }
    }

    Readout {
        id: gaps

        speech: sheet.desk.gaps()
        Layout.fillWidth: true

        Prose { text: gaps.speech; Layout.fillWidth: true }
    }
}
