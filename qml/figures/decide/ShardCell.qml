import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A bar for one part of the training state, with the slice that one GPU keeps filled in.
Rectangle {
    id: cell

    required property segment part
    property real from
    property real share
    property bool omitted

    color: omitted ? "transparent" : Theme.sunken
    radius: Theme.barRadius

    Rectangle {
        id: slice

        color: amount.inside ? Theme.ground(Theme.colorOf(cell.part.hue)) : Theme.colorOf(cell.part.hue)
        height: parent.height
        radius: Theme.barRadius
        visible: !cell.omitted
        width: Math.max(3, Math.round(cell.share * cell.width))
        x: Math.min(Math.round(cell.from * cell.width), cell.width - width)
    }

    OnlyWhile {
        anchors.fill: slice
        wanted: cell.omitted

        Omission {
            radius: Theme.barRadius
        }
    }

    Label {
        id: amount

        // No text colour suits the optimizer's fill in every theme, so its number goes beside the slice.
        readonly property bool inside: cell.part.hue !== Hue.Optimizer && width + Theme.gapSmall <= slice.width
        readonly property real after: slice.x + slice.width + 6

        anchors.verticalCenter: parent.verticalCenter
        color: inside ? Theme.actionText : Theme.text
        font.weight: Font.Medium
        size: Theme.noteSize
        text: cell.part.amount
        visible: !cell.omitted && (inside || 2 * (width + Theme.gapSmall) + slice.width <= cell.width)
        x: inside ? Math.round(slice.x + (slice.width - width) / 2) : after + width <= cell.width ? after : slice.x - 6 - width
    }
}
