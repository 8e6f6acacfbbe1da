import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Layouts that do not fit in memory, shown as extra rows under a short ranked list.
Readout {
    id: readout

    required property list<listing> misses
    property real nameStart

    objectName: "misses"
    speech: qsTr("Too large: %1").arg(Array.from(misses, miss => qsTr("%1: %2.").arg(miss.name).arg(miss.facts)).join(" "))

    Column {
        Repeater {
            model: readout.misses

            Item {
                id: row

                required property listing modelData

                height: Math.max(Theme.px(32), name.height + Theme.gapSmall)
                width: readout.width

                Divider {
                    width: row.width
                }

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    implicitWidth: Theme.px(12)
                    color: Theme.no
                    name: "cross"
                    x: Theme.px(8)
                }

                Note {
                    id: name

                    anchors.verticalCenter: parent.verticalCenter
                    text: row.modelData.name
                    width: need.x - x - Theme.gapSmall
                    wrapMode: Text.Wrap
                    x: readout.nameStart
                }

                Label {
                    id: need

                    color: Theme.no
                    height: row.height
                    text: row.modelData.facts
                    x: row.width - width - Theme.gapSmall
                }
            }
        }
    }
}
