import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// Asks before work with gaps is handed in.
Sheet {
    id: sheet

    required property StudentDesk desk

    signal gapRequested

    closeText: qsTr("Cancel")
    title: qsTr("Hand in as it is?")

    onOpened: gaps.forceActiveFocus()

    buttons: [
        Button {
            objectName: "firstGap"
            primary: true
            text: qsTr("Go to the first of them")

            onTriggered: {
                sheet.close()
                sheet.gapRequested()
            }
        },
        Button {
            text: qsTr("Hand in…")

            onTriggered: {
                sheet.close()
                sheet.desk.handIn()
            }
        }
    ]

    SpokenProse {
        id: gaps

        speech: sheet.desk.gaps()
    }
}
