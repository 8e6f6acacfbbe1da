pragma Singleton

import QtQuick

// The roles of what is read or explored. Orca reads a section only once it has the focus. Qt has no role for a section
// on Windows, so elsewhere these are the plain ones that every screen reader knows.
QtObject {
    readonly property bool forOrca: Qt.platform.os === "linux"
    readonly property int text: forOrca ? Accessible.Section : Accessible.StaticText
    readonly property int figure: forOrca ? Accessible.Section : Accessible.Grouping
}
