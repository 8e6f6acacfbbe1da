import QtQuick
import Shardwise.Controls

// The ways to practise, and the scores so far.
SideCard {
    id: card

    signal checkRequested
    signal puzzleRequested
    signal scoresRequested

    name: qsTr("Practice")
    purpose: qsTr("A self-check asks fresh questions. In a puzzle, you put a training step together yourself.")

    Button {
        objectName: "selfCheck"
        text: qsTr("Self-check…")
        Accessible.description: card.purpose
        onTriggered: card.checkRequested()
    }

    Button {
        objectName: "nextPuzzle"
        text: qsTr("Next puzzle")
        onTriggered: card.puzzleRequested()
    }

    Button {
        quiet: true
        text: qsTr("Scores…")
        onTriggered: card.scoresRequested()
    }
}
