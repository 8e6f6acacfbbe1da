import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Lists how many transfers a GPU has completed on each parallelism axis.
Readout {
    id: list

    property int gpu
    property list<tally> tallies
    property bool veiled
    readonly property string title: qsTr("Transfers so far on GPU %1").arg(gpu)

    function amountOf(each: tally): string {
        return veiled ? `${each.done}` : qsTr("%1 of %2").arg(each.done).arg(each.total)
    }

    objectName: "tally"
    spacing: Theme.px(2)
    speech: [title, ...(tallies.length === 0 ? [qsTr("None")] : Array.from(tallies, each => `${each.axis}, ${each.kinds}: ${amountOf(each)}`))].join(". ")

    Label {
        size: Theme.noteSize
        strong: true
        text: list.title
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    Column {
        Layout.fillWidth: true

        Repeater {
            model: list.tallies.length

            Item {
                id: row

                required property int index
                readonly property tally each: list.tallies[Math.min(index, list.tallies.length - 1)]

                height: Theme.px(19)
                width: list.width

                Swatch {
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.colorOf(row.each.hue)
                }

                Caption {
                    choices: list.veiled ? [row.each.axis] : [`${row.each.axis}: ${row.each.kinds}`, row.each.axis]
                    color: Theme.text
                    height: row.height
                    horizontalAlignment: Text.AlignLeft
                    width: amount.x - x - Theme.gapTiny
                    x: Theme.px(16)
                }

                Label {
                    id: amount

                    height: row.height
                    size: Theme.noteSize
                    strong: true
                    text: list.amountOf(row.each)
                    x: row.width - width
                }
            }
        }
    }
}
