import QtQuick

// While `active`, keeps a window full screen on the named display, and restores it afterwards.
QtObject {
    required property Window window
    property bool active: false
    // The display's name. If it is empty or not found, the window's current display is used.
    property string display
    readonly property string current: window.contentItem.Screen.name
    property rect placeBefore
    property int visibilityBefore: Window.Windowed
    // A slide is laid out for 1280 × 720 or 1024 × 768, and is scaled up on a larger display.
    readonly property real scale: Math.max(1, Math.min(window.width / 1280, window.height / 720))

    function displays(): var {
        return Array.from(Application.screens)
    }

    function nextDisplay(): string {
        const names = displays().map(each => each.name)
        return names[(names.indexOf(current) + 1) % names.length]
    }

    function project() {
        const chosen = displays().find(each => each.name === display)
        if (chosen && chosen.name !== current) {
            // A window manager moves only a window that is not full screen.
            window.showNormal()
            window.screen = chosen
            window.x = chosen.virtualX
            window.y = chosen.virtualY
        }
        window.showFullScreen()
    }

    onActiveChanged: {
        if (active) {
            placeBefore = Qt.rect(window.x, window.y, window.width, window.height)
            visibilityBefore = window.visibility
            project()
            return
        }
        window.showNormal()
        window.x = placeBefore.x
        window.y = placeBefore.y
        window.width = placeBefore.width
        window.height = placeBefore.height
        if (visibilityBefore === Window.Maximized)
            window.showMaximized()
    }
    onDisplayChanged: {
        if (active)
            project()
    }
}
