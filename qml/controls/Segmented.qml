import QtQuick
import QtQuick.Layouts
import Shardwise.Theme

// A ChipStrip on one line, for a toolbar. Its title is always spoken, and shown beside it if `titled`.
RowLayout {
    id: control

    property alias title: strip.title
    property alias labels: strip.labels
    property alias currentIndex: strip.currentIndex
    property alias dimmed: strip.dimmed
    property alias chipHeight: strip.chipHeight
    property bool titled: true
    // Whether the chips may wrap when there is not enough width for one line.
    property bool wraps: false
    property int chipPadding: Theme.gapSmall

    signal chosen(int index)
    signal confirmed

    function focusChoice() {
        strip.focusChoice()
    }

    spacing: Theme.gapSmall

    Label {
        color: Theme.muted
        text: strip.title
        visible: control.titled
    }

    Rectangle {
        implicitHeight: Math.max(strip.chipHeight, control.wraps ? strip.implicitHeight : 0) + 2 * strip.y
        implicitWidth: strip.chipCount * (strip.columnWidth + control.chipPadding) + 2 * strip.x
        color: Theme.sunken
        radius: Theme.controlRadius + strip.x
        Layout.fillWidth: true

        ChipStrip {
            id: strip

            chipGap: 2
            chipHeight: Theme.px(26)
            mostColumns: chipCount
            titled: false
            width: parent.width - 2 * x
            x: 2
            y: 2
            onChosen: index => control.chosen(index)
            onConfirmed: control.confirmed()
        }
    }
}
