import QtQuick
import Shardwise.Theme

// A strategy's figure in miniature, on a grid of 18 by 8 units.
Item {
    id: glyph

    enum Kind { OneGpu, Replicas, Shards, Groups, Stages }

    property int kind
    property real unit: 5

    function block(left: real, top: real, across: real, down: real, fill: color): var {
        return { x: left, y: top, width: across, height: down, color: fill }
    }

    function blocksOf(shown: int): var {
        const each = (count, make) => [].concat(...Array.from({ length: count }, (_, index) => make(index)))
        switch (shown) {
        case StrategyGlyph.OneGpu:
            return [block(6, 1, 6, 6, Theme.compute)]
        case StrategyGlyph.Replicas:
            return [block(2, 3.8, 14, 0.4, Theme.dp), ...each(4, gpu => block(gpu * 4.8, 2.2, 3.6, 3.6, Theme.dp))]
        case StrategyGlyph.Shards:
            return each(4, gpu => [block(0, gpu * 2.1, 18, 1.7, Theme.sunken), block(gpu * 4.5, gpu * 2.1, 4.5, 1.7, Theme.zero)])
        case StrategyGlyph.Groups:
            return each(4, gpu => [block(gpu * 4.6 + 1.9, 2, 0.4, 4, Theme.dp), ...each(2, row => block(gpu * 4.6, row * 5.2, 4.2, 2.8, Theme.tp))])
        default:
            return [...each(2, row => block(2, row * 5.2 + 1.2, 14, 0.4, Theme.pp)),
                    ...each(3, stage => [block(stage * 6.8 + 2, 2, 0.4, 4, Theme.dp), ...each(2, row => block(stage * 6.8, row * 5.2, 4.4, 2.8, Theme.tp))])]
        }
    }

    implicitHeight: 8 * unit
    implicitWidth: 18 * unit

    Repeater {
        model: glyph.blocksOf(glyph.kind)

        Rectangle {
            required property var modelData

            color: modelData.color
            height: Math.round(modelData.height * glyph.unit)
            radius: Math.min(glyph.unit * 0.6, height / 3)
            width: Math.round(modelData.width * glyph.unit)
            x: Math.round(modelData.x * glyph.unit)
            y: Math.round(modelData.y * glyph.unit)
        }
    }
}
