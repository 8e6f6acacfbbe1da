import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The Plan screen: the inputs, beside a search for training or serving, the user's own run or a comparison of GPUs.
PlayScreen {
    id: view

    required property Session session
    required property PlanViewModel viewModel
    readonly property PlanViewModel plan: viewModel
    readonly property TrainingPage training: plan.training
    readonly property bool onRun: plan.page === PlanViewModel.OwnRunPage
    readonly property bool comparing: plan.page === PlanViewModel.ComparisonPage
    readonly property Scenario scenario: onRun ? plan.run.scenario : session.scenario
    readonly property CardGrid otherPage: other.item as CardGrid
    readonly property bool stacked: width < Theme.px(700)
    property var awaited: null

    // A click that ends an edit also starts a search, so the dialog waits for the new job's layout.
    function showForLayout(sheet: string, properties: var) {
        awaited = training.search.busy ? [sheet, properties] : null
        if (awaited || training.detail.name === "")
            return
        if (sheet === "Calibration")
            training.startCalibration()
        sheets.showFile(sheet, properties)
    }

    objectName: "plan"
    regions: [inputs, ...Array.from(otherPage ? otherPage.regions : results.regions)]
    running: training.search.busy || training.search.scalingOut || plan.comparison.busy || plan.run.opener.busy
    singleKeys: session.preferences.singleKeys

    onEvaluate: plan.evaluate()
    onFocusChoices: choices.focusFirst()
    onFocusLost: choices.focusFirst()
    onLeave: awaited = null
    onOpenRequested: onRun ? plan.run.opener.pickFiles() : scenario.pickModelFile(session.filePicker)
    onReset: plan.reset()
    onStepBack: plan.step(-1)
    onStepForward: plan.step(1)
    onSummaryRequested: session.announcer.announce(qsTr("Plan. %1").arg(plan.summary()).trim())

    // Side by side, each half scrolls on its own. Stacked, they scroll as one.
    ScrollArea {
        id: page

        anchors.fill: parent
        contentHeight: view.stacked ? stage.y + stage.height : height

        Region {
            id: inputs

            height: view.stacked ? side.contentHeight + actions.height : page.height
            name: qsTr("Inputs")
            width: view.stacked ? page.width : Theme.px(248) + 2 * Theme.gutter

            Rectangle {
                anchors.fill: parent
                color: Theme.surface
            }

            ScrollArea {
                id: side

                contentHeight: panel.y + panel.height + Theme.gapSmall
                height: parent.height - actions.height
                width: parent.width

                Column {
                    id: panel

                    objectName: "job"
                    spacing: Theme.space(10)
                    width: side.width - 2 * x
                    x: Theme.gutter
                    y: Theme.gap

                    PageBar {
                        plan: view.plan
                        width: panel.width
                        onOpenRequested: sheets.showFile("OwnRun", { opener: plan.run.opener })
                    }

                    ScenarioFields {
                        id: choices

                        facts: view.onRun ? view.plan.run.facts : view.training.job.facts
                        width: panel.width
                        withGpus: !view.comparing
                        onGpuCountTyped: typed => view.scenario.chooseGpuCount(typed)
                        onGpuTypeRequested: sheets.choose("GpuType")
                        onModelRequested: sheets.choose("Model")
                    }

                    JobPanel {
                        job: view.training.job
                        offers: view.comparing ? view.plan.comparison.form : null
                        serves: view.plan.serves
                        serving: view.plan.serving
                        visible: !view.onRun
                        width: panel.width
                        onFrameworkRequested: sheets.showFile("Framework", { job: job })
                        onTypesRequested: sheets.showFile("Offers", { form: view.plan.comparison.form })
                    }

                    Divider { visible: view.onRun; width: panel.width }

                    Loader {
                        active: view.onRun
                        visible: active
                        width: panel.width
                        sourceComponent: OwnRunFields { form: view.plan.run.form }
                    }

                    Notice {
                        accent: Theme.no
                        text: view.onRun ? view.plan.run.form.problem : view.comparing ? view.plan.comparison.form.problem : ""
                        width: panel.width
                    }
                }
            }

            Divider {
                visible: side.scrolls
                width: parent.width
                y: side.height
            }

            // These buttons are outside the scroll area, so that they are always in view.
            Flow {
                id: actions

                readonly property bool paired: pins.visible && Math.max(more.implicitWidth, pins.implicitWidth) <= (width - spacing) / 2
                readonly property real each: paired ? Math.floor((width - spacing) / 2) : width

                bottomPadding: Theme.gap
                objectName: "jobActions"
                spacing: Theme.space(6)
                topPadding: Theme.gapSmall
                width: panel.width
                x: Theme.gutter
                y: side.height

                Button {
                    id: more

                    horizontalPadding: Theme.gapSmall
                    text: qsTr("More settings…")
                    width: actions.each
                    onTriggered: view.onRun ? sheets.showFile("OwnRunSettings", { form: view.plan.run.form })
                                            : view.plan.serves ? sheets.showFile("Workload", { form: view.plan.serving.form }) : sheets.showFile("Job", { job: view.training.job })
                }

                Button {
                    id: pins

                    horizontalPadding: Theme.gapSmall
                    text: qsTr("Pin settings…")
                    visible: !view.onRun && !view.plan.serves
                    width: actions.each

                    Accessible.description: view.training.job.pinned ? "" : qsTr("Nothing is pinned, so every layout is searched.")
                    onTriggered: sheets.showFile("Pins", { job: view.training.job })
                }
            }
        }

        Rectangle {
            color: Theme.hairline
            height: view.stacked ? Theme.line : page.height
            width: view.stacked ? page.width : Theme.line
            x: stage.x
            y: stage.y
        }

        ScrollArea {
            id: stage

            contentHeight: (view.otherPage ? other.height : results.height) + 2 * Theme.gap
            height: view.stacked ? contentHeight : page.height
            objectName: "results"
            width: page.width - x
            x: view.stacked ? 0 : inputs.width
            y: view.stacked ? inputs.height : 0

            SearchResults {
                id: results

                plan: view.training
                room: page.height - 2 * y
                visible: view.plan.page === PlanViewModel.SearchPage
                width: stage.width - 2 * x
                x: Theme.gap
                y: Theme.gap
                onLayerRequested: view.layerRequested()
                onRemedyTaken: choices.focusFirst()
                onSheetRequested: (name, properties) => view.showForLayout(name, properties)
            }

            Loader {
                id: other

                sourceComponent: view.onRun ? ownRun : view.comparing ? offers : results.visible ? null : server
                width: results.width
                x: results.x
                y: results.y
                onLoaded: stage.contentY = 0
            }
        }
    }

    ProblemNotice {
        objectName: "problem"
        text: sheets.current ? "" : view.scenario.problem || view.plan.run.opener.problem

        onDismissed: {
            view.focusChoices()
            view.scenario.dismissProblem()
            view.plan.run.opener.dismissProblem()
        }
    }

    FileDrop {
        invitation: qsTr("Drop your run's files, or a model's config.json")
        onDropped: event => view.plan.run.opener.drop(event.urls)
    }

    Component {
        id: ownRun

        OwnRunResults {
            room: results.room
            run: view.plan.run
            onCalibrationRequested: {
                run.startCalibration()
                sheets.showFile("Calibration", { form: view.training.calibration })
            }
        }
    }

    Component {
        id: offers

        OffersResults { comparison: view.plan.comparison; room: results.room }
    }

    Component {
        id: server

        ServingResults {
            room: results.room
            serving: view.plan.serving
            onCommandRequested: sheets.showFile("ServerCommand", { serving })
        }
    }

    ScenarioSheets {
        id: sheets

        filePicker: view.session.filePicker
        scenario: view.scenario
    }

    Connections {
        function onStateChanged() {
            if (view.awaited)
                view.showForLayout(view.awaited[0], view.awaited[1])
        }

        target: view.training.search
    }
}
