import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A row for each device and a column for each GPU. The cursor's cell is the one that the graph lights.
Explorable {
    id: matrix

    required property NodeMap node
    readonly property var cells: node.cells
    readonly property var names: Array.from(node.deviceNames)
    readonly property int labelWidth: Theme.px(names.some(each => each.length > 5) ? 58 : 42)
    readonly property real pitch: Math.min(Theme.px(64), (width - labelWidth) / Math.max(1, columns))
    readonly property int rowPitch: Theme.px(rows > 12 ? 24 : 28)
    readonly property int headerHeight: Theme.px(20)

    function rowY(row: int): int {
        return headerHeight + row * rowPitch + (row >= columns ? Theme.gapTiny : 0)
    }

    implicitHeight: rowY(rows) + Theme.gapSmall + legend.height
    columns: node.gpuCount
    description: node.size
    name: qsTr("Link matrix")
    rows: names.length

    Note {
        size: Theme.tinySize
        text: qsTr("GPU")
    }

    Repeater {
        model: matrix.columns

        Note {
            required property int index

            horizontalAlignment: Text.AlignHCenter
            size: Theme.tinySize
            strong: matrix.cursor >= 0 && matrix.cursor % matrix.columns === index
            text: index
            width: matrix.pitch - 2
            x: matrix.labelWidth + index * matrix.pitch
        }
    }

    Repeater {
        model: matrix.rows

        Note {
            required property int index

            elide: Text.ElideLeft
            height: matrix.rowPitch - 2
            size: Theme.tinySize
            strong: matrix.cursor >= 0 && Math.floor(matrix.cursor / matrix.columns) === index
            text: matrix.names[index] ?? ""
            width: matrix.labelWidth - 2
            y: matrix.rowY(index)
        }
    }

    Repeater {
        model: matrix.cells

        Part {
            id: part

            required property int index
            required property listing modelData
            readonly property int column: index % Math.max(1, matrix.columns)

            height: matrix.rowPitch - 2
            position: index
            radius: 0
            speech: modelData.facts
            whole: matrix
            width: Math.round((column + 1) * matrix.pitch) - Math.round(column * matrix.pitch) - 2
            x: matrix.labelWidth + Math.round(column * matrix.pitch)
            y: matrix.rowY(Math.floor(index / Math.max(1, matrix.columns)))
            z: current ? 1 : 0

            LinkCell {
                anchors.fill: parent
                name: part.modelData.name
                speed: matrix.node.speedOf(name)
            }
        }
    }

    Legend {
        id: legend

        Repeater {
            model: matrix.node.legend

            Row {
                id: entry

                required property listing modelData

                spacing: Theme.space(6)

                LinkCell {
                    name: entry.modelData.name
                    speed: matrix.node.speedOf(name)
                }

                Note {
                    height: Theme.px(22)
                    text: entry.modelData.facts
                }
            }
        }
    }
}
