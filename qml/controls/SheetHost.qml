import QtQuick

// Creates a Sheet on demand, and restores the previous focus when the sheet closes.
Item {
    id: host

    property Sheet current: null
    property Item focusBefore: null

    signal closed

    function show(sheet: Component, properties: var) {
        if (current)
            current.destroy()
        else
            focusBefore = Window.activeFocusItem
        current = sheet.createObject(host, properties ?? {}) as Sheet
        current.open()
    }

    Connections {
        function onClosed() {
            host.current.destroy()
            host.current = null
            host.focusBefore?.forceActiveFocus()
            host.closed()
        }

        target: host.current
    }
}
