import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Scenario scenario
    property FilePicker filePicker: null

    function choose(typed: string) {
        if (scenario.chooseModel(typed))
            close()
    }

    closeText: qsTr("Cancel")
    problem: scenario.problem
    title: qsTr("Choose a model")

    onOpened: field.focusInput()

    buttons: [
        Button {
            text: qsTr("Open config.json…")
            visible: sheet.filePicker !== null
            onTriggered: sheet.scenario.pickModelFile(sheet.filePicker)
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
        rows: sheet.scenario.presets
        title: qsTr("Presets")
        onPicked: name => sheet.choose(name)
    }

    Connections {
        function onModelFileOpened() {
            sheet.close()
        }

        target: sheet.scenario
    }
}
