import QtQuick
import Shardwise.Figures
import Shardwise.Theme

// A tile in the theme's colours.
TileCanvas {
    fills: FigureColors.tileFills
    font.family: Theme.family
    font.pixelSize: Theme.noteSize
    font.weight: Font.Medium
    inks: FigureColors.tileInks
    // At a fractional pixel position, smoothing would blur the numbers.
    smooth: Theme.sharpness !== 1
    textureSize: Theme.sharpness > 1 ? Qt.size(width * Theme.sharpness, height * Theme.sharpness) : Qt.size(0, 0) // qmllint disable type
}
