import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Theme
import Shardwise.ViewModels

// A keyboard-navigable list of names with their facts. It shows every row; its page does the scrolling.
KeyedList {
    id: list

    property string title
    // Objects with a `name` and `facts`.
    property var rows: []
    property bool pickable: false
    // If true, the current row stays highlighted, and Enter or a double click opens it.
    property bool selectable: false
    // The relative width of the name column. The facts column has 4.
    property real nameShare: 2

    signal picked(string name)
    signal opened

    function writeTo(reader: TextReader, level: int) {
        Array.from(rows).forEach(row => reader.paragraph(row.facts ? qsTr("%1: %2").arg(row.name).arg(row.facts) : row.name))
    }

    implicitHeight: contentHeight
    clip: false
    interactive: false
    model: rows
    Layout.fillWidth: true

    Accessible.name: title
    // A letter goes to the next row that starts with it.
    Keys.onPressed: event => {
        const starts = Array.from(rows, row => event.text.trim() !== "" && row.name.toLowerCase().startsWith(event.text.toLowerCase()))
        if (!starts.includes(true))
            return
        currentIndex = starts.indexOf(true, starts.includes(true, currentIndex + 1) ? currentIndex + 1 : 0)
        event.accepted = true
    }
    onRequested: index => currentIndex = index

    delegate: T.ItemDelegate {
        id: row

        required property int index
        required property var modelData

        implicitHeight: Math.max(Theme.px(28), implicitContentHeight + topPadding + bottomPadding)
        horizontalPadding: Theme.gapSmall
        hoverEnabled: list.pickable
        verticalPadding: Theme.gapTiny
        width: list.width

        Accessible.name: Speech.of(modelData.facts ? qsTr("%1: %2").arg(modelData.name).arg(modelData.facts) : modelData.name)
        Accessible.role: Accessible.ListItem
        Accessible.onPressAction: clicked()
        Keys.onEnterPressed: list.selectable ? list.opened() : clicked()
        Keys.onReturnPressed: list.selectable ? list.opened() : clicked()
        onDoubleClicked: list.opened()
        onClicked: {
            list.currentIndex = index
            if (list.pickable)
                list.picked(modelData.name)
        }

        background: Rectangle {
            color: row.hovered || row.activeFocus || (list.selectable && row.index === list.currentIndex) ? Theme.sunken : "transparent"
            radius: Theme.controlRadius
        }

        contentItem: RowLayout {
            spacing: Theme.gap

            Label {
                font.weight: row.modelData.facts ? Font.Medium : Font.Normal
                text: row.modelData.name
                wrapMode: Text.Wrap
                Layout.fillWidth: true
                Layout.preferredWidth: list.nameShare
            }

            Label {
                color: Theme.muted
                text: row.modelData.facts ?? ""
                visible: text !== ""
                wrapMode: Text.Wrap
                Layout.fillWidth: true
                Layout.preferredWidth: 4
            }
        }

        FocusRing {
            clearance: -Theme.boldLine
        }
    }
}
