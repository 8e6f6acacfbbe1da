import QtQuick
import Shardwise.Theme

// How a control's colour follows a hover or a press.
Behavior {
    enabled: !Motion.reduced

    ColorAnimation {
        duration: Motion.press
    }
}
