import QtQuick
import Shardwise.Theme

// A large number with its unit beside it.
Row {
    property alias value: number.text
    property alias unit: unitLabel.text
    property alias size: number.size

    spacing: Theme.px(5)

    Label {
        id: number

        size: Theme.figureSize
        strong: true
    }

    Label {
        id: unitLabel

        anchors.baseline: number.baseline
        color: Theme.muted
        visible: text !== ""
    }
}
