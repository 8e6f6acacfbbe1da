import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The toolbar that selects the topic, the mode and a challenge's round.
Region {
    id: bar

    required property SimulateViewModel simulate
    readonly property bool oneLine: width >= topics.implicitWidth + modes.width + Theme.gap

    // Emitted when Space or Enter is pressed on a chip that is already selected.
    signal confirmed

    function focusTopic() {
        topics.focusChoice()
    }

    implicitHeight: modes.y + modes.height
    name: qsTr("Topic and mode")

    Segmented {
        id: topics

        chipPadding: bar.width < Theme.px(1300) ? Theme.gapTiny : Theme.gutter
        currentIndex: bar.simulate.topic
        dimmed: bar.simulate.mode === QuizViewModel.Build ? bar.simulate.topicsWithoutPuzzles : []
        labels: bar.simulate.topics
        objectName: "topics"
        title: qsTr("Topic")
        titled: false
        width: Math.min(implicitWidth, bar.width)
        wraps: true
        onChosen: index => bar.simulate.topic = index
        onConfirmed: bar.confirmed()
    }

    Flow {
        id: modes

        // Right to left, so that the modes stay in place when the round control appears or disappears.
        layoutDirection: bar.oneLine ? Qt.RightToLeft : Qt.LeftToRight
        spacing: Theme.gutter
        width: Math.min(bar.width, mode.implicitWidth + (round.visible ? round.implicitWidth + spacing : 0) + 1)
        x: bar.oneLine ? bar.width - width : 0
        y: bar.oneLine ? 0 : topics.height + Theme.gapSmall

        Segmented {
            id: mode

            currentIndex: bar.simulate.mode
            labels: [qsTr("Explore"), qsTr("Predict"), qsTr("Challenge"), qsTr("Build")]
            objectName: "modes"
            title: qsTr("Mode")
            titled: false
            width: Math.min(implicitWidth, bar.width)
            wraps: true
            onChosen: index => bar.simulate.mode = index
            onConfirmed: bar.confirmed()
        }

        Stepper {
            id: round

            title: qsTr("Round")
            value: bar.simulate.roundSeed
            visible: bar.simulate.mode === QuizViewModel.Challenge
            onRequested: typed => bar.simulate.chooseRound(typed)
        }
    }
}
