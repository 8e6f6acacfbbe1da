import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A figure's title with a muted remark, and its main value at the right. They wrap if necessary.
Item {
    id: heading

    property alias title: titleLabel.text
    property alias remark: remarkLabel.text
    property alias value: valueLabel.text

    height: Math.max(words.height, valueLabel.height)
    width: parent.width

    Flow {
        id: words

        width: heading.width - valueLabel.width

        FittedLabel {
            id: titleLabel

            room: words.width
            strong: true
        }

        FittedLabel {
            id: remarkLabel

            color: Theme.muted
            room: words.width
            visible: text !== ""
        }
    }

    Label {
        id: valueLabel

        strong: true
        x: heading.width - width
    }
}
