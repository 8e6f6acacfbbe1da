import QtQuick
import Shardwise.Theme

// LegendEntries in as many lines as they need.
Flow {
    anchors.bottom: parent.bottom
    spacing: Theme.gapSmall
    width: parent.width - x
}
