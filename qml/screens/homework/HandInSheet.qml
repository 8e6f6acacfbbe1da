import QtQuick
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
        text: qsTr("Hand in…")

        onTriggered: {
            sheet.close()
            sheet.desk.handIn()
        }
    }

    SpokenProse {
        id: gaps

        speech: sheet.desk.gaps()
    }
}
