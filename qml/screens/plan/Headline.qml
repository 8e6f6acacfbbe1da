import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme

// The top of an answer: a line of context and the answer itself, with buttons beside or below them.
GridLayout {
    id: top

    default property alias actions: buttons.data
    property alias beside: line.data
    property string standing
    property string text
    property string speech: `${standing}. ${text}.`

    columnSpacing: Theme.gap
    columns: width < Theme.px(680) ? 1 : 2
    rowSpacing: Theme.gapSmall

    Readout {
        objectName: "answerHeading"
        spacing: Theme.gapTiny
        speech: top.speech
        Layout.fillWidth: true

        Label {
            color: Theme.muted
            text: top.standing
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Flow {
            id: line

            spacing: Theme.gap
            Layout.fillWidth: true

            FittedLabel {
                objectName: "pageHeadline"
                room: line.width
                size: top.width < Theme.px(860) || text.length > 44 ? Theme.figureSize : Theme.resultSize
                strong: true
                text: top.text
            }
        }
    }

    Row {
        id: buttons

        spacing: Theme.gapSmall
    }
}
