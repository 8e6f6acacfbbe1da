import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

Sheet {
    required property Announcer announcer

    preferredWidth: Theme.px(640)
    title: qsTr("Transcript")

    // Taken once, so that a walk that is still running does not move the row being read.
    onAboutToShow: list.rows = Array.from(announcer.transcript, sentence => ({ name: sentence }))
    onOpened: list.forceActiveFocus()

    RowList {
        id: list

        title: qsTr("Recent announcements, newest first")
    }
}
