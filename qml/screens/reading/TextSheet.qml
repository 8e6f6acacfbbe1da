import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A document to read by line and by word. Each line takes the focus, so that it stays on a braille display.
Sheet {
    id: sheet

    required property TextReader reader
    property int shownLine: 0

    function follow() {
        // After a jump, what follows the line matters more than what came before.
        list.positionViewAtIndex(reader.line, Math.abs(reader.line - shownLine) > 1 ? ListView.Beginning : ListView.Contain)
        shownLine = reader.line
        const cell = (list.currentItem as TextLineView)?.cursorBox ?? Qt.rect(0, 0, 0, 0)
        list.contentWidth = Math.max(list.width, (list.currentItem as TextLineView)?.implicitWidth ?? 0)
        list.contentX = Math.max(0, Math.min(cell.left, Math.max(list.contentX, cell.right - list.width)))
    }

    preferredHeight: room
    preferredWidth: Theme.px(760)
    readable: false
    title: qsTr("As text")

    onOpened: {
        follow()
        list.forceActiveFocus()
        Speech.mention(keys.text)
    }

    buttons: [
        Button {
            text: qsTr("Copy all")
            onTriggered: sheet.reader.copy()
        },
        Button {
            text: qsTr("Save as HTML…")
            onTriggered: sheet.reader.save()
        }
    ]

    ListView {
        id: list

        implicitHeight: sheet.body.height - 2 * Theme.gapSmall - (keys.visible ? keys.height + Theme.gutter : 0)
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        currentIndex: sheet.reader.line
        flickableDirection: Flickable.AutoFlickIfNeeded
        highlightFollowsCurrentItem: false
        keyNavigationEnabled: false
        model: sheet.reader.lineCount
        objectName: "lines"
        Layout.fillWidth: true

        Accessible.name: qsTr("Text")
        // Not List: Orca would count only the lines that are in view.
        Accessible.role: Accessible.Grouping
        Keys.onPressed: event => {
            const reader = sheet.reader
            const [last, direction] = [count - 1, event.modifiers & Qt.ShiftModifier ? -1 : 1]
            const actions = {
                [Qt.Key_Down]: () => ++reader.line, [Qt.Key_Up]: () => --reader.line,
                [Qt.Key_Right]: () => reader.nextWord(1), [Qt.Key_Left]: () => reader.nextWord(-1),
                [Qt.Key_PageDown]: () => reader.line = Math.min(last, reader.line + 10), [Qt.Key_PageUp]: () => reader.line = Math.max(0, reader.line - 10),
                [Qt.Key_Home]: () => reader.line = 0, [Qt.Key_End]: () => reader.line = last,
                [Qt.Key_H]: () => reader.nextHeading(direction), [Qt.Key_T]: () => reader.nextTable(direction),
                [Qt.Key_F7]: () => sheet.close()
            }
            const action = event.matches(StandardKey.Copy) ? () => reader.copyLine() : actions[event.key]
            event.accepted = action !== undefined
            action?.()
        }

        T.ScrollBar.horizontal: ScrollThumb { visible: size < 1 }
        T.ScrollBar.vertical: ScrollThumb { visible: size < 1 }

        delegate: TextLineView {
            required property int index

            end: index === sheet.reader.line ? sheet.reader.end : -1
            line: sheet.reader.lineAt(index)
            room: list.width - Theme.gap
            start: index === sheet.reader.line ? sheet.reader.start : -1

            onTapped: {
                sheet.shownLine = index
                sheet.reader.line = index
                list.forceActiveFocus()
            }
        }
    }

    Note {
        id: keys

        text: qsTr("Down reads by line, and Right by word. H goes to the next heading, and T to the next table.")
        visible: sheet.height > Theme.px(400)
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    Connections {
        function onMoved() {
            settle.restart()
        }

        target: sheet.reader
    }

    // The cursor's box is known once the line has followed the move.
    Delay {
        id: settle

        interval: 0

        onTimeout: sheet.follow()
    }
}
