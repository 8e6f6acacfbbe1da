import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Shows a layout such as "TP 8 × DP 32 with ZeRO-1" as chips, on one line if `room` allows.
Flow {
    id: chips

    property alias axes: repeater.model
    property real room
    property real rowHeight

    function isFactor(index: int): bool {
        return !Array.of(Hue.Ep, Hue.Zero, Hue.Activations).includes(axes[index]?.hue)
    }

    spacing: Theme.gapSmall
    width: Math.min(room, Array.from(children).reduce((sum, child) => sum + child.width + spacing, 0))

    Repeater {
        id: repeater

        RowLayout {
            id: axis

            required property int index
            required property segment modelData

            height: chips.rowHeight
            spacing: Theme.gapSmall

            Label {
                color: Theme.muted
                text: chips.isFactor(axis.index) ? "×" : chips.isFactor(axis.index - 1) ? qsTr("with") : qsTr("and")
                visible: axis.index > 0
            }

            Rectangle {
                implicitHeight: Theme.px(26)
                implicitWidth: content.implicitWidth + Theme.px(18)
                color: Theme.tint(Theme.colorOf(axis.modelData.hue))
                radius: Theme.controlRadius

                RowLayout {
                    id: content

                    anchors.centerIn: parent
                    spacing: Theme.px(6)

                    Swatch {
                        color: Theme.colorOf(axis.modelData.hue)
                    }

                    Label {
                        strong: true
                        text: `${axis.modelData.label} ${axis.modelData.amount}`.trim()
                    }
                }
            }
        }
    }
}
