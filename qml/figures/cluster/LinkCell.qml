import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A cell of the link matrix: the kind of path between two devices, coloured by its speed.
Rectangle {
    id: cell

    property string name
    property int speed

    implicitHeight: Theme.px(22)
    implicitWidth: Theme.px(38)
    color: speed === NodeMap.Fast ? Theme.ground(Theme.tp) : speed === NodeMap.Slow ? Theme.tint(Theme.no)
         : speed === NodeMap.Near ? Theme.mix(Theme.surface, Theme.edge, 0.45)
         : speed === NodeMap.Middling ? Theme.mix(Theme.surface, Theme.edge, 0.2) : "transparent"
    radius: Theme.barRadius

    Label {
        anchors.centerIn: parent
        color: cell.speed === NodeMap.Fast ? Theme.actionText : cell.speed === NodeMap.Slow ? Theme.no : Theme.text
        font.weight: Font.Medium
        size: Theme.tinySize
        // Where the whole name does not fit, two letters still tell the kinds apart.
        text: cell.width >= Theme.px(33) ? cell.name : cell.name.slice(0, 2)
    }
}
