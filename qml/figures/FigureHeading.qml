import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A figure's title with a quiet remark, and its main value at the right. They wrap where they must.
Item {
    id: heading

    property alias title: titleLabel.text
    property alias remark: remarkLabel.text
    property alias value: valueLabel.text

    component Words: Label {
        id: label

        property real room

        width: Math.min(Math.ceil(natural.advanceWidth) + Theme.gapSmall, room)
        wrapMode: Text.Wrap

        TextMetrics {
            id: natural

            font: label.font
            text: label.text
        }
    }

    height: Math.max(words.height, valueLabel.height)
    width: parent.width

    Flow {
        id: words

        width: heading.width - valueLabel.width

        Words {
            id: titleLabel

            room: words.width
            strong: true
        }

        Words {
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
