import QtQuick
import Shardwise.Theme

// The base of all text, so that no name or message is ever interpreted as markup.
Text {
    property int size: Theme.controlSize
    property bool strong: false

    color: Theme.text
    font.family: Theme.family
    font.hintingPreference: Font.PreferNoHinting
    font.letterSpacing: Theme.letterSpacingOf(size)
    font.pixelSize: size
    font.weight: strong ? Theme.strong : Font.Normal
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
