import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Scenario scenario

    function choose() {
        if (scenario.describeGpu(name.text, Array.from({ length: figures.count }, (_, index) => (figures.itemAt(index) as Field).text)))
            close()
    }

    component Entry: Field {
        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        onAccepted: sheet.choose()
    }

    closeText: qsTr("Cancel")
    problem: scenario.problem
    title: qsTr("Describe a GPU")

    onOpened: name.focusInput()

    buttons: Button {
        primary: true
        text: qsTr("Use")
        onTriggered: sheet.choose()
    }

    Entry {
        id: name

        label: qsTr("Name")
        text: qsTr("My GPU")
    }

    GridLayout {
        columnSpacing: Theme.gutter
        columns: sheet.width >= Theme.px(400) ? 2 : 1
        rowSpacing: Theme.gutter

        Repeater {
            id: figures

            model: sheet.scenario.gpuFields()
            objectName: "constant"

            Entry {
                required property formField modelData

                hint: modelData.hint
                label: modelData.name
                text: modelData.text
            }
        }
    }
}
