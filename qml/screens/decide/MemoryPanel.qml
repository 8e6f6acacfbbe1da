import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The memory that training needs, and the memory that one GPU has available.
Readout {
    id: panel

    required property memorySummary memory
    property bool compact: false

    component Line: RowLayout {
        property alias label: name.text
        property alias value: figure.text

        Label {
            id: name

            font.weight: Font.Medium
            Layout.fillWidth: true
        }

        Label {
            id: figure

            size: Theme.proseSize
            strong: true
        }
    }

    spacing: compact ? Theme.gapTiny : Theme.gapSmall
    speech: memory.speech

    Item {
        id: headline

        readonly property bool oneLine: panel.compact && heading.width + total.width + Theme.gapSmall <= width

        implicitHeight: total.y + total.height
        Layout.fillWidth: true

        Label {
            id: heading

            strong: true
            text: qsTr("Training memory")
            y: headline.oneLine ? (total.height - height) / 2 : 0
        }

        Quantity {
            id: total

            objectName: "trainingMemory"
            size: panel.compact ? Theme.px(18) : Theme.resultSize
            unit: qsTr("GiB")
            value: panel.memory.total
            x: headline.oneLine ? parent.width - width : 0
            y: headline.oneLine ? 0 : heading.height + Theme.gapTiny
        }
    }

    StackedBar {
        implicitHeight: Theme.px(panel.compact ? 8 : 12)
        segments: panel.memory.parts
        Layout.bottomMargin: 2
        Layout.fillWidth: true
    }

    Column {
        spacing: panel.spacing
        Layout.fillWidth: true

        Repeater {
            model: panel.memory.parts

            RowLayout {
                id: part

                required property segment modelData

                spacing: Theme.px(6)
                width: panel.width

                Swatch {
                    color: Theme.colorOf(part.modelData.hue)
                }

                Label {
                    color: Theme.muted
                    text: part.modelData.label
                    Layout.fillWidth: true
                }

                Label {
                    color: Theme.muted
                    text: qsTr("%1 GiB").arg(part.modelData.amount)
                }
            }
        }
    }

    Divider {
        Layout.bottomMargin: panel.spacing
        Layout.topMargin: panel.spacing
    }

    Line {
        label: qsTr("GPU memory")
        value: panel.memory.gpuMemory
    }

    Line {
        label: qsTr("Usable (%1)").arg(panel.memory.usablePercent)
        value: panel.memory.usableMemory
    }

    Note {
        text: qsTr("The rest is kept for activations, the numbers that flow through the model.")
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
