import QtQuick
import Shardwise.Controls

// The card that starts the built-in lecture.
SideCard {
    id: card

    signal requested(bool toEdit)

    name: qsTr("Lecture")
    purpose: qsTr("The whole course as slides with notes, for 75 minutes or 45. Space goes on and Left goes back.")

    Button {
        objectName: "giveLecture"
        text: qsTr("Give the lecture")
        Accessible.description: card.purpose
        onTriggered: card.requested(false)
    }

    Button {
        objectName: "editLecture"
        text: qsTr("Edit or export it")
        onTriggered: card.requested(true)
    }
}
