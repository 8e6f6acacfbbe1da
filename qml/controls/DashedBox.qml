import QtQuick
import QtQuick.Shapes
import Shardwise.Theme

// The outline of something that is absent or left out.
Item {
    id: box

    property color color: Theme.edge
    property color fill: "transparent"
    property real weight: Theme.line
    property real radius: Theme.barRadius

    // Anchored because newer Qt versions size a Shape by its path, and this path depends on the size.
    Drawing {
        anchors.fill: parent

        ShapePath {
            dashPattern: [3, 3]
            capStyle: ShapePath.FlatCap
            fillColor: box.fill
            strokeColor: box.color
            strokeStyle: ShapePath.DashLine
            strokeWidth: box.weight

            PathSvg {
                path: {
                    const inset = box.weight / 2
                    const r = Math.max(0, Math.min(box.radius, box.width / 2 - inset, box.height / 2 - inset))
                    const across = box.width - 2 * (r + inset)
                    const down = box.height - 2 * (r + inset)
                    const corner = `a ${r} ${r} 0 0 1`
                    return `M ${inset + r} ${inset} h ${across} ${corner} ${r} ${r} v ${down} ${corner} ${-r} ${r}`
                         + ` h ${-across} ${corner} ${-r} ${-r} v ${-down} ${corner} ${r} ${-r} z`
                }
            }
        }
    }
}
