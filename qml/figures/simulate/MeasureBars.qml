import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A few named bars, each with its amount, under a title if there is one.
Column {
    id: bars

    property string title
    property var names: []
    property var segments: []
    property bool hidden: false
    property int textSize: Theme.noteSize
    property real rowHeight: Theme.px(17)
    readonly property real nameWidth: widestOf(names, metrics.font) + Theme.gapSmall
    readonly property real amountWidth: Math.max(Theme.px(30), widestOf(segments.map(each => each.amount), metrics.font)) + Theme.gapSmall

    // `font` is passed only so that a binding is evaluated again when the font changes.
    function widestOf(texts: var, font: font): real {
        return Math.ceil(Math.max(0, ...texts.map(text => metrics.advanceWidth(text))))
    }

    FontMetrics {
        id: metrics

        font: Theme.fontOf(bars.textSize, Theme.strong)
    }

    Label {
        size: bars.textSize
        strong: true
        text: bars.title
        visible: text !== ""
        width: bars.width
        wrapMode: Text.Wrap
    }

    Repeater {
        model: bars.segments.length

        Item {
            id: row

            required property int index
            readonly property segment bar: bars.segments[Math.min(index, bars.segments.length - 1)]

            height: bars.rowHeight
            width: bars.width

            Note {
                height: row.height
                size: bars.textSize
                text: bars.names[row.index] ?? ""
            }

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.sunken
                height: row.height - Theme.px(7)
                radius: Theme.barRadius
                width: Math.max(0, row.width - x - bars.amountWidth)
                x: bars.nameWidth

                Rectangle {
                    color: Theme.colorOf(row.bar.hue)
                    height: parent.height
                    radius: parent.radius
                    visible: !bars.hidden && row.bar.share > 0
                    width: Math.max(2, row.bar.share * parent.width)
                }
            }

            Label {
                height: row.height
                size: bars.textSize
                strong: true
                text: bars.hidden ? "?" : row.bar.amount
                x: row.width - width
            }
        }
    }
}
