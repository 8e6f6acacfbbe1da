import QtQuick
import QtQuick.Layouts

// Creates its child only while `wanted`. Unlike with a Loader, the child joins the enclosing focus scope.
Item {
    id: slot

    default property Component content
    property bool wanted
    property Item item: null

    implicitHeight: item?.implicitHeight ?? 0
    visible: wanted
    Layout.fillHeight: true
    Layout.fillWidth: true

    data: Repeater {
        delegate: slot.content
        model: slot.wanted ? 1 : 0

        onItemAdded: (index, added) => {
            added.width = Qt.binding(() => slot.width)
            added.height = Qt.binding(() => slot.height)
            slot.item = added
        }
    }
}
