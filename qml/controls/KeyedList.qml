import QtQuick
import Shardwise.ViewModels

// A list with the keys that all lists share. It only asks for a row, so that its owner can keep the place.
ListView {
    id: list

    // The row that the owner has chosen, or -1 while it is none of these.
    property int place: currentIndex
    // Whether Page Up and Page Down are its own. Otherwise they go on stepping the figure beside it.
    property bool pages: true
    // Whether Alt with Up or Down moves a row, and Delete or Backspace removes it.
    property bool editable: false
    // Whether it may hold far more rows than are in view. Orca counts only those, so this is no List to it, and the region around it gives the name.
    property bool lengthy: false

    signal requested(int index)
    signal moveRequested(int offset)
    signal removeRequested

    function goBy(offset: int) {
        const target = Math.max(0, Math.min(count - 1, currentIndex + offset))
        if (target !== place && count > 0)
            requested(target)
        else
            Speech.mention(offset < 0 ? qsTr("This is the first.") : qsTr("This is the last."))
    }

    activeFocusOnTab: count > 0
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    highlightFollowsCurrentItem: false
    keyNavigationEnabled: false

    Accessible.role: lengthy ? Accessible.Grouping : Accessible.List
    Keys.onPressed: event => {
        const page = pages ? 10 : 0
        const offset = ({ [Qt.Key_Up]: -1, [Qt.Key_Down]: 1, [Qt.Key_PageUp]: -page, [Qt.Key_PageDown]: page, [Qt.Key_Home]: -count, [Qt.Key_End]: count })[event.key]
        if ([Qt.Key_Up, Qt.Key_Down].includes(event.key) && editable && event.modifiers & Qt.AltModifier)
            moveRequested(offset)
        else if (offset)
            goBy(offset)
        else if (editable && [Qt.Key_Delete, Qt.Key_Backspace].includes(event.key))
            removeRequested()
        else
            return
        event.accepted = true
    }
}
