pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// What follows the verdict's headline: the counts that would fit, the figures and the diagram.
Item {
    id: body

    required property DecideViewModel decide
    required property verdict verdict
    property Transition transition

    implicitHeight: column.implicitHeight
    transitions: transition && !Motion.reduced ? [transition] : []

    states: State {
        name: "shown"

        PropertyChanges {
            column.opacity: 1
            column.y: 0
        }
    }

    Component.onCompleted: state = "shown"

    ColumnLayout {
        id: column

        height: parent.height
        objectName: "verdictBody"
        opacity: 0
        spacing: 10
        width: parent.width
        y: Theme.gap

        GridLayout {
            columnSpacing: Theme.gutter
            columns: body.width >= Theme.px(620) ? 2 : 1
            rowSpacing: Theme.gap

            VerdictFigures {
                verdict: body.verdict
                Layout.fillWidth: true
            }

            RowLayout {
                spacing: Theme.gapSmall
                visible: offers.count > 0

                Repeater {
                    id: offers

                    model: [body.verdict.minimumGpus, body.verdict.fewerGpus].filter(count => count > 0)

                    Button {
                        required property int index
                        required property int modelData

                        objectName: "takeCount"
                        primary: index === 0
                        text: qsTr("Use %Ln GPU(s)", "", modelData)
                        onTriggered: body.decide.takeGpuCount(modelData)
                    }
                }
            }
        }

        Divider {}

        LayoutFigure {
            diagram: body.decide.diagram
            objectName: "diagram"
            Layout.fillHeight: true
            Layout.fillWidth: true
            Layout.topMargin: Theme.gapTiny
        }
    }
}
