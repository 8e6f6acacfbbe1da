import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Memory per GPU, with a row for each TP degree and a column for each PP degree.
Explorable {
    id: grid

    required property SizingViewModel sizing
    readonly property list<int> degrees: sizing.gridDegrees
    readonly property int labelWidth: Theme.px(44)
    readonly property real pitch: (width - labelWidth) / columns
    readonly property int rowPitch: Theme.px(26)

    function writeParts(reader: TextReader) {
        const cellOf = cell => cell.amount === "" || cell.fits ? cell.amount : qsTr("%1, too large").arg(cell.amount)
        reader.table(name, ["", ...Array.from(degrees, degree => qsTr("PP %1").arg(degree))], Array.from(degrees, degree => qsTr("TP %1").arg(degree)), Array.from(sizing.memoryGrid, cellOf))
    }

    implicitHeight: (rows + 1) * rowPitch
    columns: degrees.length
    description: qsTr("The limit is %1.").arg(sizing.limit)
    name: qsTr("Memory per GPU for each TP and PP")
    rows: degrees.length

    Repeater {
        model: grid.degrees

        Item {
            id: heading

            required property int index
            required property int modelData

            Note {
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("PP %1").arg(heading.modelData)
                width: grid.pitch
                x: grid.labelWidth + heading.index * grid.pitch
                y: Theme.gapTiny
            }

            Note {
                height: grid.rowPitch - 2
                text: qsTr("TP %1").arg(heading.modelData)
                y: (heading.index + 1) * grid.rowPitch
            }
        }
    }

    Repeater {
        model: grid.sizing.memoryGrid

        Part {
            id: cell

            required property int index
            required property sizeCell modelData
            readonly property bool possible: modelData.amount !== ""
            readonly property bool fits: modelData.fits
            readonly property bool slow: modelData.slow
            readonly property color accent: !fits ? Theme.no : slow ? Theme.warn : Theme.yes

            height: grid.rowPitch - 2
            position: index
            radius: 0
            speech: modelData.speech
            whole: grid
            width: Math.round(grid.pitch) - 2
            x: grid.labelWidth + Math.round(index % grid.columns * grid.pitch)
            y: (Math.floor(index / grid.columns) + 1) * grid.rowPitch
            z: current ? 1 : 0

            Rectangle {
                anchors.fill: parent
                color: cell.possible ? Theme.tint(cell.accent) : Theme.canvas
                radius: Theme.barRadius
            }

            Label {
                anchors.centerIn: parent
                color: !cell.possible ? Theme.muted : cell.accent
                font.strikeout: !cell.fits
                size: Theme.tinySize
                strong: cell.fits
                text: cell.possible ? cell.modelData.amount + (cell.slow && cell.fits ? "*" : "") : "–"
            }
        }
    }
}
