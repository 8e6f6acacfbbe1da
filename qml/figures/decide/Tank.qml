import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One GPU's memory, filled from the bottom. The dashed top is kept for activations.
Rectangle {
    id: tank

    required property Diagram diagram
    readonly property int inset: 6
    readonly property real limitY: Math.round(inset + (1 - diagram.limitShare) * (height - 2 * inset))
    readonly property real levelY: height - inset - fill.end

    radius: Theme.nodeRadius
    border.width: Theme.line

    DashedBox {
        color: Theme.activations
        fill: Theme.tint(Theme.activations)
        height: tank.limitY - y - Theme.gapTiny
        width: parent.width - 2 * x
        x: tank.inset
        y: tank.inset
    }

    Rectangle {
        color: Theme.text
        height: Theme.boldLine
        width: parent.width
        y: tank.limitY - height
    }

    StackedBar {
        id: fill

        anchors.fill: parent
        anchors.margins: tank.inset
        segments: tank.diagram.held
        upright: true
    }
}
