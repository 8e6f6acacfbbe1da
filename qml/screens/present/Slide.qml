import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A title, and under it a body that fills the rest. A heading, if there is one, goes above the title.
Item {
    id: slide

    default property alias content: body.data
    property alias corner: cornerRow.data
    property string heading
    property string title

    data: [
        Label {
            id: first

            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.tinySize
            objectName: "slideTitle"
            size: Theme.figureSize
            strong: true
            text: slide.heading || slide.title
            width: slide.width - cornerRow.width - (cornerRow.width > 0 ? Theme.gutter : 0)
            wrapMode: natural.advanceWidth > 1.6 * width ? Text.Wrap : Text.NoWrap

            TextMetrics {
                id: natural

                font: first.font
                text: first.text
            }
        },
        Note {
            id: second

            text: slide.heading === "" ? "" : slide.title
            width: first.width
            wrapMode: Text.Wrap
            y: first.height
        },
        Row {
            id: cornerRow

            spacing: Theme.padding
            x: slide.width - width
        },
        Item {
            id: body

            height: slide.height - y
            width: slide.width
            y: Math.max(second.y + (second.text === "" ? 0 : second.height), cornerRow.height) + Theme.gapSmall
        }
    ]
}
