import QtQml
import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// A run's settings, its figure, and a sentence about the current step or the selected part.
Item {
    id: card

    required property SimulateViewModel simulate
    // The height that it can have before the page scrolls.
    property real offered
    readonly property RunView run: simulate.view
    readonly property TransformerView layerView: run as TransformerView
    readonly property list<formField> fields: Array.from(simulate.form.fields).filter(field => !field.tucked)
    property formField noField
    readonly property bool challenge: simulate.mode === QuizViewModel.Challenge
    readonly property bool building: simulate.mode === QuizViewModel.Build
    readonly property bool exploring: simulate.mode === QuizViewModel.Explore
    readonly property bool roomy: width >= Theme.px(700)
    readonly property list<Region> regions: challenge || building ? [stage] : [settings, stage]
    readonly property string picked: loader.figure?.picked ?? ""
    readonly property Item figure: stage
    readonly property string sentence: picked || (simulate.veiled ? qsTr("The answer shows here once you have given yours.") : run.sentence(simulate.player.step))
    readonly property bool checked: picked === "" && !simulate.veiled && [run.lastStep, (run as BuildView)?.restingStep].includes(simulate.player.step)
    readonly property bool failed: checked && building && !simulate.builder.solved

    signal confirmed
    signal moreRequested
    signal modelRequested
    signal hintRequested
    signal partReached(Item part)

    implicitHeight: stage.y + (loader.figure?.implicitHeight ?? 0) + Theme.gapSmall + footer.height

    Card {
        anchors.fill: parent
    }

    FigureHeading {
        id: heading

        remark: card.run.remark
        title: card.run.title
        width: settings.abreast ? settings.x - x - Theme.gapSmall : stage.width
        x: stage.x
        y: Theme.gapSmall + (settings.abreast ? Math.max(0, Theme.px(30) - height) / 2 : 0)
    }

    Region {
        id: settings

        readonly property real oneLine: Array.from(flow.children).reduce((sum, each) => sum + (each.visible && each.width > 0 ? each.width + flow.spacing : 0), 1 - flow.spacing)
        readonly property real titleRoom: Theme.px(200)
        readonly property bool abreast: stage.width - titleRoom >= (oneLine > stage.width ? Theme.px(900) : oneLine)

        height: visible ? flow.height : 0
        name: qsTr("Settings")
        objectName: "settings"
        visible: !card.challenge && !card.building
        width: Math.min(stage.width - (abreast ? titleRoom : 0), oneLine)
        x: abreast ? stage.x + stage.width - width : stage.x
        y: abreast ? Theme.gapSmall : heading.y + heading.height + Theme.gapTiny

        Flow {
            id: flow

            spacing: Theme.px(10)
            width: settings.width

            Repeater {
                // A new count would build all the controls again, and take the focus from the one that changed it.
                model: Math.max(10, card.fields.length)

                SettingControl {
                    required property int index

                    active: index < card.fields.length
                    compact: true
                    field: card.fields[index] ?? card.noField
                    form: card.simulate.form
                    room: stage.width
                    visible: active
                    onConfirmed: card.confirmed()
                }
            }

            Button {
                implicitHeight: Theme.px(30)
                text: qsTr("More…")
                visible: card.fields.length < card.simulate.form.fields.length
                Accessible.name: qsTr("More settings")
                onTriggered: card.moreRequested()
            }
        }
    }

    Refusal {
        id: problem

        text: card.simulate.form.problem
        width: stage.width
        x: stage.x
        y: Math.max(heading.y + heading.height, settings.y + settings.height) + (visible ? Theme.gapSmall : 0)
        onDismissed: card.simulate.form.dismissProblem()
    }

    Region {
        id: stage

        height: footer.y - y - Theme.gapSmall
        name: qsTr("Figure")
        width: card.width - 2 * x
        x: Theme.gutter
        y: problem.y + problem.height + Theme.gapSmall

        RunLoader {
            id: loader

            anchors.fill: parent
            offered: card.offered - stage.y - Theme.px(52)
            simulate: card.simulate

            onLoaded: figure.reached.connect(card.partReached)
        }
    }

    Item {
        id: footer

        property real wordsHeight

        // The minimum height keeps the figure from moving as the sentence changes between steps.
        height: (card.roomy ? 0 : tools.height + Theme.gapTiny) + Math.max(Theme.px(!card.roomy ? 76 : card.building ? 52 : 44), wordsHeight + Theme.gapSmall)
        width: card.width
        y: card.height - height

        // Delayed, since a taller footer shrinks the figure, which can change the sentence about its picked part.
        Binding on wordsHeight {
            delayed: true
            value: words.implicitHeight
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.line
            color: Theme.tint(card.failed ? Theme.no : Theme.yes)
            radius: Theme.cardRadius
            visible: card.building && card.checked

            Rectangle {
                color: parent.color
                height: Theme.cardRadius
                width: parent.width
            }
        }

        Divider {
            width: parent.width
        }

        Icon {
            color: card.failed ? Theme.no : Theme.yes
            name: card.failed ? "warning" : "check"
            visible: card.checked
            weight: 2.2
            x: stage.x
            y: (words.height - height) / 2
        }

        Label {
            id: words

            height: footer.height - (card.roomy ? 0 : tools.height + Theme.gapTiny)
            objectName: "sentence"
            size: Theme.proseSize
            text: card.sentence
            width: (card.roomy ? tools.x : footer.width) - x - Theme.gutter
            wrapMode: Text.Wrap
            x: stage.x + (card.checked ? Theme.px(24) : 0)
        }

        Row {
            id: tools

            spacing: Theme.gapSmall
            visible: !card.challenge
            x: footer.width - (visible ? width + Theme.gutter : 0)
            y: card.roomy ? (footer.height - height) / 2 : footer.height - height - Theme.gapSmall

            Segmented {
                chipHeight: Theme.px(22)
                chipPadding: Theme.gapTiny
                currentIndex: card.layerView?.isBackward(card.simulate.player.step) ? 1 : 0
                labels: [qsTr("Forward"), qsTr("Backward")]
                objectName: "pass"
                title: qsTr("Pass")
                titled: false
                visible: card.layerView !== null && !card.simulate.veiled && card.width >= Theme.px(480)

                onChosen: index => index !== currentIndex ? card.simulate.player.scrubTo(card.layerView.counterpartOf(card.simulate.player.step)) : undefined
            }

            Button {
                readonly property bool goesOn: card.simulate.builder.solved && card.simulate.builder.hasNext

                implicitHeight: Theme.px(26)
                objectName: "hint"
                primary: goesOn
                text: goesOn ? qsTr("Next puzzle") : qsTr("Hint")
                visible: card.building && (card.simulate.builder.hasSolution || card.simulate.builder.hints.length + card.simulate.builder.hintsLeft > 0)
                onTriggered: goesOn ? card.simulate.builder.openAt(card.simulate.builder.index + 1) : card.hintRequested()
            }

            Button {
                implicitHeight: Theme.px(26)
                objectName: "showCode"
                primary: card.simulate.code.open
                text: qsTr("Code")
                visible: card.exploring
                Accessible.name: card.simulate.code.open ? qsTr("Hide the code") : qsTr("Show the code")
                onTriggered: card.simulate.code.open = !card.simulate.code.open
            }

            Button {
                implicitHeight: Theme.px(26)
                objectName: "changeRun"
                text: qsTr("Change this run")
                visible: card.exploring && card.run.isProgram && !card.simulate.code.open && card.width >= Theme.px(400)
                onTriggered: card.simulate.changeRun()
            }

            Button {
                implicitHeight: Theme.px(26)
                objectName: "reshuffle"
                visible: !card.building
                text: card.run.isToy ? qsTr("Reshuffle") : qsTr("Model…")
                onTriggered: card.run.isToy ? card.simulate.reshuffle() : card.modelRequested()
            }

            UndoButtons { viewModel: card.simulate }
        }
    }
}
