import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A round's heading: the question number, the ScoreDots and, at the end, the score.
Readout {
    id: round

    property string heading
    // Asker.Outcome values. Empty outside a round.
    property list<int> outcomes
    property string score

    speech: outcomes.length === 0 ? heading : qsTr("%1. %Ln right so far.", "", Array.from(outcomes).filter(outcome => outcome === Asker.Right).length).arg(heading)
    Layout.fillWidth: true

    Label {
        strong: true
        text: round.heading
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    ScoreDots {
        outcomes: round.outcomes
        visible: round.outcomes.length > 0
        Layout.fillWidth: true
    }

    Prose {
        color: Theme.text
        objectName: "score"
        strong: true
        text: round.score
        visible: text !== ""
        Layout.fillWidth: true
    }
}
