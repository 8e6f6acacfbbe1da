import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A stage's cards, which move by drag, by buttons and by keys.
KeyedList {
    id: stack

    required property CardList list
    // The card of the present step, or -1.
    property int running: -1
    // The card that is being dragged, or -1, and the place that it would take.
    property int lifted: -1
    property int landing: -1

    signal shown(int index)

    function writeTo(reader: TextReader, level: int) {
        for (let index = 0; index < count; ++index)
            reader.paragraph(list.speechOf(index))
    }

    function follow() {
        currentIndex = list.current
        positionViewAtIndex(currentIndex, ListView.Contain)
    }

    editable: true
    model: list
    objectName: "cards"
    pages: false

    // Orca does not read the description of a list.
    Accessible.name: qsTr("Cards. Alt+Up and Alt+Down move one, and Left and Right change its number.")
    Component.onCompleted: follow()
    Keys.onEnterPressed: shown(list.current)
    Keys.onLeftPressed: list.vary(list.current, -1)
    Keys.onReturnPressed: shown(list.current)
    Keys.onRightPressed: list.vary(list.current, 1)
    onMoveRequested: offset => list.move(list.current, list.current + offset)
    onRemoveRequested: list.remove(list.current)
    onRequested: index => list.current = index
    onRunningChanged: running >= 0 ? positionViewAtIndex(running, ListView.Contain) : undefined

    Connections {
        function onChanged() {
            stack.follow()
        }

        target: stack.list
    }

    T.ScrollBar.vertical: ScrollThumb { visible: stack.contentHeight > stack.height + 1 }

    delegate: CardItem {
        list: stack.list
        running: stack.running === index
        shift: stack.lifted < 0 ? 0 : index > stack.lifted && index <= stack.landing ? -1 : index < stack.lifted && index >= stack.landing ? 1 : 0
        width: stack.width - (stack.contentHeight > stack.height + 1 ? Theme.gap : 0)

        onDragged: places => {
            stack.lifted = index
            stack.landing = Math.max(0, Math.min(stack.count - 1, index + places))
        }
        onDropped: {
            const from = stack.lifted
            stack.lifted = -1
            list.move(from, stack.landing)
        }
        onPicked: {
            list.current = index
            stack.forceActiveFocus()
        }
        onShown: stack.shown(index)
    }
}
