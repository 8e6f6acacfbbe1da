import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Three choices, three questions and a verdict. The public properties are a promise: see docs/components.md.
FocusScope {
    id: view

    property alias model: decide.model
    property alias gpuCount: decide.gpuCount
    property alias gpuType: decide.gpuType
    property alias modelOptions: decide.modelOptions
    property alias gpuCountOptions: decide.gpuCountOptions
    property alias gpuTypeOptions: decide.gpuTypeOptions
    property int stepDuration: Motion.question
    property Transition transition: Transition {
        NumberAnimation {
            duration: Motion.figure
            easing.type: Easing.OutCubic
            property: "opacity"
        }

        NumberAnimation {
            duration: Motion.figure
            easing.type: Easing.OutBack
            property: "y"
        }
    }
    property bool singleKeys: true
    property alias scenario: decide.scenario
    property alias announcer: decide.announcer
    property alias filePicker: decide.filePicker

    readonly property int phase: decide.stepper.phase
    readonly property int activeQuestion: decide.stepper.activeQuestion
    readonly property bool paused: decide.stepper.paused
    readonly property list<Region> regions: [choices, questions, result]
    readonly property string hint: phase === WalkStepper.Result ? qsTr("F6 moves to the questions and the result.")
        : singleKeys ? qsTr("Press Space to evaluate, or Page Down to step. F1 lists the keys.")
        : qsTr("Press Ctrl+Enter to evaluate, or Page Down to step. F1 lists the keys.")

    function evaluate() { decide.evaluate() }
    function reset() { decide.stepper.reset() }
    function stepForward() { decide.stepper.stepForward() }
    function stepBack() { decide.stepper.stepBack() }
    function openModel() { decide.pickModelFile() }
    function focusChoices() { choices.focusChoices() }
    function summary(): string { return qsTr("Decide. %1 %2").arg(decide.summary()).arg(hint) }

    implicitHeight: 724
    implicitWidth: 1280

    Keys.onPressed: event => {
        const single = singleKeys && (event.modifiers & ~(Qt.ShiftModifier | Qt.KeypadModifier)) === 0
        if (event.key === Qt.Key_PageDown)
            stepForward()
        else if (event.key === Qt.Key_PageUp)
            stepBack()
        else if (single && [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key))
            evaluate()
        else if (single && event.key === Qt.Key_R)
            reset()
        else
            return
        event.accepted = true
    }

    DecideViewModel {
        id: decide

        stepper.stepDuration: view.stepDuration
        stepper.onMoved: follow.restart()
    }

    // The view is left holding the focus when the figure or button that had it goes away.
    Timer {
        interval: 0
        running: view.Window.activeFocusItem === view

        onTriggered: view.phase === WalkStepper.Idle ? view.focusChoices() : result.focusHeading()
    }

    // Where the walk does not fit on the screen, scrolls to its current step once the layout has settled.
    Timer {
        id: follow

        interval: 30

        onTriggered: {
            const step = view.phase === WalkStepper.Result ? result : walk.activeCard
            stage.reveal(step)
            page.reveal(step)
        }
    }

    // Side by side, each half scrolls on its own. Without the room for that they are stacked, and scroll as one.
    ScrollArea {
        id: page

        readonly property bool stacked: width < Theme.px(640)
        readonly property bool compact: height < Theme.px(470) + Theme.space(230)

        anchors.fill: parent
        contentHeight: stacked ? stage.y + stage.height : height

        ChoicePanel {
            id: choices

            compact: page.compact
            decide: decide
            height: page.stacked ? implicitHeight : page.height
            singleKeys: view.singleKeys
            width: page.stacked ? page.width : Math.max(Theme.px(216) + 2 * Theme.margin, Math.min(Theme.px(310), Math.round(page.width * 0.219)))

            onConfirmed: {
                if (view.singleKeys)
                    view.evaluate()
            }
            onSheetRequested: sheet => {
                decide.scenario.dismissProblem()
                sheets.show(sheet)
            }
        }

        Rectangle {
            color: Theme.hairline
            height: page.stacked ? Theme.line : page.height
            width: page.stacked ? page.width : Theme.line
            x: stage.x
            y: stage.y
        }

        ScrollArea {
            id: stage

            contentHeight: column.height + 2 * column.y
            height: page.stacked ? contentHeight : page.height
            objectName: "stage"
            width: page.width - x
            x: page.stacked ? 0 : choices.width
            y: page.stacked ? choices.height : 0

            ColumnLayout {
                id: column

                height: Math.max(implicitHeight, page.height - 2 * y)
                spacing: page.compact ? Theme.gapSmall : Theme.gap
                width: stage.width - 2 * x
                x: Theme.gutter
                y: page.compact ? Theme.space(10) : Theme.gutter

                Region {
                    id: questions

                    implicitHeight: walk.implicitHeight
                    Layout.fillWidth: true

                    WalkView {
                        id: walk

                        anchors.fill: parent
                        cards: decide.cards
                        stepper: decide.stepper
                    }
                }

                ResultCard {
                    id: result

                    compact: page.compact
                    decide: decide
                    transition: view.transition
                    Layout.fillHeight: true
                    Layout.fillWidth: true
                }
            }
        }
    }

    Notice {
        accent: Theme.no
        anchors.bottom: parent.bottom
        anchors.margins: Theme.padding
        anchors.right: parent.right
        border.color: accent
        border.width: Theme.line
        objectName: "problem"
        text: sheets.current ? "" : decide.scenario.problem
        width: Math.min(Theme.px(560), parent.width - 2 * Theme.padding)

        Button {
            iconName: "cross"
            text: qsTr("Dismiss the message")

            onTriggered: {
                view.focusChoices()
                decide.scenario.dismissProblem()
            }
        }
    }

    DropArea {
        id: drop

        anchors.fill: parent

        onDropped: event => decide.scenario.openModel(event.urls[0])
        onEntered: event => event.accepted = event.hasUrls

        Card {
            anchors.fill: parent
            anchors.margins: Theme.gutter
            border.color: Theme.action
            border.width: Theme.boldLine
            visible: drop.containsDrag

            Label {
                anchors.centerIn: parent
                size: Theme.figureSize
                strong: true
                text: qsTr("Drop a config.json, or its folder")
            }
        }
    }

    SheetHost {
        id: sheets

        onClosed: decide.scenario.dismissProblem()
    }
}
