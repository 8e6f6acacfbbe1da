import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Shows as much of the latest announcement as fits. The transcript has all of it.
Region {
    id: bar

    required property Announcer announcer
    // Shown in place of the announcement, unless it is empty.
    property string detail

    signal transcriptRequested

    implicitHeight: Theme.px(24) + Theme.gapSmall
    name: qsTr("Caption bar")

    Rectangle {
        anchors.fill: parent
        color: Theme.projector ? Theme.sunken : Theme.surface
    }

    Divider {
        width: parent.width
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.gapSmall
        spacing: Theme.gapSmall

        Icon {
            color: Theme.muted
            name: "speaker"
            weight: 1.3
        }

        SentenceLine {
            objectName: "caption"
            sentences: bar.detail || bar.announcer.caption
            Layout.preferredWidth: 1
            Layout.fillWidth: true
        }

        Button {
            implicitHeight: Theme.px(24)
            flat: true
            text: qsTr("Transcript")
            onTriggered: bar.transcriptRequested()
        }
    }
}
