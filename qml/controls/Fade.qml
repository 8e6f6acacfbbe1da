import QtQuick
import Shardwise.Theme

// Animates a control's colour on hover or press.
Behavior {
    enabled: !Motion.reduced

    ColorAnimation {
        duration: Motion.press
    }
}
