import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A shaded cell, which shows its number if the font `size` is legible.
Rectangle {
    id: face

    required property int tone
    required property string number
    property int size
    // A vector that no one GPU owns is outlined instead of shaded.
    property bool outlined: false
    property bool dim: false
    readonly property bool legible: size >= Theme.tinySize
    readonly property bool plain: outlined && legible && tone <= CellTable.Darkest

    border.color: tone === CellTable.Wrong ? Theme.no : tone === CellTable.Finished ? Theme.yes : dim ? Theme.hairline : Theme.edge
    border.width: tone > CellTable.Lit ? Theme.boldLine : plain ? Theme.line : 0
    color: plain ? (dim ? Theme.surface : Theme.sunken) : (legible ? CellColors.behindNumbers : CellColors.shades)[tone]
    radius: legible ? Theme.barRadius + 1 : 0

    Label {
        anchors.centerIn: parent
        color: face.dim && face.plain ? Theme.muted : CellColors.inks[face.tone]
        font.weight: face.dim ? Font.Normal : Font.Medium
        size: Math.max(1, face.size)
        text: face.legible ? face.number : ""
    }
}
