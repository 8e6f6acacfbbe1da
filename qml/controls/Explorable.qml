import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// A figure that is one Tab stop for screen readers. The arrow keys move through its grid of Parts.
Item {
    id: figure

    property string name
    property string description
    // How the keys move through it. It is spoken after the description.
    property string hint
    // Whether it is offered as a figure to copy or save.
    property bool exportable: true
    property int rows: 1
    property int columns: 1
    // The length of each row, if they differ. `columns` must then be the longest.
    property var rowLengths: []
    // The position of the focused Part, or -1.
    property int cursor: -1
    readonly property int count: rows * columns

    function lengthOf(row: int): int {
        return rowLengths[row] ?? columns
    }

    function move(across: int, down: int) {
        const before = cursor
        const inLine = rows === 1 || columns === 1
        if (cursor < 0 || inLine) {
            cursor = Math.min(count - 1, Math.max(0, cursor + across + down))
        } else {
            const row = Math.min(rows - 1, Math.max(0, Math.floor(cursor / columns) + down))
            cursor = row * columns + Math.min(lengthOf(row) - 1, Math.max(0, cursor % columns + across))
        }
        if (cursor === before && cursor >= 0)
            Speech.mention(inLine ? (across + down < 0 ? qsTr("This is the first.") : qsTr("This is the last."))
                : down !== 0 ? (down < 0 ? qsTr("This is the first row.") : qsTr("This is the last row."))
                : across < 0 ? qsTr("This is the first column.") : qsTr("This is the last column."))
    }

    function partsBelow(item: Item): var {
        return Array.from(item.children).filter(child => child.visible).reduce((found, child) => found.concat("whole" in child && "position" in child ? [child] : partsBelow(child)), [])
    }

    // Writes the parts into a document. A figure that is a grid of values overrides this with a table.
    function writeParts(reader: TextReader) {
        partsBelow(figure).sort((one, other) => one.position - other.position).forEach(part => reader.paragraph(part.speech))
    }

    function writeTo(reader: TextReader, level: int) {
        reader.heading(level, name)
        reader.paragraph(description)
        writeParts(reader)
    }

    activeFocusOnTab: true

    Accessible.description: Speech.of(Array.of(description, hint || (count > 0 ? qsTr("The arrows explore it.") : "")).join(" ").trim())
    Accessible.focusable: true
    Accessible.name: Speech.of(name)
    // Not Grouping: Orca 48 omits the name of a group that has the focus itself.
    Accessible.role: Roles.figure
    Keys.onDownPressed: move(0, 1)
    // Esc returns from a Part to the whole figure. From there it propagates, so it can close a dialog.
    Keys.onEscapePressed: event => {
        event.accepted = cursor >= 0
        forceActiveFocus()
    }
    Keys.onLeftPressed: move(-1, 0)
    Keys.onRightPressed: move(1, 0)
    Keys.onUpPressed: move(0, -1)
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End
        if (event.accepted)
            cursor = event.key === Qt.Key_Home ? Math.min(0, count - 1) : count - 1 - columns + lengthOf(rows - 1)
    }
    onActiveFocusChanged: {
        if (activeFocus)
            cursor = -1
    }
    onCountChanged: {
        if (cursor >= 0)
            forceActiveFocus()
    }

    FocusRing {
        clearance: Theme.gapTiny
    }
}
