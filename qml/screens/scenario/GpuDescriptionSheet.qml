import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Scenario scenario

    function choose() {
        if (scenario.describeGpu(name.text, memory.text, speed.text, group.text, link.text, perNode.text, network.text))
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

        Entry {
            id: memory

            hint: qsTr("80 for an 80GB card")
            label: qsTr("Memory in GiB")
        }

        Entry {
            id: speed

            hint: qsTr("The 16-bit peak, without sparsity")
            label: qsTr("Speed in TFLOPS")
            text: "300"
        }

        Entry {
            id: group

            hint: qsTr("1 for a PCIe card")
            label: qsTr("GPUs on NVLink")
            text: "8"
        }

        Entry {
            id: link

            hint: qsTr("NVLink or PCIe, one way")
            label: qsTr("GPU link in GB/s")
            text: "300"
        }

        Entry {
            id: perNode

            label: qsTr("GPUs per node")
            text: "8"
        }

        Entry {
            id: network

            hint: qsTr("All of a node's ports together")
            label: qsTr("Network in Gb/s")
            text: "1600"
        }
    }
}
