import QtQuick
import QtQuick.Layouts
import Shardwise.Theme
import Shardwise.ViewModels

// A warning or an error, hidden while it has no text. Children are placed after the text.
Rectangle {
    id: notice

    default property alias trailing: row.data
    property alias text: label.text
    property color accent: Theme.warn

    function writeTo(reader: TextReader, level: int) {
        reader.paragraph(text)
    }

    implicitHeight: row.implicitHeight + 2 * row.y
    color: Theme.tint(accent)
    radius: Theme.controlRadius
    visible: text !== ""

    Accessible.name: Speech.of(text)
    Accessible.role: Roles.text

    RowLayout {
        id: row

        spacing: Theme.gapSmall
        width: notice.width - 2 * x
        x: Theme.space(10)
        y: Theme.space(6)

        Icon {
            color: notice.accent
            name: "warning"
        }

        Label {
            id: label

            size: Theme.noteSize
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }
}
