import QtQuick
import QtQuick.Layouts
import Shardwise.Controls

// Asks before a student's answers are lost.
Sheet {
    id: sheet

    required property string warning
    required property var proceed

    title: qsTr("Quit and lose your answers?")
    closeText: qsTr("Cancel")

    onOpened: words.forceActiveFocus()

    buttons: Button {
        text: qsTr("Quit")
        onTriggered: {
            const action = sheet.proceed
            sheet.close()
            action()
        }
    }

    Readout {
        id: words

        speech: sheet.warning
        Layout.fillWidth: true

        Prose {
            text: sheet.warning
            Layout.fillWidth: true
        }
    }
}
