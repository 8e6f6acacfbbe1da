import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// An Asker's question, answer input and feedback. Once it is settled, the first button moves to the next.
ColumnLayout {
    id: form

    required property Asker asker
    property string nextText: qsTr("Next question")
    readonly property bool open: !asker.isSettled
    readonly property bool missed: asker.outcome === Asker.Missed
    readonly property Item question: prompt
    readonly property bool typed: asker.options.length === 0

    signal nextRequested

    function focusAnswer() {
        const target = typed ? box : options.itemAt(Math.max(0, asker.chosen))
        target?.forceActiveFocus(Qt.TabFocusReason)
    }

    function submit() {
        if (missed) {
            asker.tryAgain()
            focusAnswer()
            box.selectAll()
        } else if (open) {
            asker.check(box.text)
            if (open) {
                focusAnswer()
                box.selectAll()
            }
        } else {
            nextRequested()
        }
    }

    function moveTo(index: int) {
        const target = (index + options.count) % options.count
        asker.choose(target)
        options.itemAt(target).forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.gap

    Connections {
        function onAsked() {
            box.clear()
        }

        function onMarked() {
            follow.restart()
        }

        target: form.asker
    }

    // Brings the working and the next button into view, once they have been laid out.
    Delay {
        id: follow

        interval: 30

        onTimeout: {
            for (let item = form.parent; item; item = item.parent)
                (item as ScrollArea)?.reveal(buttons)
        }
    }

    Readout {
        id: prompt

        speech: `${form.asker.given} ${form.asker.prompt}`
        Layout.fillWidth: true

        Prose {
            text: form.asker.given
            visible: text !== ""
            Layout.fillWidth: true
        }

        Prose {
            color: Theme.text
            objectName: "prompt"
            size: Theme.titleSize
            strong: true
            text: form.asker.prompt
            Layout.fillWidth: true
        }
    }

    Column {
        id: group

        readonly property bool focused: Window.activeFocusItem?.parent === group

        spacing: Theme.space(6)
        visible: !form.typed
        Layout.fillWidth: true

        Accessible.name: qsTr("Answers")
        Accessible.role: Accessible.Grouping

        Repeater {
            id: options

            model: form.asker.options

            Option {
                required property int index
                required property string modelData

                focusPolicy: activeFocus || (!group.focused && index === Math.max(0, form.asker.chosen)) ? Qt.StrongFocus : Qt.ClickFocus
                selected: index === form.asker.chosen
                text: modelData
                width: form.width

                Accessible.description: Speech.place(index, options.count)
                Keys.onDownPressed: form.moveTo(index + 1)
                Keys.onEnterPressed: form.submit()
                Keys.onLeftPressed: form.moveTo(index - 1)
                Keys.onReturnPressed: form.submit()
                Keys.onRightPressed: form.moveTo(index + 1)
                Keys.onUpPressed: form.moveTo(index - 1)
                onClicked: form.asker.choose(index)
            }
        }
    }

    TextBox {
        id: box

        objectName: "answer"
        placeholder: form.asker.unit === "" ? qsTr("A number") : qsTr("A number, in %1").arg(form.asker.unit)
        readOnly: !form.open
        visible: form.typed
        name: form.asker.unit === "" ? qsTr("Your answer") : qsTr("Your answer, in %1").arg(form.asker.unit)
        Layout.fillWidth: true

        onAccepted: form.submit()
        onTextEdited: form.asker.tryAgain()
    }

    Notice {
        text: form.asker.problem
        Layout.fillWidth: true
    }

    Readout {
        spacing: Theme.gapTiny
        speech: `${form.asker.mark} ${form.asker.working}`
        visible: form.asker.mark !== ""
        Layout.fillWidth: true

        Prose {
            color: form.asker.outcome === Asker.Right ? Theme.yes : form.asker.outcome === Asker.Wrong || form.missed ? Theme.no : Theme.text
            objectName: "mark"
            strong: true
            text: form.asker.mark
            Layout.fillWidth: true
        }

        Prose {
            size: Theme.controlSize
            text: form.asker.working
            visible: text !== ""
            Layout.fillWidth: true
        }
    }

    RowLayout {
        id: buttons

        spacing: Theme.gapSmall

        Button {
            id: first

            keyHint: qsTr("Enter")
            objectName: "submit"
            primary: true
            text: form.missed ? qsTr("Try again") : form.open ? qsTr("Check") : form.nextText
            Layout.fillWidth: true
            onTriggered: form.submit()
        }

        Button {
            objectName: "showAnswer"
            text: qsTr("Show answer")
            visible: form.open

            onTriggered: {
                first.forceActiveFocus()
                form.asker.showAnswer()
            }
        }
    }
}
