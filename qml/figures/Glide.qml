import QtQuick
import Shardwise.Theme

// How bars and figures follow a number.
Behavior {
    enabled: !Motion.reduced

    NumberAnimation {
        duration: Motion.figure
        easing.type: Easing.InOutCubic
    }
}
