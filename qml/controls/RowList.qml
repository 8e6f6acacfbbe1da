import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Theme

// Rows of a name and its facts, read with the arrows. It shows them all, and leaves scrolling to its page.
ListView {
    id: list

    property string title
    // Objects with a `name` and `facts`.
    property var rows: []
    property bool pickable: false

    signal picked(string name)

    implicitHeight: contentHeight
    activeFocusOnTab: count > 0
    highlightFollowsCurrentItem: false
    interactive: false
    keyNavigationEnabled: true
    model: rows
    Layout.fillWidth: true

    Accessible.name: title
    Accessible.role: Accessible.List
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End
        if (event.accepted)
            currentIndex = event.key === Qt.Key_Home ? 0 : count - 1
    }

    delegate: T.ItemDelegate {
        id: row

        required property int index
        required property var modelData

        implicitHeight: Math.max(Theme.px(28), implicitContentHeight + topPadding + bottomPadding)
        horizontalPadding: Theme.gapSmall
        hoverEnabled: list.pickable
        verticalPadding: Theme.gapTiny
        width: list.width

        Accessible.name: modelData.facts ? qsTr("%1: %2").arg(modelData.name).arg(modelData.facts) : modelData.name
        Accessible.onPressAction: clicked()
        Keys.onEnterPressed: clicked()
        Keys.onReturnPressed: clicked()
        onClicked: {
            list.currentIndex = index
            if (list.pickable)
                list.picked(modelData.name)
        }

        background: Rectangle {
            color: row.hovered || row.activeFocus ? Theme.sunken : "transparent"
            radius: Theme.controlRadius
        }

        contentItem: RowLayout {
            spacing: Theme.gap

            Label {
                font.weight: row.modelData.facts ? Font.Medium : Font.Normal
                text: row.modelData.name
                wrapMode: Text.Wrap
                Layout.fillWidth: true
                Layout.preferredWidth: 2
            }

            Label {
                color: Theme.muted
                text: row.modelData.facts ?? ""
                visible: text !== ""
                wrapMode: Text.Wrap
                Layout.fillWidth: true
                Layout.preferredWidth: 4
            }
        }

        FocusRing {
            clearance: -Theme.boldLine
        }
    }
}
