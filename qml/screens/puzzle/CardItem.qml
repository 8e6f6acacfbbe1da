import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One card of a CardStack.
Item {
    id: entry

    required property CardList list
    required property cardRow card
    required property int index
    property bool running
    // How many places it stands aside for a card that is being dragged.
    property int shift
    readonly property bool chosen: ListView.isCurrentItem
    readonly property color accent: card.blamed ? Theme.no : Theme.colorOf(card.hue)

    signal picked
    signal shown
    signal dragged(int places)
    signal dropped

    // Each of these buttons has a key, so they are not Tab stops.
    component Tool: Button {
        implicitHeight: Theme.px(24)
        flat: true
        focusPolicy: Qt.NoFocus
        Accessible.ignored: true
    }

    height: Theme.px(30)
    z: drag.active ? 2 : 1

    Accessible.focusable: true
    Accessible.name: Speech.of(card.speech)
    Accessible.role: Accessible.ListItem

    FocusRing {
        clearance: -Theme.boldLine
    }

    Note {
        color: entry.running || entry.chosen ? Theme.text : Theme.muted
        height: box.height
        horizontalAlignment: Text.AlignRight
        strong: entry.running || entry.chosen
        text: entry.index + 1
        width: box.x - Theme.px(6)
        y: Theme.px(2)
    }

    Rectangle {
        id: box

        border.color: entry.card.blamed ? Theme.no : entry.chosen ? Theme.text : entry.card.travels ? Theme.mix(Theme.surface, entry.accent, 0.6) : Theme.hairline
        border.width: entry.chosen || entry.card.blamed ? Theme.boldLine : Theme.line
        color: entry.running ? FigureColors.soft(entry.accent) : entry.card.travels || entry.card.blamed ? Theme.tint(entry.accent) : Theme.surface
        height: entry.height - Theme.px(4)
        radius: Theme.controlRadius
        width: entry.width - x
        x: Theme.px(entry.index >= 99 ? 32 : 22)
        y: Theme.px(2) + (drag.active ? drag.centroid.scenePosition.y - drag.centroid.scenePressPosition.y : entry.shift * entry.height)

        onYChanged: drag.active ? entry.dragged(Math.round(y / entry.height)) : undefined

        TapHandler {
            onTapped: entry.picked()
            onDoubleTapped: entry.shown()
        }

        DragHandler {
            id: drag

            cursorShape: Qt.ClosedHandCursor
            grabPermissions: PointerHandler.CanTakeOverFromAnything
            target: null
            xAxis.enabled: false

            onActiveChanged: active ? entry.picked() : entry.dropped()
        }

        Icon {
            id: grip

            anchors.verticalCenter: parent.verticalCenter
            color: entry.card.blamed ? Theme.no : Theme.edge
            name: entry.card.blamed ? "warning" : entry.running ? "play" : "grip"
            weight: 1.9
            x: Theme.gapTiny
        }

        Label {
            color: entry.card.skipped ? Theme.muted : Theme.text
            fontSizeMode: Text.Fit
            height: box.height
            lineHeight: 0.85
            minimumPixelSize: Theme.tinySize
            strong: entry.chosen
            text: entry.card.title
            width: (tools.active ? tools.x : box.width - Theme.gapTiny) - x
            wrapMode: Text.Wrap
            x: grip.x + grip.width + Theme.gapTiny
        }

        Loader {
            id: tools

            active: entry.chosen
            anchors.verticalCenter: parent.verticalCenter
            x: box.width - width - Theme.boldLine
            sourceComponent: Row {
                Tool { iconName: "number"; text: qsTr("Change the number (Left and Right)"); visible: entry.card.varies; onTriggered: entry.list.vary(entry.index, 1) }
                Tool { iconName: "up"; objectName: "cardUp"; text: qsTr("Move up"); onTriggered: entry.list.move(entry.index, entry.index - 1) }
                Tool { iconName: "down"; text: qsTr("Move down"); onTriggered: entry.list.move(entry.index, entry.index + 1) }
                Tool { iconName: "cross"; text: qsTr("Remove"); onTriggered: entry.list.remove(entry.index) }
            }
        }
    }
}
