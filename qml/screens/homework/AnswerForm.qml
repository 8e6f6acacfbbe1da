import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One question of a student's homework with their answer. It never says whether that is right.
ColumnLayout {
    id: form

    required property StudentDesk desk
    readonly property bool typed: desk.options.length === 0 && !desk.isPuzzle
    property bool typing: false
    readonly property bool last: desk.current === desk.rows.length - 1

    // Emitted when the student goes on from the last question.
    signal ended

    function focusAnswer() {
        desk.isPuzzle ? build.forceActiveFocus(Qt.TabFocusReason) : typed ? box.forceActiveFocus(Qt.TabFocusReason) : options.focusChoice()
    }

    function goTo(index: int) {
        desk.current = index
        focusAnswer()
        desk.sayQuestion()
    }

    function goOn() {
        last ? ended() : goTo(desk.current + 1)
    }

    spacing: Theme.gap
    Layout.fillWidth: true

    Component.onCompleted: box.text = typed ? desk.typed : ""

    Connections {
        function onPosed() {
            box.text = form.typed ? form.desk.typed : ""
        }

        target: form.desk
    }

    Readout {
        speech: form.desk.questionSpeech
        Layout.fillWidth: true

        Note { strong: true; text: form.desk.heading }
        Prose { color: Theme.text; size: Theme.titleSize; strong: true; text: form.desk.prompt; visible: form.desk.isPuzzle; Layout.fillWidth: true }
        Prose { text: form.desk.given; visible: text !== ""; Layout.fillWidth: true }
        Prose { color: Theme.text; size: Theme.titleSize; strong: true; text: form.desk.prompt; visible: !form.desk.isPuzzle; Layout.fillWidth: true }
    }

    OptionGroup {
        id: options

        chosen: form.desk.chosen
        options: Array.from(form.desk.options)
        visible: form.desk.options.length > 0
        onAccepted: form.goOn()
        onRequested: index => form.desk.choose(index)
    }

    TextBox {
        id: box

        maximumLength: 200
        name: form.desk.unit === "" ? qsTr("Answer %1").arg(form.desk.current + 1) : qsTr("Answer %1, in %2").arg(form.desk.current + 1).arg(form.desk.unit)
        placeholder: qsTr("A number, or arithmetic")
        unit: form.desk.unit
        visible: form.typed
        Layout.fillWidth: true
        Layout.maximumWidth: Theme.px(420)
        onAccepted: {
            form.typing = false
            form.desk.problem === "" ? form.goOn() : Speech.mention(form.desk.problem)
        }
        onTextEdited: {
            form.typing = true
            rest.restart()
            form.desk.type(text)
        }
    }

    Note { objectName: "outcome"; text: form.desk.outcome; visible: text !== "" }

    // Half-typed arithmetic is not an error, so the notice waits for a pause in the typing.
    Notice {
        text: form.typing ? "" : form.desk.problem
        Layout.fillWidth: true
    }

    Delay {
        id: rest

        interval: 1200

        onTimeout: {
            form.typing = false
            if (box.activeFocus && form.desk.outcome !== "")
                Speech.mention(form.desk.outcome)
        }
    }

    Flow {
        spacing: Theme.gap
        visible: form.desk.isPuzzle
        Layout.fillWidth: true

        Button {
            id: build

            text: qsTr("Open it in Build")
            Accessible.description: kept.text
            onTriggered: form.desk.openPuzzle()
        }

        Note {
            id: kept

            height: Math.max(implicitHeight, build.height)
            text: form.desk.typed === "" ? qsTr("The program that you leave there is your answer.") : qsTr("Your program is kept as your answer.")
            width: Math.min(implicitWidth, form.width)
            wrapMode: Text.Wrap
        }
    }

    Divider {}

    Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true

        Button {
            quiet: true
            text: qsTr("Back")
            whyDisabled: form.desk.current > 0 ? "" : qsTr("This is the first.")
            onTriggered: form.goTo(form.desk.current - 1)
        }

        Button {
            keyHint: form.desk.isPuzzle ? "" : qsTr("Enter")
            text: form.last ? qsTr("Go to Hand in") : qsTr("Next question")
            onTriggered: form.goOn()
        }
    }
}
