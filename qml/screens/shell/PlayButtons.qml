import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The buttons that step and play, above the choice of speed. Children are placed below those.
Column {
    id: buttons

    required property Playback player
    // Milliseconds a step at 1×.
    required property int usualStep
    property bool singleKeys: true
    property string whyLocked
    property string whyNotBack
    property string whyNotForward
    readonly property var speeds: [0.5, 1, 2, 4]

    signal toggled

    spacing: Theme.gapSmall
    width: Theme.px(176)

    Row {
        spacing: Theme.space(6)

        Button {
            iconName: "stepBack"
            text: qsTr("Step back")
            whyDisabled: buttons.whyLocked || (buttons.player.step === 0 ? buttons.whyNotBack : "")
            onTriggered: buttons.player.stepBack()
        }

        Button {
            implicitWidth: buttons.width - 2 * (height + parent.spacing)
            horizontalPadding: Theme.gapTiny
            keyHint: buttons.singleKeys ? qsTr("Space") : ""
            objectName: "play"
            primary: true
            text: buttons.player.playing ? qsTr("Pause") : qsTr("Play")
            whyDisabled: buttons.whyLocked
            onTriggered: buttons.toggled()
        }

        Button {
            iconName: "stepForward"
            text: qsTr("Step forward")
            whyDisabled: buttons.whyLocked || (buttons.player.step === buttons.player.lastStep ? buttons.whyNotForward : "")
            onTriggered: buttons.player.stepForward()
        }
    }

    Segmented {
        chipHeight: Theme.px(24)
        chipPadding: 0
        currentIndex: buttons.speeds.findIndex(factor => buttons.usualStep / factor === buttons.player.stepDuration)
        labels: buttons.speeds.map(factor => qsTr("%L1×").arg(factor))
        objectName: "speed"
        title: qsTr("Speed")
        titled: false
        width: buttons.width
        onChosen: index => buttons.player.setStepDuration(buttons.usualStep / buttons.speeds[index])
    }
}
