import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme

// The last line of a card, below a rule.
Item {
    id: footer

    default property alias content: row.data

    height: row.implicitHeight + 2 * row.y
    width: parent.width
    y: parent.height - height

    Divider {
        width: footer.width
    }

    RowLayout {
        id: row

        spacing: Theme.gapSmall
        width: footer.width - 2 * x
        x: Theme.margin
        y: Theme.gapSmall
    }
}
