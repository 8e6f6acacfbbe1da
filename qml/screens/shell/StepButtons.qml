import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Steps through a walk's questions.
Row {
    id: buttons

    required property WalkStepper stepper
    property string whyNotForward

    spacing: Theme.space(6)

    Button {
        iconName: "stepBack"
        objectName: "stepBack"
        text: qsTr("Step back")
        whyDisabled: buttons.stepper.phase === WalkStepper.Idle ? qsTr("No question has been asked yet.") : ""
        onTriggered: buttons.stepper.stepBack()
    }

    Button {
        iconName: "stepForward"
        objectName: "stepForward"
        text: qsTr("Step forward")
        whyDisabled: buttons.stepper.phase === WalkStepper.Result ? qsTr("That was the last question.") : buttons.whyNotForward
        onTriggered: buttons.stepper.stepForward()
    }
}
