import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A figure's title with a quiet remark, and its main value at the right. They wrap where they must.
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

        Label {
            id: titleLabel

            rightPadding: Theme.gapSmall
            strong: true
            width: Math.min(implicitWidth, words.width)
            wrapMode: Text.Wrap
        }

        Label {
            id: remarkLabel

            color: Theme.muted
            visible: text !== ""
            width: Math.min(implicitWidth, words.width)
            wrapMode: Text.Wrap
        }
    }

    Label {
        id: valueLabel

        strong: true
        x: heading.width - width
    }
}
