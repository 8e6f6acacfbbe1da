import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme

// The title of one of two figures, and the switch between them. Where it is narrow, the switch goes below.
Item {
    id: heading

    property alias title: words.title
    property alias remark: words.remark
    property alias choice: strip.title
    property alias labels: strip.labels
    property bool second: false
    readonly property bool narrow: width < strip.implicitWidth + Theme.px(190)

    signal switched(bool second)

    height: narrow ? strip.y + strip.height : Math.max(words.height, strip.height)

    FigureHeading {
        id: words

        width: heading.narrow ? heading.width : strip.x - Theme.gapSmall
        y: heading.narrow ? 0 : Math.max(0, (strip.height - height) / 2)
    }

    Segmented {
        id: strip

        chipHeight: Theme.px(22)
        currentIndex: heading.second ? 1 : 0
        titled: false
        x: heading.narrow ? 0 : heading.width - width
        y: heading.narrow ? words.height + Theme.gapTiny : 0
        onChosen: index => heading.switched(index === 1)
    }
}
