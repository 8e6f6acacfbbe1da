import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// A list to read.
Sheet {
    id: sheet

    // Objects with a `name` and `facts`.
    required property var rows

    preferredWidth: Theme.px(760)

    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        nameShare: 3
        objectName: "rows"
        rows: sheet.rows
        title: sheet.title
    }
}
