import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme

import Shardwise.ViewModels

// The reckoning of the last sizing step, which can take a backward time of the user's own.
Sheet {
    id: sheet

    required property SizingViewModel sizing

    title: qsTr("The gradient exchange")

    onOpened: reckoning.forceActiveFocus()

    Readout {
        id: reckoning

        speech: sheet.sizing.exchange
        Layout.fillWidth: true

        Prose { color: Theme.text; text: reckoning.speech; Layout.fillWidth: true }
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
