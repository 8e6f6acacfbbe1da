import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// Read-only lines of code, which the arrows read one by one.
Probe {
    id: view

    property var lines: []
    readonly property alias text: editor.text

    function placeOf(row: int, column: int): rect {
        const start = lines.slice(0, row).reduce((sum, line) => sum + line.length + 1, 0)
        const [first, last] = [editor.positionToRectangle(start), editor.positionToRectangle(start + (lines[row]?.length ?? 0))]
        return Qt.rect(Theme.gapSmall, first.top, width - 2 * Theme.gapSmall, last.bottom - first.top)
    }

    function speechOf(row: int, column: int): string {
        return lines[row]?.trim() || qsTr("Empty line")
    }

    function writeParts(reader: TextReader) {
        reader.code(text)
    }

    implicitHeight: editor.implicitHeight
    hint: qsTr("Down reads its %Ln line(s).", "", rows)
    rows: lines.length

    Rectangle {
        anchors.fill: parent
        color: Theme.sunken
        radius: Theme.controlRadius
        z: -1
    }

    TextEdit {
        id: editor

        color: Theme.text
        enabled: false
        font.family: Theme.fixedFamily
        font.pixelSize: Theme.noteSize
        padding: Theme.gap
        readOnly: true
        text: view.lines.join("\n")
        textFormat: TextEdit.PlainText
        width: view.width
        wrapMode: TextEdit.WrapAtWordBoundaryOrAnywhere

        Accessible.ignored: true
    }
}
