import QtQuick
import QtQuick.Layouts
import Shardwise.Theme

// A card that F6 stops at, with its children in a column.
Region {
    id: panel

    default property alias content: column.data
    property alias spacing: column.spacing
    // Whether the column takes the card's whole height, for a list that scrolls by itself.
    property bool fills: false
    readonly property Item card: Card {
        anchors.fill: parent
    }
    readonly property Item layout: ColumnLayout {
        id: column

        height: panel.fills ? panel.height - 2 * y : implicitHeight
        spacing: Theme.gap
        width: panel.width - 2 * x
        x: Theme.margin
        y: Theme.gutter
    }

    implicitHeight: column.implicitHeight + 2 * column.y
    children: [card, layout]
}
