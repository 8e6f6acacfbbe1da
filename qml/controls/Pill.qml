import QtQuick
import QtQuick.Layouts
import Shardwise.Theme

Rectangle {
    id: pill

    property alias text: label.text
    property alias iconName: icon.name
    property color accent: Theme.muted

    implicitHeight: Theme.px(22)
    implicitWidth: row.implicitWidth + Theme.px(16)
    border.color: accent
    border.width: Theme.outlined ? Theme.line : 0
    color: Theme.tint(accent)
    radius: height / 2

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(3)

        Icon {
            id: icon

            implicitWidth: Theme.px(12)
            color: pill.accent
            visible: name !== ""
            weight: 2.2
        }

        Label {
            id: label

            color: pill.accent
            size: Theme.tinySize
            strong: true
        }
    }
}
