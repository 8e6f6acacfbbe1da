import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// An assignment's questions as one Tab stop. With a `total`, each has a bar of how many missed it.
KeyedList {
    id: list

    property string title
    property list<taskRow> rows
    // The chosen row. The list only asks for another, with `requested`.
    property int current: -1
    property int total: 0
    // Whether the chosen row is marked while the list does not have the focus.
    property bool selectable: true

    signal opened

    function speechOf(row: taskRow): string {
        return Array.of(qsTr("%1. %2").arg(row.number).arg(row.title), total > 0 ? qsTr("Missed by %L1 of %L2").arg(row.missed).arg(total) : "", row.facts).filter(words => words !== "").join(". ")
    }

    function writeTo(reader: TextReader, level: int) {
        Array.from(rows).forEach(row => reader.paragraph(speechOf(row)))
    }

    function follow() {
        currentIndex = current
        positionViewAtIndex(current, ListView.Contain)
    }

    implicitHeight: contentHeight
    interactive: contentHeight > height
    model: rows.length
    place: current

    Accessible.name: title
    T.ScrollBar.vertical: ScrollThumb { visible: list.interactive }
    onCountChanged: settle.restart()
    onCurrentChanged: follow()

    // A new row has no place until the list has been laid out.
    Delay {
        id: settle

        interval: 0

        onTimeout: list.follow()
    }

    delegate: T.ItemDelegate {
        id: item

        required property int index
        readonly property taskRow row: list.rows[Math.max(0, Math.min(index, list.rows.length - 1))] ?? blank
        property taskRow blank

        implicitHeight: implicitContentHeight + topPadding + bottomPadding
        horizontalPadding: Theme.gapSmall
        hoverEnabled: true
        verticalPadding: Theme.gapSmall
        width: list.width

        Accessible.name: Speech.of(list.speechOf(row))
        Accessible.role: Accessible.ListItem
        Accessible.onPressAction: clicked()
        Keys.onEnterPressed: list.opened()
        Keys.onReturnPressed: list.opened()
        onClicked: {
            list.requested(index)
            if (!list.selectable)
                list.opened()
        }

        background: Rectangle {
            color: item.hovered || item.activeFocus || (list.selectable && item.index === list.current) ? Theme.sunken : "transparent"
            radius: Theme.controlRadius
        }

        contentItem: RowLayout {
            spacing: Theme.gap

            Rectangle {
                implicitHeight: Theme.px(24)
                implicitWidth: Theme.px(28)
                border.color: Theme.hairline
                border.width: item.row.done ? 0 : Theme.line
                color: item.row.done ? Theme.action : Theme.surface
                radius: height / 2

                Note {
                    anchors.centerIn: parent
                    color: item.row.done ? Theme.actionText : Theme.text
                    strong: true
                    text: item.row.number
                }
            }

            ColumnLayout {
                spacing: Theme.px(2)
                Layout.fillWidth: true
                Layout.preferredWidth: 0

                Label {
                    font.weight: Font.Medium
                    text: item.row.title
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }

                Note {
                    text: item.row.facts
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                }
            }

            Rectangle {
                implicitHeight: Theme.px(8)
                implicitWidth: Math.round(list.width / 5)
                color: Theme.hairline
                radius: Theme.barRadius
                visible: list.total > 0

                Rectangle {
                    border.color: Theme.no
                    border.width: Theme.line
                    color: Theme.tint(Theme.no)
                    height: parent.height
                    radius: Theme.barRadius
                    width: parent.width * item.row.missed / Math.max(1, list.total)
                }

                Rectangle {
                    color: Theme.no
                    height: parent.height
                    radius: Theme.barRadius
                    width: parent.width * item.row.slipped / Math.max(1, list.total)
                }
            }

            Label {
                horizontalAlignment: Text.AlignRight
                strong: true
                text: item.row.missed
                visible: list.total > 0
                Layout.minimumWidth: Theme.px(8 + 9 * `${list.total}`.length)
            }
        }

        FocusRing {
            clearance: -Theme.boldLine
        }
    }
}
