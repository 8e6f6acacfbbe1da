import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The parts of the fullest GPU's memory in GiB, with a line at its capacity.
Rectangle {
    id: bar

    required property layoutDetail detail
    readonly property list<segment> parts: detail.fullest.parts
    // What a piece shows if `parts` shrinks before the Repeater removes it.
    property segment noPart

    color: Theme.sunken
    height: Theme.px(40)
    radius: Theme.barRadius

    Repeater {
        model: bar.parts.length

        Rectangle {
            id: piece

            required property int index
            readonly property segment part: bar.parts[index] ?? bar.noPart

            color: Theme.colorOf(part.hue)
            height: bar.height
            radius: Theme.barRadius
            visible: part.share > 0
            width: Math.max(1, part.share * bar.width - 1)
            x: Array.from(bar.parts).slice(0, index).reduce((sum, each) => sum + each.share, 0) * bar.width

            Label {
                // It keeps to the wider side of the capacity's line, where that crosses the piece.
                readonly property real line: Math.max(0, Math.min(piece.width, bar.detail.capacityShare * bar.width - piece.x))
                readonly property real room: Math.max(line, piece.width - line)

                anchors.verticalCenter: parent.verticalCenter
                color: Theme.inkOn(piece.color)
                strong: true
                text: piece.part.amount
                visible: width + Theme.gapTiny < room
                x: Math.round((room === line ? 0 : line) + (room - width) / 2)
            }
        }
    }

    Note {
        readonly property real room: (bar.detail.capacityShare - bar.detail.fullest.share) * bar.width

        anchors.verticalCenter: parent.verticalCenter
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 0.9
        text: qsTr("%1\nto spare").arg(bar.detail.spare)
        visible: width + Theme.gapTiny < room
        x: bar.width - (room + width) / 2
    }

    Rectangle {
        color: bar.detail.fits ? Theme.text : Theme.no
        height: bar.height - 2 * y
        width: Theme.boldLine
        x: Math.round(bar.detail.capacityShare * bar.width)
        y: -Theme.gapTiny
    }
}
