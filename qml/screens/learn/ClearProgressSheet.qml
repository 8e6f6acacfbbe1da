import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property LearnViewModel learn

    closeText: qsTr("Cancel")
    title: qsTr("Clear your progress?")

    onOpened: warning.forceActiveFocus()

    buttons: Button {
        primary: true
        text: qsTr("Clear")

        onTriggered: {
            sheet.learn.clearProgress()
            sheet.close()
        }
    }

    SpokenProse {
        id: warning

        speech: qsTr("This computer will forget which lessons you have done, your results and unfinished rounds, and your self-check scores.")
    }
}
