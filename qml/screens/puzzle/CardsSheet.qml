import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Every card that the puzzle allows, with what it does.
Sheet {
    id: sheet

    required property CardList cards

    preferredWidth: Theme.px(640)
    title: qsTr("Add a card")

    onOpened: kinds.forceActiveFocus()

    RowList {
        id: kinds

        pickable: true
        rows: sheet.cards.kinds
        title: qsTr("Cards")
        onPicked: {
            const kind = currentIndex
            sheet.close()
            sheet.cards.add(kind)
        }
    }
}
