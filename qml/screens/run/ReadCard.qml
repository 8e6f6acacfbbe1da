import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each value that was read of the user's run, and where it came from.
Panel {
    id: card

    required property RunPage run
    readonly property int fewest: 9
    property bool whole: false
    readonly property list<readRow> values: Array.from(run.read).slice(0, whole ? undefined : fewest)

    name: qsTr("What was read")
    objectName: "read"
    spacing: Theme.gapSmall

    Label { strong: true; text: card.name }

    Explorable {
        id: table

        implicitHeight: lines.height
        description: rows > 0 ? "" : qsTr("No setting was read.")
        exportable: false
        name: qsTr("Values")
        rows: card.values.length
        Layout.fillWidth: true

        Column {
            id: lines

            Note { text: table.description; visible: text !== "" }

            Repeater {
                model: card.values

                Part {
                    id: row

                    required property int index
                    required property readRow modelData

                    height: cells.height + 2 * cells.y
                    position: index
                    speech: qsTr("%1: %2. From: %3.").arg(modelData.name).arg(modelData.value).arg(modelData.origin)
                    whole: table
                    width: table.width

                    Divider { width: row.width }

                    Row {
                        id: cells

                        spacing: Theme.gapTiny
                        y: Theme.px(4)

                        Note { text: row.modelData.name; width: 0.28 * row.width - cells.spacing; wrapMode: Text.Wrap }

                        Label {
                            color: row.modelData.unpriced ? Theme.warn : Theme.text
                            font.weight: Font.Medium
                            size: Theme.noteSize
                            text: row.modelData.value
                            width: 0.38 * row.width - cells.spacing
                            wrapMode: Text.Wrap
                        }

                        Note { horizontalAlignment: Text.AlignRight; text: row.modelData.origin; width: 0.34 * row.width; wrapMode: Text.Wrap }
                    }
                }
            }
        }
    }

    Button {
        implicitHeight: Theme.px(28)
        text: card.whole ? qsTr("Show fewer") : qsTr("Show all %1").arg(card.run.read.length)
        visible: card.run.read.length > card.fewest
        Layout.alignment: Qt.AlignRight
        onTriggered: card.whole = !card.whole
    }
}
