import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// For each axis, the nodes and GPUs of the group that holds rank 0, and the link that it crosses.
Explorable {
    id: figure

    required property layoutDetail detail
    readonly property var axes: Array.from(detail.ranks)
    // Where it is narrow, the nodes go under the words.
    readonly property bool narrow: width < Theme.px(620)
    readonly property real leastRow: Theme.px(narrow ? 48 : 28)
    readonly property real rowHeight: Math.min(height / Math.max(1, rows), leastRow + Theme.px(28))

    description: rows > 0 ? qsTr("The groups that hold rank 0.") : detail.ranksDescription
    implicitHeight: Math.max(1, rows) * leastRow
    name: qsTr("Ranks on the hardware")
    objectName: "ranks"
    rows: axes.length

    Note {
        text: figure.description
        visible: figure.rows === 0
    }

    Repeater {
        model: figure.axes

        Part {
            id: row

            required property int index
            required property rankRow modelData
            readonly property int cells: modelData.gpusPerNode
            readonly property real pitch: Math.min(Theme.px(11), Theme.px(132) / cells)
            readonly property real nodeWidth: Theme.px(34) + cells * pitch
            readonly property int shown: Math.max(1, Math.min(Array.from(modelData.nodes).length, Math.floor((nodes.width - Theme.px(64)) / (nodeWidth + nodes.spacing))))

            height: figure.rowHeight
            position: index
            radius: Theme.barRadius
            speech: modelData.speech
            whole: figure
            width: figure.width
            y: index * height

            Label {
                id: axis

                height: figure.narrow ? Theme.px(20) : row.height
                size: Theme.noteSize
                strong: true
                text: row.modelData.label
            }

            Note {
                height: axis.height
                text: row.modelData.link
                x: Theme.px(62)
            }

            Row {
                id: nodes

                spacing: Theme.gapTiny
                width: row.width - x
                x: figure.narrow ? 0 : Theme.px(296)
                y: figure.narrow ? axis.height : (row.height - height) / 2

                Repeater {
                    model: Array.from(row.modelData.nodes).slice(0, row.shown)

                    Rectangle {
                        id: node

                        required property int modelData

                        border.color: Theme.hairline
                        border.width: Theme.line
                        color: Theme.sunken
                        height: Theme.px(23)
                        radius: Theme.controlRadius
                        width: row.nodeWidth

                        Note {
                            fontSizeMode: Text.HorizontalFit
                            height: node.height
                            horizontalAlignment: Text.AlignHCenter
                            minimumPixelSize: 6
                            size: Theme.tinySize
                            text: node.modelData
                            width: Theme.px(29)
                        }

                        Repeater {
                            model: row.cells

                            Rectangle {
                                required property int index
                                readonly property int rank: node.modelData * row.cells + index
                                readonly property bool member: rank % row.modelData.stride === 0 && rank < row.modelData.stride * row.modelData.size
                                // A wider gap parts the islands of fast links.
                                readonly property bool endsIsland: row.modelData.fastGroup > 1 && (index + 1) % row.modelData.fastGroup === 0 && index + 1 < row.cells

                                anchors.verticalCenter: parent.verticalCenter
                                border.color: Theme.edge
                                border.width: member || width < 5 ? 0 : 1
                                color: member ? Theme.colorOf(row.modelData.hue) : Theme.surface
                                height: Theme.px(13)
                                radius: 2
                                width: row.pitch * (endsIsland ? 0.6 : 0.82)
                                x: Theme.px(30) + index * row.pitch
                            }
                        }
                    }
                }

                Note {
                    height: Theme.px(23)
                    text: qsTr("+ %L1 more").arg(row.modelData.nodeCount - row.shown)
                    visible: row.modelData.nodeCount > row.shown
                }
            }
        }
    }
}
