import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The status of one question of a walk.
Pill {
    property int status

    accent: status === WalkCards.Yes ? Theme.yes : status === WalkCards.No ? Theme.no : Theme.muted
    iconName: status === WalkCards.Yes ? "check" : status === WalkCards.No ? "cross" : ""
    objectName: "pill"
    text: [qsTr("WAITING"), qsTr("CHECKING"), qsTr("YES"), qsTr("NO"), qsTr("SKIPPED")][status]
}
