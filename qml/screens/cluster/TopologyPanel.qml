import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The inputs that describe a cluster (paste, file or preset), and its link matrix.
Column {
    id: panel

    required property ClusterViewModel cluster
    readonly property ClusterInput input: cluster.input
    readonly property int litCell: matrix.cursor

    signal fileRequested
    signal presetsRequested

    function focusInput() {
        box.focusInput()
    }

    component Heading: Item {
        property alias title: titleLabel.text
        property alias remark: remarkLabel.text

        height: titleLabel.height
        width: parent.width

        Label {
            id: titleLabel

            strong: true
        }

        Note {
            id: remarkLabel

            elide: Text.ElideRight
            horizontalAlignment: Text.AlignRight
            width: parent.width - x
            x: titleLabel.width + Theme.gapSmall
        }
    }

    spacing: Theme.gapSmall

    Heading {
        remark: panel.input.busy ? qsTr("Reading…") : ""
        title: qsTr("Topology")
    }

    PasteBox {
        id: box

        // The matrix needs the room once it is there.
        implicitHeight: Theme.px(matrix.visible ? 60 : 240)
        invitation: qsTr("Paste the output of nvidia-smi topo -m.")
        name: qsTr("Command output")
        objectName: "pasteBox"
        placeholder: qsTr("Paste what nvidia-smi topo -m prints. You can add ibstat, ibnetdiscover and others below it.")
        text: panel.input.text
        width: parent.width

        onPasting: event => event.accepted = panel.input.takeLongClipboard()
        onTextChanged: panel.input.text = text
    }

    Notice {
        accent: Theme.no
        objectName: "problem"
        text: panel.input.problem
        width: parent.width
    }

    Note {
        text: qsTr("Files read: %1").arg(Array.from(panel.input.fileNames).join(", "))
        visible: panel.input.fileNames.length > 0
        width: parent.width
        wrapMode: Text.Wrap
    }

    Flow {
        bottomPadding: Theme.gapSmall
        spacing: Theme.gapSmall
        width: parent.width

        Button {
            text: qsTr("Add a file…")
            onTriggered: panel.fileRequested()
        }

        Button {
            text: qsTr("Presets…")
            onTriggered: panel.presetsRequested()
        }

        Button {
            quiet: true
            text: qsTr("Clear")
            onTriggered: panel.input.clear()
        }
    }

    Heading {
        remark: panel.cluster.node.size
        title: qsTr("Link matrix")
        visible: matrix.visible
    }

    LinkMatrix {
        id: matrix

        node: panel.cluster.node
        objectName: "matrix"
        visible: columns > 0
        width: parent.width
    }
}
