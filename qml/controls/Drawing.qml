import QtQuick
import QtQuick.Shapes

// Without a layer a Shape is jagged under OpenGL, and in software it paints outside a clipped view.
// The layer ends at the item's edges, so strokes have to stay inside them.
Shape {
    antialiasing: true
    layer.enabled: visible && width > 0 && height > 0
    layer.samples: 4
    layer.smooth: true
}
