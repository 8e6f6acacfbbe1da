import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// A slider along a playback, with a dot at each landmark. It only emits `scrubbed`; the owner sets `progress`.
T.Slider {
    id: scrubber

    required property Playback player
    // `progress` and `landmarks` are fractions from 0 to 1.
    property real progress
    property var landmarks: []

    signal scrubbed(real share)

    implicitHeight: Theme.px(28)
    focusPolicy: Qt.StrongFocus
    to: 100
    value: Math.round(to * progress)

    Accessible.role: Accessible.Slider
    Keys.onLeftPressed: player.stepBack()
    Keys.onRightPressed: player.stepForward()
    onMoved: {
        scrubbed(position)
        value = Qt.binding(() => Math.round(to * progress))
    }

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.edge
        height: Theme.boldLine
        width: scrubber.availableWidth
        x: scrubber.leftPadding
    }

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.text
        height: 2 * Theme.boldLine
        width: knob.x + knob.width / 2 - x
        x: scrubber.leftPadding
    }

    Repeater {
        model: scrubber.landmarks

        Rectangle {
            required property real modelData
            readonly property bool passed: modelData <= scrubber.progress + 1e-6

            border.color: passed ? Theme.text : Theme.edge
            border.width: Theme.boldLine
            color: passed ? Theme.text : Theme.surface
            height: width
            radius: width / 2
            width: Theme.px(10)
            x: scrubber.leftPadding + modelData * scrubber.availableWidth - width / 2
            y: (scrubber.height - height) / 2
        }
    }

    Rectangle {
        id: knob

        property real progress: scrubber.progress

        anchors.verticalCenter: parent.verticalCenter
        color: Theme.text
        height: width
        radius: width / 2
        width: Theme.px(16)
        x: scrubber.leftPadding + progress * scrubber.availableWidth - width / 2

        Glide on progress {}
    }

    FocusRing {
        clearance: -Theme.boldLine
    }
}
