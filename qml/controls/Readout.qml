import QtQuick
import QtQuick.Layouts
import Shardwise.Theme
import Shardwise.ViewModels

// A column of text and numbers that is a single focus stop, and is spoken as `speech`.
Item {
    id: readout

    default property alias content: column.data
    property alias spacing: column.spacing
    property string speech

    function writeTo(reader: TextReader, level: int) {
        reader.paragraph(speech)
    }

    implicitHeight: column.implicitHeight
    activeFocusOnTab: true

    Accessible.focusable: true
    Accessible.name: Speech.of(speech)
    // Not a label: Orca reads out all of a group's labels on entering it.
    Accessible.role: Roles.text

    FocusRing {
        around: Theme.barRadius
        clearance: Theme.gapTiny
    }

    ColumnLayout {
        id: column

        spacing: Theme.gapSmall
        width: readout.width
    }
}
