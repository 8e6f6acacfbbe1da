import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A stage's cards, which move by drag, by buttons and by keys.
ListView {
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

    function goTo(index: int) {
        if (index >= 0 && index < count)
            list.current = index
        else
            Speech.mention(index < 0 ? qsTr("This is the first.") : qsTr("This is the last."))
    }

    function follow() {
        currentIndex = list.current
        positionViewAtIndex(currentIndex, ListView.Contain)
    }

    activeFocusOnTab: count > 0
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    highlightFollowsCurrentItem: false
    keyNavigationEnabled: false
    model: list
    objectName: "cards"

    // Orca does not read the description of a list.
    Accessible.name: qsTr("Cards. Alt+Up and Alt+Down move one, and Left and Right change its number.")
    Accessible.role: Accessible.List
    Component.onCompleted: follow()
    Keys.onPressed: event => {
        const at = list.current
        const target = ({ [Qt.Key_Up]: at - 1, [Qt.Key_Down]: at + 1, [Qt.Key_Home]: 0, [Qt.Key_End]: count - 1 })[event.key]
        if (target !== undefined && event.modifiers & Qt.AltModifier)
            list.move(at, target)
        else if (target !== undefined)
            goTo(target)
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            list.vary(at, event.key === Qt.Key_Left ? -1 : 1)
        else if (event.key === Qt.Key_Delete || event.key === Qt.Key_Backspace)
            list.remove(at)
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            shown(at)
        else
            return
        event.accepted = true
    }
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
