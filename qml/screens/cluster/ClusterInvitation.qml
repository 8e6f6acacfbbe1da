import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Shown until there is a node to draw: how to get a machine's wiring, and presets for those who have none at hand.
ColumnLayout {
    id: invitation

    required property ClusterViewModel cluster

    spacing: Theme.gap

    Prose {
        color: Theme.text
        text: qsTr("Run this on one of your machines, and paste what it prints. Shardwise runs no command, and sends your paste nowhere.")
        Layout.fillWidth: true
    }

    CommandButton { checklist: invitation.cluster.checklist; row: Checklist.FastGroup }

    Divider {}

    Label {
        strong: true
        text: presets.title
    }

    RowList {
        id: presets

        objectName: "presetList"
        pickable: true
        rows: invitation.cluster.input.presets
        title: qsTr("Or look at a typical machine")
        onPicked: name => invitation.cluster.input.choosePreset(name)
    }

    Item { Layout.fillHeight: true }
}
