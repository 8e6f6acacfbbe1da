import QtQuick
import Shardwise.Figures
import Shardwise.Theme

// A LaneCanvas in the theme's colours, by default those of bars that the playhead has passed.
LaneCanvas {
    edges: FigureColors.pastEdges
    fills: FigureColors.pastFills
    font.family: Theme.family
    font.pixelSize: Theme.noteSize
    font.weight: Font.Medium
    inks: FigureColors.pastInks
    textureSize: Theme.sharpness > 1 ? Qt.size(width * Theme.sharpness, height * Theme.sharpness) : Qt.size(0, 0) // qmllint disable type
}
