import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Play, pause, step and scrub a pass.
Region {
    id: transport

    required property TensorPass pass
    property bool singleKeys: true
    property string whyLocked
    readonly property PassPlayer player: pass.player
    readonly property bool locked: whyLocked !== ""
    readonly property int phaseCount: pass.phaseNames.length
    readonly property int phaseIndex: Math.min(player.phase, phaseCount - 1)
    readonly property bool stacked: width < Theme.px(516) + 4 * Theme.gutter
    readonly property var speeds: [0.5, 1, 2, 4]

    implicitHeight: 2 * Theme.gap + (stacked ? buttons.height + Theme.gap + timeline.height : Math.max(buttons.height, timeline.height))
    implicitWidth: Theme.px(516) + 4 * Theme.gutter
    name: qsTr("Playback")

    Card {
        anchors.fill: parent
    }

    Column {
        id: buttons

        spacing: Theme.gapSmall
        width: Theme.px(176)
        x: Theme.gutter
        y: Theme.gap

        Row {
            spacing: Theme.space(6)

            Button {
                iconName: "stepBack"
                text: qsTr("Step back")
                whyDisabled: transport.whyLocked || (transport.player.phase === PassPlayer.Idle ? qsTr("The pass has not started.") : "")
                onTriggered: transport.player.stepBack()
            }

            Button {
                implicitWidth: buttons.width - 2 * (height + parent.spacing)
                iconName: transport.player.playing ? "pause" : "play"
                objectName: "play"
                primary: true
                text: transport.player.playing ? qsTr("Pause") : qsTr("Play")
                whyDisabled: transport.whyLocked
                onTriggered: transport.player.toggle()
            }

            Button {
                iconName: "stepForward"
                text: qsTr("Step forward")
                whyDisabled: transport.whyLocked || (transport.player.phase === PassPlayer.Done ? qsTr("The pass is over.") : "")
                onTriggered: transport.player.stepForward()
            }
        }

        Segmented {
            chipHeight: Theme.px(24)
            chipPadding: 0
            currentIndex: transport.speeds.findIndex(factor => Motion.passStep / factor === transport.player.stepDuration)
            labels: transport.speeds.map(factor => qsTr("%L1×").arg(factor))
            objectName: "speed"
            title: qsTr("Speed")
            titled: false
            width: buttons.width
            onChosen: index => transport.player.setStepDuration(Motion.passStep / transport.speeds[index])
        }

        Toggle {
            objectName: "oneAtATime"
            on: transport.player.oneAtATime
            text: qsTr("One GPU at a time")
            onClicked: transport.locked ? transport.pass.announce(transport.whyLocked) : transport.player.setOneAtATime(!on)
        }
    }

    Rectangle {
        color: Theme.hairline
        height: transport.height - 2 * y
        visible: !transport.stacked
        width: Theme.line
        x: timeline.x - Theme.gutter
        y: Theme.gap
    }

    Column {
        id: timeline

        readonly property real column: width / transport.phaseCount

        spacing: Theme.gapTiny
        width: transport.width - x - Theme.gutter
        x: transport.stacked ? Theme.gutter : buttons.width + 3 * Theme.gutter
        y: transport.stacked ? buttons.y + buttons.height + Theme.gap : Math.max(Theme.gap, Math.round((transport.height - height) / 2))

        ChipStrip {
            chipHeight: Theme.px(32)
            currentIndex: transport.phaseIndex
            labels: transport.pass.phaseNames
            objectName: "phases"
            regularCount: 4
            title: qsTr("Phase")
            titled: false
            mostColumns: transport.phaseCount
            width: parent.width
            onChosen: index => transport.locked ? transport.pass.announce(transport.whyLocked) : transport.player.goTo(index)
            onConfirmed: {
                if (transport.singleKeys && !transport.locked)
                    transport.player.toggle()
            }
        }

        T.Slider {
            id: scrubber

            implicitHeight: Theme.px(28)
            enabled: !transport.locked
            focusPolicy: Qt.StrongFocus
            from: 0
            horizontalPadding: timeline.column / 2
            objectName: "scrubber"
            to: 100
            value: Math.round(100 * transport.player.progress)
            width: parent.width

            Accessible.name: qsTr("Progress of the pass, in percent")
            Accessible.role: Accessible.Slider
            Keys.onLeftPressed: transport.player.stepBack()
            Keys.onRightPressed: transport.player.stepForward()
            onMoved: {
                transport.player.scrub(position)
                value = Qt.binding(() => Math.round(100 * transport.player.progress))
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
                model: transport.phaseCount

                Rectangle {
                    required property int index

                    border.color: index <= transport.phaseIndex ? Theme.text : Theme.edge
                    border.width: Theme.boldLine
                    color: index <= transport.phaseIndex ? Theme.text : Theme.surface
                    height: width
                    radius: width / 2
                    width: Theme.px(10)
                    x: (index + 0.5) * timeline.column - width / 2
                    y: (scrubber.height - height) / 2
                }
            }

            Rectangle {
                id: knob

                property real progress: transport.player.progress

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

        Row {
            Repeater {
                model: transport.phaseCount

                Note {
                    required property int index

                    color: index === transport.phaseIndex ? Theme.text : Theme.muted
                    horizontalAlignment: Text.AlignHCenter
                    leftPadding: Theme.gapSmall
                    rightPadding: Theme.gapSmall
                    text: transport.pass.phaseCaptions[index] ?? ""
                    width: timeline.column
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
