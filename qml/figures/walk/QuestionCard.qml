import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One question of a walk: waiting, being checked, answered with its arithmetic, or skipped.
Card {
    id: card

    required property int index
    required property int status
    required property string title
    required property string detail
    required property string need
    required property string comparison
    required property string limit
    required property string remark
    required property var segments
    required property real limitShare
    required property string speech
    property bool pulsing: true

    readonly property bool checking: status === WalkCards.Checking
    readonly property bool answered: status === WalkCards.Yes || status === WalkCards.No

    implicitHeight: column.implicitHeight + 2 * column.y
    border.color: checking ? Theme.action : Theme.hairline
    border.width: checking ? Theme.boldLine : Theme.line

    Loader {
        active: card.checking && card.pulsing && !Motion.reduced
        anchors.fill: parent
        anchors.margins: card.border.width

        sourceComponent: Rectangle {
            color: Theme.sunken
            objectName: "pulse"
            radius: card.radius - card.border.width

            SequentialAnimation on opacity {
                loops: Animation.Infinite

                NumberAnimation { duration: Motion.pulse; easing.type: Easing.InOutSine; from: 0; to: 1 }
                NumberAnimation { duration: Motion.pulse; easing.type: Easing.InOutSine; to: 0 }
            }
        }
    }

    ColumnLayout {
        id: column

        height: card.height - 2 * y
        spacing: Theme.gapTiny
        width: card.width - 2 * x
        x: card.width < Theme.px(250) ? Theme.gap : Theme.gutter
        y: Theme.space(11)

        RowLayout {
            spacing: Theme.gapSmall

            StepNumber {
                active: card.checking
                number: card.index + 1
                visible: card.width >= Theme.px(220)
            }

            Label {
                size: Theme.proseSize
                strong: true
                text: card.title
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }

        Note {
            text: card.detail
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Loader {
            active: card.remark !== ""
            visible: active
            Layout.fillWidth: true
            sourceComponent: Note {
                color: Theme.warn
                font.weight: Font.Medium
                text: card.remark
                wrapMode: Text.Wrap
            }
        }

        Item {
            implicitHeight: Theme.px(26)
            Layout.fillHeight: true
            Layout.fillWidth: true

            Row {
                anchors.verticalCenter: pill.verticalCenter
                // Long numbers shrink rather than run under the pill.
                scale: Math.min(1, (pill.x - Theme.gapTiny) / Math.max(1, width))
                spacing: Theme.px(5)
                transformOrigin: Item.Left

                Label {
                    id: need

                    color: card.answered ? Theme.text : Theme.muted
                    size: card.answered ? Theme.figureSize : Theme.px(17)
                    strong: card.answered
                    text: card.answered ? card.need : card.checking ? "…" : qsTr("Not asked")
                }

                Label {
                    color: Theme.muted
                    size: need.size
                    text: card.comparison
                    visible: card.answered
                }
            }

            AnswerPill {
                id: pill

                anchors.bottom: parent.bottom
                anchors.bottomMargin: Theme.px(2)
                anchors.right: parent.right
                status: card.status
            }
        }

        Item {
            implicitHeight: Theme.px(8) + 2 * Theme.gapTiny + Math.ceil(1.22 * Theme.tinySize)
            Layout.fillWidth: true

            Loader {
                anchors.fill: parent
                sourceComponent: card.answered ? capacity : outline
            }
        }
    }

    Component {
        id: capacity

        CapacityBar {
            limit: card.limit
            limitShare: card.limitShare
            segments: card.segments

            NumberAnimation on opacity { duration: Motion.change; easing.type: Easing.OutCubic; from: 0; to: 1 }
        }
    }

    Component {
        id: outline

        Item {
            DashedBox {
                height: Theme.px(8)
                width: parent.width
                y: Theme.gapTiny
            }
        }
    }
}
