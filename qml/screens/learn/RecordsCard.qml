import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// The latest result or unfinished round, with a button that lists the others.
SideCard {
    id: card

    required property RecordList records
    readonly property list<listing> rows: records.rows

    signal allRequested

    name: qsTr("Results and rounds")
    purpose: rows.length > 0 ? qsTr("%1. %2").arg(rows[0].name).arg(rows[0].facts) : ""

    Button {
        objectName: "openLatest"
        text: qsTr("Open the latest")
        Accessible.description: card.purpose
        onTriggered: card.records.open(0)
    }

    Button {
        quiet: true
        text: qsTr("List all (%L1)…").arg(card.rows.length)
        onTriggered: card.allRequested()
    }
}
