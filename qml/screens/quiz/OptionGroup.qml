import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The options of a question as one Tab stop. The arrow keys ask for another, and the owner sets `chosen`.
Column {
    id: group

    property string name: qsTr("Answers")
    // Whether the name is shown as well as spoken.
    property bool titled: false
    property list<string> options
    property int chosen: -1
    readonly property bool focused: Window.activeFocusItem?.parent === group

    signal requested(int index)
    signal accepted

    function focusChoice() {
        items.itemAt(Math.max(0, chosen))?.forceActiveFocus(Qt.TabFocusReason)
    }

    function moveTo(index: int) {
        const target = (index + items.count) % items.count
        requested(target)
        items.itemAt(target).forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.space(6)
    Layout.fillWidth: true

    Accessible.name: name
    Accessible.role: Accessible.Grouping

    Label {
        strong: true
        text: group.name
        visible: group.titled
    }

    Repeater {
        id: items

        model: group.options.length

        Option {
            required property int index

            focusPolicy: activeFocus || (!group.focused && index === Math.max(0, group.chosen)) ? Qt.StrongFocus : Qt.ClickFocus
            selected: index === group.chosen
            text: group.options[index] ?? ""
            width: group.width

            // Reading the name makes this follow a change of language.
            Accessible.description: group.name && Speech.place(index, items.count)
            Keys.onDownPressed: group.moveTo(index + 1)
            Keys.onEnterPressed: group.accepted()
            Keys.onLeftPressed: group.moveTo(index - 1)
            Keys.onReturnPressed: group.accepted()
            Keys.onRightPressed: group.moveTo(index + 1)
            Keys.onUpPressed: group.moveTo(index - 1)
            onClicked: group.requested(index)
        }
    }
}
