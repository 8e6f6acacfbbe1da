import QtQuick
import QtQuick.Templates as T
import Shardwise.Theme

// A tooltip that appears above its parent after a short delay.
T.ToolTip {
    id: tip

    readonly property Item words: Label {
        color: Theme.actionText
        size: Theme.noteSize
        text: tip.text
    }

    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    closePolicy: T.Popup.NoAutoClose
    contentItem: words
    delay: 600
    enabled: false
    margins: Theme.gapTiny
    padding: Theme.space(6)
    visible: parent !== null
    x: ((parent?.width ?? 0) - width) / 2
    y: -height - Theme.gapSmall

    background: Rectangle {
        color: Theme.action
        radius: Theme.controlRadius
    }
}
