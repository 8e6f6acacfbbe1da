import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Scenario scenario

    function choose() {
        if (scenario.chooseGpuCount(field.text))
            close()
    }

    closeText: qsTr("Cancel")
    preferredWidth: Theme.px(380)
    problem: scenario.problem
    title: qsTr("Choose a GPU count")

    onOpened: field.focusInput()

    buttons: Button {
        primary: true
        text: qsTr("Use")
        onTriggered: sheet.choose()
    }

    Field {
        id: field

        hint: qsTr("Any whole number up to %1.").arg(sheet.scenario.mostGpus)
        label: qsTr("Number of GPUs")
        Layout.fillWidth: true
        onAccepted: sheet.choose()
    }
}
