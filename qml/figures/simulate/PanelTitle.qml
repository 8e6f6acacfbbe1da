import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A one-line title for a panel of a figure. The remark is hidden if it does not fit.
Item {
    id: heading

    property alias title: name.text
    property string remark

    height: Theme.px(20)
    width: parent.width

    Label {
        id: name

        height: heading.height
        size: Theme.noteSize
        strong: true
    }

    Caption {
        choices: [heading.remark]
        height: heading.height
        horizontalAlignment: Text.AlignLeft
        width: heading.width - x
        x: name.width + Theme.gapSmall
    }
}
