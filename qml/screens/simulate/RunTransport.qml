import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Play, pause, step and scrub a run.
Region {
    id: transport

    required property SimulateViewModel simulate
    property alias singleKeys: buttons.singleKeys
    property string whyLocked
    readonly property RunPlayer player: simulate.player
    readonly property RunView run: simulate.view
    readonly property list<stretch> stretches: run.stretches
    readonly property bool stacked: width < Theme.px(440)

    implicitHeight: 2 * Theme.gapSmall + (stacked ? buttons.height + Theme.gap + timeline.height : Math.max(buttons.height, timeline.height))
    name: qsTr("Playback")

    Card {
        anchors.fill: parent
    }

    PlayButtons {
        id: buttons

        player: transport.player
        spacing: Theme.gapTiny
        usualStep: transport.simulate.usualStepDuration
        whyLocked: transport.whyLocked
        whyNotBack: qsTr("The run has not started.")
        whyNotForward: qsTr("The run is over.")
        x: Theme.gap
        y: transport.stacked ? Theme.gapSmall : Math.round((transport.height - height) / 2)
        onToggled: transport.player.toggle()
    }

    Column {
        id: timeline

        width: transport.width - x - Theme.gutter
        x: transport.stacked ? Theme.gutter : buttons.x + buttons.width + Theme.margin
        y: transport.stacked ? buttons.y + buttons.height + Theme.gap : Math.round((transport.height - height) / 2)

        Caption {
            readonly property string place: transport.whyLocked !== "" ? qsTr("Step %1").arg(transport.player.step)
                                                                       : qsTr("Step %1 of %2").arg(transport.player.step).arg(transport.player.lastStep)

            choices: [qsTr("%1: %2").arg(place).arg(transport.run.stepTitle(transport.player.step)), place]
            color: Theme.text
            horizontalAlignment: Text.AlignLeft
            objectName: "stepTitle"
            strong: true
            width: timeline.width
        }

        Scrubber {
            id: scrubber

            enabled: transport.whyLocked === ""
            horizontalPadding: Theme.px(8)
            landmarks: [0, ...Array.from(transport.stretches, each => each.lastStep / transport.run.lastStep)]
            player: transport.player
            progress: transport.player.step / Math.max(1, transport.player.lastStep)
            to: Math.max(1, transport.player.lastStep)
            width: timeline.width
            Accessible.name: qsTr("Step")
            onScrubbed: share => transport.player.scrubTo(Math.round(share * transport.player.lastStep))
        }

        Item {
            height: Theme.px(16)
            width: timeline.width

            Repeater {
                model: transport.stretches

                Caption {
                    required property int index
                    required property stretch modelData
                    readonly property int first: transport.stretches[index - 1]?.lastStep ?? 0
                    readonly property bool current: transport.player.step > first && transport.player.step <= modelData.lastStep

                    choices: [modelData.name]
                    color: current ? Theme.text : Theme.muted
                    width: (modelData.lastStep - first) / transport.run.lastStep * scrubber.availableWidth
                    x: scrubber.leftPadding + first / transport.run.lastStep * scrubber.availableWidth
                }
            }
        }
    }
}
