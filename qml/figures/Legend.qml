import QtQuick
import Shardwise.Theme

// A row of LegendEntry items that wraps as needed.
Flow {
    anchors.bottom: parent.bottom
    spacing: Theme.gapSmall
    width: parent.width - x
}
