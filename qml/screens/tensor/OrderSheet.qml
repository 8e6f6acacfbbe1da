import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Explains why an MLP pair is split by rows first, by showing the opposite split.
Sheet {
    id: sheet

    property alias pass: order.pass

    preferredWidth: Theme.px(Math.max(660, 360 + 44 * order.partials.columns))
    title: qsTr("Why rows come first")

    onOpened: reason.forceActiveFocus()

    OrderViewModel {
        id: order
    }

    Readout {
        id: reason

        speech: `${explanation.text} ${order.sentence}`
        Layout.fillWidth: true

        Prose {
            id: explanation

            text: qsTr("Cut by rows, each GPU ends with whole numbers of W x and can apply the ReLU alone. Cut by columns, as below, it has only partial sums. The ReLU of a sum is not the sum of the ReLUs, so the GPUs would need an all-reduce before it, and another collective at the end.")
            Layout.fillWidth: true
        }

        Prose {
            color: Theme.text
            text: order.sentence
            Layout.fillWidth: true
        }
    }

    Item {
        id: stage

        readonly property real side: Math.min(Theme.px(130), width / 4)

        implicitHeight: partials.y + partials.height
        Layout.fillWidth: true

        CellGrid {
            id: partials

            pitchX: Math.min(Theme.px(56), (stage.width - 2 * stage.side - trimWidth) / Math.max(1, columns))
            room: Math.min(Theme.px(256), Math.max(Theme.px(160), (sheet.parent?.height ?? 0) - Theme.px(400)))
            table: order.partials
            tight: columns > 4
            x: Math.round((stage.width - 2 * stage.side - width) / 2)
            y: Theme.px(26)
        }

        Label {
            anchors.horizontalCenter: partials.horizontalCenter
            strong: true
            text: partials.name
        }

        Repeater {
            model: [order.sumThenRelu, order.reluThenSum]

            CellGrid {
                id: result

                required property int index
                required property CellTable modelData

                framed: false
                pitchX: Theme.px(52)
                room: partials.room
                table: modelData
                x: Math.round(stage.width - (1.5 - index) * stage.side - width / 2)
                y: partials.y + partials.cellsTop

                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    horizontalAlignment: Text.AlignHCenter
                    strong: true
                    text: result.name
                    width: stage.side - Theme.gapSmall
                    wrapMode: Text.Wrap
                    y: -result.y
                }
            }
        }
    }
}
