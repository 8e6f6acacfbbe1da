import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// The card that starts the built-in lecture, or the workspace's own slides if it has any.
SideCard {
    id: card

    required property Session session
    readonly property bool own: session.editor.current >= 0
    // A `var`, because qmllint refuses to look a key up in a QVariantMap.
    readonly property var fields: session.editor.fields

    signal requested(bool toEdit)

    name: own ? qsTr("Your slides") : qsTr("Lecture")
    purpose: own ? qsTr("%1: %2.").arg(session.workspace.fileName || fields.deck || qsTr("Untitled")).arg(session.editor.summary)
                 : qsTr("The whole course as slides with notes, for 75 minutes or 45. Space goes on and Left goes back.")

    Button {
        objectName: "giveLecture"
        text: card.own ? qsTr("Present them") : qsTr("Give the lecture")
        Accessible.description: card.purpose
        onTriggered: card.own ? card.session.presenter.startAt(0) : card.requested(false)
    }

    Button {
        objectName: "editLecture"
        text: card.own ? qsTr("Edit or export them") : qsTr("Edit or export it")
        onTriggered: card.own ? card.session.editor.open = true : card.requested(true)
    }

    Button {
        quiet: true
        text: qsTr("Open the original lecture")
        visible: card.own
        onTriggered: card.requested(true)
    }
}
