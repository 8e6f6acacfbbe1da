import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The verdict's memory and overhead, and what the overhead assumes.
Readout {
    id: figures

    required property verdict verdict
    // The width left free to the right of the figures. The note below still has the whole width.
    property real rightRoom: 0
    readonly property real rowHeight: flow.height

    component Memory: ColumnLayout {
        property alias label: name.text
        property alias value: quantity.value

        spacing: Theme.gapTiny
        width: implicitWidth + Math.max(Theme.gutter, figures.width / 20)

        Note {
            id: name
        }

        Quantity {
            id: quantity

            unit: qsTr("GiB")
        }
    }

    spacing: Theme.gapTiny
    speech: verdict.figuresSpeech

    Flow {
        id: flow

        readonly property real rest: width - perGpu.width - total.width - 2 * spacing

        spacing: Theme.gapSmall
        Layout.fillWidth: true
        Layout.rightMargin: figures.rightRoom

        Memory {
            id: perGpu

            label: figures.verdict.fits ? qsTr("Memory per GPU") : qsTr("Usable on all GPUs")
            value: figures.verdict.fits ? figures.verdict.memoryPerGpu : figures.verdict.pooledMemory
        }

        Memory {
            id: total

            label: qsTr("Total training memory")
            value: figures.verdict.totalMemory
        }

        ColumnLayout {
            spacing: Theme.gapTiny
            visible: figures.verdict.fits
            width: Math.floor(flow.rest >= Theme.px(300) ? flow.rest : flow.width)

            RowLayout {
                spacing: Theme.gap

                Note {
                    text: qsTr("Overhead")
                    Layout.fillWidth: true
                }

                Row {
                    spacing: Theme.gap

                    Repeater {
                        model: figures.verdict.overheadParts

                        RowLayout {
                            id: part

                            required property segment modelData

                            Swatch {
                                color: Theme.colorOf(part.modelData.hue)
                            }

                            Note {
                                text: `${part.modelData.label} ${part.modelData.amount}`
                            }
                        }
                    }
                }
            }

            RowLayout {
                spacing: Theme.gutter

                Quantity {
                    objectName: "overhead"
                    value: figures.verdict.overhead
                }

                StackedBar {
                    id: bar

                    implicitHeight: Theme.px(16)
                    segments: figures.verdict.overheadParts
                    track: Theme.sunken
                    Layout.fillWidth: true

                    Note {
                        anchors.right: parent.right
                        anchors.rightMargin: Theme.gapSmall
                        anchors.verticalCenter: parent.verticalCenter
                        size: Theme.tinySize
                        text: qsTr("Compute %1").arg(figures.verdict.compute)
                        visible: x > bar.end
                    }
                }
            }
        }
    }

    Note {
        size: Theme.tinySize
        text: figures.verdict.assumptions
        visible: text !== ""
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
