import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// The card that opens or sets homework, and lists what is under way.
SideCard {
    id: card

    required property Homework homework
    readonly property list<listing> rows: homework.rows

    signal allRequested

    name: qsTr("Homework")
    purpose: rows.length === 1 ? qsTr("%1. %2").arg(rows[0].name).arg(rows[0].facts)
                               : qsTr("A student opens an assignment to do it, and a teacher to mark it.")

    Button {
        objectName: "homeworkUnderWay"
        text: qsTr("Go on (%L1)…").arg(card.rows.length)
        visible: card.rows.length > 0
        Accessible.description: card.rows.length === 1 ? card.purpose : ""
        onTriggered: card.allRequested()
    }

    Button {
        text: qsTr("Open an assignment…")
        onTriggered: card.homework.pickFile()
    }

    Button {
        text: qsTr("Set homework")
        onTriggered: card.homework.setNew()
    }
}
