import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The cards of a walk as a compact list, for a side panel.
Explorable {
    id: walk

    required property WalkCards cards
    property int titleSize: Theme.controlSize
    property int detailSize: Theme.noteSize
    // Whether the steps are spread evenly over the whole height.
    property bool spread: false

    implicitHeight: column.height
    name: qsTr("%Ln step(s)", "", steps.count)
    rows: steps.count

    Column {
        id: column

        spacing: Theme.gapSmall
        width: walk.width

        Repeater {
            id: steps

            model: walk.cards

            Part {
                id: step

                required property int index
                required property int status
                required property string title
                required property string detail
                required speech

                height: walk.spread ? (walk.height + column.spacing) / steps.count - column.spacing : detail === "" ? heading.height : reason.y + reason.height
                objectName: `step${index + 1}`
                position: index
                whole: walk
                width: column.width

                StepNumber {
                    active: step.status === WalkCards.Checking
                    number: step.index + 1
                    y: Theme.px(1)
                }

                Label {
                    id: heading

                    height: Math.max(implicitHeight, pill.height)
                    size: walk.titleSize
                    strong: true
                    text: step.title
                    width: pill.x - x - Theme.gapTiny
                    wrapMode: Text.Wrap
                    x: Theme.px(28)
                }

                AnswerPill {
                    id: pill

                    anchors.right: parent.right
                    status: step.status
                }

                Note {
                    id: reason

                    size: walk.detailSize
                    text: step.detail
                    width: parent.width - x
                    wrapMode: Text.Wrap
                    x: heading.x
                    y: heading.height
                }
            }
        }
    }
}
