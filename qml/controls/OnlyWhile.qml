import QtQuick
import QtQuick.Layouts

// Its child exists only while `wanted`, and fills it. Unlike a Loader's, the child joins the surrounding focus scope.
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
