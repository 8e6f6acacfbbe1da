import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The arithmetic of the last sizing step, for which the user can type a measured backward time.
Sheet {
    id: sheet

    required property SizingViewModel sizing

    title: qsTr("The gradient exchange")

    onOpened: reckoning.forceActiveFocus()

    SpokenProse {
        id: reckoning

        color: Theme.text
        speech: sheet.sizing.exchange
    }

    ValueField {
        hint: qsTr("Leave it empty for the cost model's estimate.")
        label: qsTr("Backward pass (seconds)")
        objectName: "backward"
        placeholder: hint
        refused: sheet.problem !== ""
        value: sheet.sizing.backward
        Layout.fillWidth: true

        onTyped: text => {
            sheet.problem = sheet.sizing.typeBackwardSeconds(text)
            Speech.mention(sheet.problem || reckoning.speech)
        }
    }
}
