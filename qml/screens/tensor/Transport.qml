import QtQuick
import Shardwise.Controls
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

    implicitHeight: 2 * Theme.gap + (stacked ? buttons.height + Theme.gap + timeline.height : Math.max(buttons.height, timeline.height))
    implicitWidth: Theme.px(516) + 4 * Theme.gutter
    name: qsTr("Playback")

    Card {
        anchors.fill: parent
    }

    PlayButtons {
        id: buttons

        player: transport.player
        singleKeys: transport.singleKeys
        usualStep: Motion.passStep
        whyLocked: transport.whyLocked
        whyNotBack: qsTr("The pass has not started.")
        whyNotForward: qsTr("The pass is over.")
        x: Theme.gutter
        y: Theme.gap
        onToggled: transport.player.toggle()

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

        Scrubber {
            enabled: !transport.locked
            horizontalPadding: timeline.column / 2
            landmarks: Array.from({ length: transport.phaseCount }, (unused, phase) => phase / (transport.phaseCount - 1))
            player: transport.player
            progress: transport.player.progress
            width: parent.width
            Accessible.name: qsTr("Progress of the pass, in percent")
            onScrubbed: share => transport.player.scrub(share)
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
