import QtQuick
import Shardwise.ViewModels

// Passes the announcer's messages to the screen reader.
Item {
    id: region

    required property Announcer announcer
    // Only Linux's accessibility bridge forwards a Notification, so other platforms use an event.
    property bool byEvent: Speech.hasEvent && Qt.platform.os !== "linux"
    property Component notification: Notification {}

    // In a status bar, Orca reads a notification even if it lags until that is hidden again.
    Accessible.role: Accessible.StatusBar

    Connections {
        function onSpoken(text: string) {
            if (region.byEvent)
                Speech.sendEvent(region.Window.window, Speech.of(text))
            else
                (region.notification.createObject(region, { words: Speech.of(text) }) as Notification).visible = true
        }

        target: region.announcer
    }

    Connections {
        function onMention(words: string) {
            region.announcer.mention(words)
        }

        enabled: region.Window.active
        target: Speech
    }
}
