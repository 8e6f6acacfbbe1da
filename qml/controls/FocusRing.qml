import QtQuick
import Shardwise.Theme

// The outline around its parent while the parent has the focus.
Rectangle {
    property real around: Theme.controlRadius
    property real clearance: Theme.ringGap

    // A hidden ring need not follow its parent's size.
    anchors.fill: visible ? parent : undefined
    anchors.margins: -(clearance + border.width)
    border.color: Theme.focus
    border.width: Theme.boldLine
    color: "transparent"
    objectName: "focusRing"
    radius: around + clearance + border.width
    visible: parent.activeFocus
    z: 1
}
