import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The network as a tree: hosts, their leaf switches, and the spine switches above them.
Explorable {
    id: figure

    property list<leafSwitch> leaves
    property int spineCount
    readonly property Elision drawn: Elision {
        count: figure.leaves.length
        room: Math.min(8, figure.width / Theme.px(104))
    }
    readonly property real pitch: (width + Theme.gapSmall) / Math.max(1, columns)
    readonly property int boxHeight: Theme.px(44)
    readonly property int leafY: (height - boxHeight) / 2
    readonly property int rise: Math.min(Theme.px(150), leafY)
    readonly property string spines: qsTr("Switches above the leaves: %L1").arg(spineCount)

    component Box: Rectangle {
        property alias text: label.text

        border.color: Theme.edge
        border.width: Theme.line
        color: Theme.surface
        radius: Theme.nodeRadius

        Label {
            id: label

            anchors.fill: parent
            anchors.margins: Theme.gapTiny
            elide: Text.ElideMiddle
            horizontalAlignment: Text.AlignHCenter
            size: Theme.noteSize
            strong: true
        }
    }

    implicitHeight: Theme.px(260)
    columns: drawn.length
    description: qsTr("Leaf switches: %L1. %2.").arg(leaves.length).arg(spines)
    name: qsTr("Diagram of the network")

    Box {
        color: Theme.sunken
        height: figure.boxHeight
        text: figure.spines
        visible: figure.spineCount > 0
        width: figure.width
        y: figure.leafY - figure.rise
    }

    Repeater {
        model: figure.drawn.shown

        Part {
            id: part

            required property int index
            required property int modelData
            readonly property var leaf: figure.leaves[modelData] ?? { name: figure.drawn.more, hosts: "", oversubscription: 0 }
            readonly property bool oversubscribed: leaf.oversubscription > 1
            readonly property string ratio: leaf.oversubscription > 0 ? qsTr("%L1 to 1").arg(leaf.oversubscription) : ""

            height: figure.rise + figure.boxHeight
            position: index
            speech: [leaf.name, leaf.hosts, ratio && qsTr("oversubscription %1").arg(ratio)].join(", ")
            whole: figure
            width: Math.round(figure.pitch) - Theme.gapSmall
            x: Math.round(index * figure.pitch)
            y: figure.leafY

            Rectangle {
                id: uplink

                anchors.horizontalCenter: parent.horizontalCenter
                color: part.oversubscribed ? Theme.no : Theme.dp
                height: figure.rise - figure.boxHeight
                visible: figure.spineCount > 0
                width: Theme.boldLine
                y: -height
            }

            Pill {
                accent: part.oversubscribed ? Theme.no : Theme.muted
                anchors.centerIn: uplink
                text: part.ratio
                visible: text !== "" && uplink.visible
            }

            Rectangle {
                anchors.horizontalCenter: parent.horizontalCenter
                color: Theme.dp
                height: figure.rise
                visible: part.modelData >= 0
                width: Theme.boldLine
            }

            Box {
                border.width: part.modelData >= 0 ? Theme.line : 0
                height: figure.boxHeight
                text: part.leaf.name
                width: parent.width
            }

            Box {
                border.color: Theme.dp
                color: Theme.tint(Theme.dp)
                height: figure.boxHeight
                text: part.leaf.hosts
                visible: part.modelData >= 0
                width: parent.width
                y: figure.rise
            }
        }
    }
}
