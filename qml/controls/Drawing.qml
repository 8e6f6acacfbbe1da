import QtQuick
import QtQuick.Shapes
import Shardwise.Theme

// Without a layer a Shape is jagged under OpenGL, and in software it paints outside a clipped view.
// The layer ends at the item's edges, so strokes have to stay inside them.
Shape {
    antialiasing: true
    layer.enabled: visible && width > 0 && height > 0
    layer.samples: 4
    layer.smooth: true
    layer.textureSize: Theme.exporting ? Qt.size(width * Theme.sharpness, height * Theme.sharpness) : Qt.size(0, 0) // qmllint disable type

    Component.onCompleted: {
        if (GraphicsInfo.api === GraphicsInfo.Software)
            Array.from(data).forEach(child => child.shapePathChanged?.connect(nudge.expect))
    }

    // The software renderer can miss a path change in a layer. Moving this item after that frame forces a repaint.
    Item {
        id: nudge

        function expect() {
            nextFrame.target = Window.window
        }

        Connections {
            id: nextFrame

            function onAfterRendering() {
                target = null
                nudge.x = 1 - nudge.x
            }

            target: null
        }
    }
}
