import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A grid's name above it, and its caption too if there is room.
Row {
    id: title

    required property CellGrid grid
    // How far the title may extend beyond the grid on each side.
    property real overhang
    // Whether the title is right-aligned with its grid, to make room for the next title.
    property bool leansLeft: false
    property int size: Theme.titleSize

    spacing: Theme.gapSmall
    visible: grid.visible
    x: Math.max(0, Math.min(parent.width - width, Math.round(grid.x + (grid.width - width) / (leansLeft ? 1 : 2))))

    Label {
        id: name

        size: title.size
        strong: true
        text: title.grid.table.name
    }

    Label {
        color: Theme.muted
        size: title.size
        text: title.grid.table.caption
        visible: text !== "" && name.width + title.spacing + width <= title.grid.width + 2 * title.overhang
    }
}
