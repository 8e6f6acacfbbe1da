import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme

// A page of three cards: the answer on top, and two below it that share the rest of the room.
GridLayout {
    property real room
    readonly property list<Region> regions: Array.from(children).filter(card => card.visible)

    columnSpacing: Theme.gap
    columns: width >= Theme.px(860) ? 2 : 1
    height: Math.max(implicitHeight, room)
    rowSpacing: Theme.gap
}
