import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// What became of the user's run, or will: the cause, the evidence and the memory.
Panel {
    id: card

    required property RunPage run
    readonly property runAnswer answer: run.answer
    readonly property layoutDetail detail: run.detail
    readonly property bool priced: detail.name !== ""

    signal calibrationRequested

    name: qsTr("Answer")
    objectName: "runAnswer"

    Headline {
        speech: `${standing}. ${text}. ${card.answer.verdict}`
        standing: card.answer.standing
        text: card.answer.headline
        Layout.fillWidth: true

        beside: Item {
            height: Theme.px(32)
            visible: verdict.text !== ""
            width: verdict.width

            VerdictPill {
                id: verdict

                anchors.verticalCenter: parent.verticalCenter
                detail: card.detail
                text: card.answer.verdict
            }
        }

        Button {
            implicitHeight: Theme.px(36)
            text: qsTr("Calibrate…")
            visible: card.priced && card.run.tried < 0 && !card.run.serves
            onTriggered: card.calibrationRequested()
        }

        Button {
            implicitHeight: Theme.px(36)
            text: qsTr("Plan this job")
            visible: card.priced

            Accessible.description: qsTr("Searches every layout for this model, these GPUs and this job.")
            onTriggered: card.run.plan()
        }
    }

    Divider {}

    CaptionedPoints { points: card.answer.points }

    NeedBar {
        detail: card.detail
        visible: card.priced
        Layout.fillWidth: true
    }
}
