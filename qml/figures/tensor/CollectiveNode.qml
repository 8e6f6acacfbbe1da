import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// The collective that combines the GPUs' results. Until it is `shown`, only its outline is drawn.
Item {
    id: node

    property string name
    property int gpus
    property bool adds: true
    property bool narrow: false
    property bool shown: false
    property bool finished: false
    readonly property color accent: finished ? Theme.yes : Theme.tp

    implicitHeight: body.height + 2 * Theme.gap
    implicitWidth: narrow ? Math.max(ring.width, title.implicitWidth) + Theme.gapSmall : Math.max(Theme.px(88), title.implicitWidth + 2 * Theme.gapSmall)

    DashedBox {
        anchors.fill: parent
        radius: Theme.nodeRadius
    }

    Rectangle {
        anchors.fill: parent
        border.color: node.accent
        border.width: Theme.boldLine
        color: Theme.tint(node.accent)
        objectName: "collective"
        opacity: node.shown ? 1 : 0
        radius: Theme.nodeRadius

        Glide on opacity {}

        Column {
            id: body

            anchors.centerIn: parent
            spacing: Theme.gapTiny

            Rectangle {
                id: ring

                anchors.horizontalCenter: parent.horizontalCenter
                border.color: node.accent
                border.width: Theme.line
                color: "transparent"
                height: width
                radius: width / 2
                width: Theme.space(48)

                Icon {
                    anchors.centerIn: parent
                    name: node.finished ? "check" : node.adds ? "plus" : "join"
                }

                Repeater {
                    model: node.gpus

                    Rectangle {
                        required property int index
                        readonly property real angle: 2 * Math.PI * index / node.gpus

                        color: Theme.text
                        height: width
                        radius: width / 2
                        width: Theme.space(node.gpus > 8 ? 6 : 9)
                        x: (ring.width * (1 + Math.sin(angle)) - width) / 2
                        y: (ring.width * (1 - Math.cos(angle)) - width) / 2
                    }
                }
            }

            Label {
                id: title

                anchors.horizontalCenter: parent.horizontalCenter
                size: node.narrow ? Theme.tinySize : Theme.proseSize
                strong: true
                text: node.name
                topPadding: Theme.gapTiny
            }
        }
    }
}
