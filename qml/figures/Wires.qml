import QtQuick
import QtQuick.Shapes
import Shardwise.Controls
import Shardwise.Theme

// Wires with rounded right angles. Each route is a list of [x, y] and ends in an arrowhead.
Drawing {
    id: wires

    property var routes: []
    property color color: Theme.edge
    property real barb: Theme.space(4)

    function trace(points: var): string {
        const toward = (from, to, most) => {
            const length = Math.max(0.01, Math.hypot(to[0] - from[0], to[1] - from[1]))
            const step = Math.min(most, length / 2) / length
            return [(to[0] - from[0]) * step, (to[1] - from[1]) * step]
        }
        let path = `M ${points[0]}`
        for (let index = 1; index + 1 < points.length; ++index) {
            const [x, y] = points[index]
            const before = toward(points[index], points[index - 1], Theme.nodeRadius)
            const after = toward(points[index], points[index + 1], Theme.nodeRadius)
            path += ` L ${x + before[0]},${y + before[1]} Q ${x},${y} ${x + after[0]},${y + after[1]}`
        }
        const [x, y] = points[points.length - 1]
        const [dx, dy] = toward([x, y], points[points.length - 2], barb)
        return `${path} L ${x},${y} M ${x + dx - 0.8 * dy},${y + dy + 0.8 * dx} L ${x},${y} L ${x + dx + 0.8 * dy},${y + dy - 0.8 * dx}`
    }

    anchors.fill: parent

    ShapePath {
        capStyle: ShapePath.RoundCap
        fillColor: "transparent"
        joinStyle: ShapePath.RoundJoin
        strokeColor: wires.color
        strokeWidth: Theme.line + 0.5

        PathSvg {
            path: wires.routes.map(wires.trace).join(" ")
        }
    }
}
