import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The link matrix: a row per device and a column per GPU. The graph highlights the current cell's path.
Explorable {
    id: matrix

    required property NodeMap node
    property bool gpusOnly: false
    property int rowPitch: Theme.px(rows > 12 ? 24 : 28)
    property int widestCell: Theme.px(64)
    readonly property var names: Array.from(node.deviceNames).slice(0, gpusOnly ? node.gpuCount : undefined)
    readonly property var cells: Array.from(node.cells).slice(0, names.length * node.gpuCount)
    readonly property int labelWidth: Theme.px(names.some(each => each.length > 5) ? 58 : 42)
    readonly property real pitch: Math.min(widestCell, (width - labelWidth) / Math.max(1, columns))
    readonly property int headerHeight: Theme.px(20)
    readonly property int trimHeight: headerHeight + Theme.gap + legend.height

    function rowY(row: int): int {
        return headerHeight + row * rowPitch + (row >= columns ? Theme.gapTiny : 0)
    }

    function writeParts(reader: TextReader) {
        reader.table(name, [qsTr("Device"), ...names.slice(0, columns)], names, cells.map(cell => cell.name))
        Array.from(node.legend).forEach(entry => reader.paragraph(qsTr("%1: %2.").arg(entry.name).arg(entry.facts)))
    }

    implicitHeight: rows * rowPitch + trimHeight
    columns: node.gpuCount
    description: `${node.size}.`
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
        model: matrix.cells.length

        Part {
            id: part

            required property int index
            readonly property var cell: matrix.cells[index]
            readonly property int column: index % Math.max(1, matrix.columns)

            height: matrix.rowPitch - 2
            position: index
            radius: 0
            speech: cell?.facts ?? ""
            whole: matrix
            width: Math.round((column + 1) * matrix.pitch) - Math.round(column * matrix.pitch) - 2
            x: matrix.labelWidth + Math.round(column * matrix.pitch)
            y: matrix.rowY(Math.floor(index / Math.max(1, matrix.columns)))
            z: current ? 1 : 0

            LinkCell {
                anchors.fill: parent
                name: part.cell?.name ?? ""
                speed: matrix.node.speedOf(name)
            }
        }
    }

    Legend {
        id: legend

        Repeater {
            model: Array.from(matrix.node.legend).filter(entry => matrix.cells.some(cell => cell.name.slice(0, 2) === entry.name.slice(0, 2)))

            Row {
                id: entry

                required property var modelData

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
