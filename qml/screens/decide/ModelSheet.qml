import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property DecideViewModel decide

    function choose(typed: string) {
        if (decide.scenario.chooseModel(typed))
            close()
    }

    closeText: qsTr("Cancel")
    problem: decide.scenario.problem
    title: qsTr("Choose a model")

    onOpened: field.focusInput()

    buttons: [
        Button {
            text: qsTr("Open config.json…")
            visible: sheet.decide.filePicker !== null
            onTriggered: sheet.decide.pickModelFile()
        },
        Button {
            primary: true
            text: qsTr("Use")
            onTriggered: sheet.choose(field.text)
        }
    ]

    Field {
        id: field

        hint: qsTr("Such as 30B or 350M. You can also drop a config.json on the window.")
        label: qsTr("Size, preset or path")
        Layout.fillWidth: true
        onAccepted: sheet.choose(text)
    }

    RowList {
        pickable: true
        rows: sheet.decide.scenario.presets
        title: qsTr("Presets")
        onPicked: name => sheet.choose(name)
    }

    Connections {
        function onModelFileOpened() {
            sheet.close()
        }

        target: sheet.decide
    }
}
