import QtQuick
import Shardwise.Theme

// Animates a numeric property of a bar or a figure.
Behavior {
    enabled: !Motion.reduced

    NumberAnimation {
        duration: Motion.figure
        easing.type: Easing.InOutCubic
    }
}
