import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// An Explorable laid over a painted item. Override `placeOf` and `speechOf` to describe its parts.
Explorable {
    id: probe

    // Whether a click picks the part under it.
    property bool pickable: true
    // The column and the row of the cursor.
    property point cell: Qt.point(-1, -1)
    // The spoken description of the part under the cursor, or empty if there is none.
    readonly property string picked: cell.x < 0 ? "" : speechOf(cell.y, cell.x)

    function placeOf(row: int, column: int): rect {
        return Qt.rect(0, 0, 0, 0)
    }

    function speechOf(row: int, column: int): string {
        return ""
    }

    function writeParts(reader: TextReader) {
        for (let row = 0; row < rows; ++row)
            reader.paragraph(Array.from({ length: lengthOf(row) }, (unused, column) => speechOf(row, column)).filter((speech, column, all) => speech !== all[column - 1]).join(" "))
    }

    function pick(at: point) {
        for (let index = 0; index < count; ++index) {
            const [row, column] = [Math.floor(index / columns), index % columns]
            const box = column < lengthOf(row) ? placeOf(row, column) : Qt.rect(0, 0, 0, 0)
            if (at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom) {
                cursor = index
                return
            }
        }
    }

    exportable: false

    onCursorChanged: {
        cell = cursor < 0 ? Qt.point(-1, -1) : Qt.point(cursor % columns, Math.floor(cursor / columns))
        rover.follow()
    }

    TapHandler {
        enabled: probe.pickable

        onTapped: probe.pick(point.position)
    }

    RovingPart {
        id: rover

        place: probe.cell.x < 0 ? Qt.rect(0, 0, 0, 0) : probe.placeOf(probe.cell.y, probe.cell.x)
        radius: Theme.barRadius
        speech: probe.picked
        whole: probe
    }
}
