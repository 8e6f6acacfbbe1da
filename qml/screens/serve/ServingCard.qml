import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The open layout of a server: how many users it holds, how fast it is, and why.
Panel {
    id: card

    required property ServePage serving
    readonly property layoutDetail detail: serving.detail
    readonly property bool priced: detail.name !== ""

    signal commandRequested

    name: qsTr("Answer")
    objectName: "answer"

    Headline {
        id: top

        speech: `${standing}. ${text}. ${card.detail.verdict}`
        standing: card.serving.standing
        text: card.serving.answer.headline
        Layout.fillWidth: true

        beside: Item {
            height: Theme.px(32)
            visible: card.priced
            width: verdict.width

            VerdictPill {
                id: verdict

                anchors.verticalCenter: parent.verticalCenter
                detail: card.detail
            }
        }

        Button {
            implicitHeight: Theme.px(36)
            horizontalPadding: Theme.gutter
            objectName: "getCommand"
            primary: true
            text: qsTr("Get the command…")
            visible: card.priced && card.detail.fits
            onTriggered: card.commandRequested()
        }
    }

    Divider { visible: card.priced }

    KeyFigures {
        figures: card.serving.answer.figures
        fits: card.detail.fits
        shares: [0.23, 0.25, 0.26, 0.26]
        speech: card.serving.answer.figuresSpeech
        visible: card.priced
        Layout.fillWidth: true
        Layout.preferredWidth: 0
    }

    Divider {}

    CaptionedPoints { points: card.serving.points }

    RemedyButtons {
        names: Array.from(card.serving.remedies)
        visible: count > 0
        Layout.fillWidth: true
        onTaken: index => {
            top.nextItemInFocusChain().forceActiveFocus(Qt.OtherFocusReason)
            card.serving.takeRemedy(index)
        }
    }
}
