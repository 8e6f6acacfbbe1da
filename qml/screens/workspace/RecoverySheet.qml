import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

// Offers back what a crash, a kill or a logout left unsaved.
Sheet {
    id: sheet

    required property Recovery recovery

    closeText: qsTr("Later")
    title: qsTr("Bring back your unsaved work?")
    onOpened: restore.forceActiveFocus()
    buttons: [
        Button {
            text: qsTr("Discard")
            onTriggered: {
                sheet.recovery.discard()
                sheet.close()
            }
        },
        Button {
            id: restore

            primary: true
            text: qsTr("Bring it back")
            Accessible.description: sheet.recovery.offer
            onTriggered: {
                sheet.recovery.restore()
                sheet.close()
            }
        }
    ]

    Prose {
        text: qsTr("%1 If you choose Later, the next start asks again.").arg(sheet.recovery.offer)
        Layout.fillWidth: true
    }
}
