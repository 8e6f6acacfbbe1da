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
        typed ? box.forceActiveFocus(Qt.TabFocusReason) : options.focusChoice()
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

    OptionGroup {
        id: options

        chosen: form.asker.chosen
        options: Array.from(form.asker.options)
        visible: !form.typed
        onAccepted: form.submit()
        onRequested: index => form.asker.choose(index)
    }

    TextBox {
        id: box

        objectName: "answer"
        placeholder: qsTr("A number, or arithmetic")
        unit: form.asker.unit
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
