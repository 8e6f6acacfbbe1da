import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// A bar of segments, horizontal or `upright`. Even a tiny segment stays visible.
Item {
    id: bar

    property list<segment> segments
    property bool upright: false
    property color track: "transparent"
    readonly property real length: upright ? height : width
    readonly property int seam: 2
    readonly property int shownCount: Array.from(segments).filter(each => each.share > 0).length
    // An upper bound on where the last segment ends.
    readonly property real end: Array.from(segments).reduce((sum, each) => sum + each.share * length + 2 * seam, 0)

    implicitHeight: Theme.px(12)

    Rectangle {
        anchors.fill: parent
        color: bar.track
        radius: Theme.barRadius
    }

    Repeater {
        model: bar.segments.length

        Rectangle {
            required property int index
            property real share: bar.segments[index]?.share ?? 0
            property real before: Array.from(bar.segments).slice(0, index).reduce((sum, each) => sum + each.share, 0)
            // Each segment gets a minimum length and a gap. The shares divide the remaining length.
            readonly property real rest: bar.length - (2 * bar.shownCount - 1) * bar.seam
            readonly property int start: Math.round(before * rest) + 2 * index * bar.seam
            readonly property int extent: Math.round((before + share) * rest) + (2 * index + 1) * bar.seam - start

            color: Theme.colorOf(bar.segments[index]?.hue ?? 0)
            height: bar.upright ? extent : bar.height
            radius: Theme.barRadius
            visible: share > 0
            width: bar.upright ? bar.width : extent
            x: bar.upright ? 0 : start
            y: bar.upright ? bar.height - start - extent : 0

            Glide on before {}
            Glide on share {}
        }
    }
}
