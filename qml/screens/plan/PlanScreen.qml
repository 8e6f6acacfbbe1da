import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Every layout of a job, ranked, with one of them open.
PlayScreen {
    id: view

    required property Session session
    required property PlanViewModel viewModel
    readonly property PlanViewModel plan: viewModel
    readonly property Scenario scenario: session.scenario
    readonly property bool stacked: width < Theme.px(700)
    property var awaited: null

    // A click that ends an edit also starts a search. The dialog waits for the layout of the new job.
    function showForLayout(sheet: string, properties: var) {
        awaited = plan.search.busy ? [sheet, properties] : null
        if (!awaited && plan.detail.name !== "")
            sheets.showFile(sheet, properties)
    }

    objectName: "plan"
    regions: detail.visible ? [inputs, ranked, plot, detail] : [inputs, ranked, plot]
    running: plan.search.busy || plan.search.scalingOut
    singleKeys: session.preferences.singleKeys

    onEvaluate: plan.evaluate()
    onFocusChoices: panel.focusFirst()
    onFocusLost: panel.focusFirst()
    onOpenRequested: scenario.pickModelFile(session.filePicker)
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
            width: view.stacked ? page.width : Theme.px(204) + 2 * Theme.gutter

            Rectangle {
                anchors.fill: parent
                color: Theme.surface
            }

            ScrollArea {
                id: side

                contentHeight: panel.y + panel.height + Theme.gapSmall
                height: parent.height - actions.height
                width: parent.width

                JobPanel {
                    id: panel

                    job: view.plan.job
                    objectName: "job"
                    width: side.width - 2 * x
                    x: Theme.gutter
                    y: Theme.gutter
                    onConfigRequested: view.openRequested()
                    onGpuCountRequested: sheets.choose("GpuCount")
                    onGpuTypeRequested: sheets.choose("GpuType")
                    onModelRequested: sheets.choose("Model")
                }
            }

            Divider {
                visible: side.scrolls
                width: parent.width
                y: side.height
            }

            // Outside the scrolling, so that they are always in view.
            Column {
                id: actions

                bottomPadding: Theme.gap
                objectName: "jobActions"
                spacing: Theme.space(6)
                topPadding: Theme.gapSmall
                x: Theme.gutter
                y: side.height

                Button {
                    implicitHeight: Theme.px(28)
                    text: qsTr("More settings…")
                    width: panel.width
                    onTriggered: sheets.showFile("Job", { job: view.plan.job })
                }

                Button {
                    implicitHeight: Theme.px(28)
                    text: qsTr("Pin settings…")
                    width: panel.width

                    Accessible.description: view.plan.job.pinned ? "" : qsTr("Nothing is pinned, so every layout is searched.")
                    onTriggered: sheets.showFile("Pins", { job: view.plan.job })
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

            readonly property real inner: width - 2 * Theme.gap
            readonly property bool abreast: inner >= Theme.px(900)

            contentHeight: (detail.visible ? detail.y + detail.height : plot.y + plot.height) + Theme.gap
            height: view.stacked ? contentHeight : page.height
            objectName: "results"
            width: page.width - x
            x: view.stacked ? 0 : inputs.width
            y: view.stacked ? inputs.height : 0

            RankedCard {
                id: ranked

                height: stage.abreast ? Math.max(implicitHeight, plot.implicitHeight, Math.round(page.height * 0.385)) : implicitHeight
                plan: view.plan
                width: stage.abreast ? Math.round((stage.inner - Theme.gap) * 0.52) : stage.inner
                x: Theme.gap
                y: Theme.gap
                onTwinsRequested: detail.twinsRequested()
            }

            PlotCard {
                id: plot

                height: stage.abreast ? ranked.height : implicitHeight + Theme.px(30)
                plan: view.plan
                width: stage.width - x - Theme.gap
                x: stage.abreast ? ranked.x + ranked.width + Theme.gap : Theme.gap
                y: stage.abreast ? Theme.gap : ranked.y + ranked.height + Theme.gap
            }

            DetailCard {
                id: detail

                height: Math.max(implicitHeight, page.height - y - Theme.gap)
                objectName: "detail"
                plan: view.plan
                visible: view.plan.detail.name !== "" && !ranked.waiting
                width: stage.inner
                x: Theme.gap
                y: plot.y + plot.height + Theme.gap

                onEditRequested: view.showForLayout("Edit", { plan: plan })
                onExportRequested: view.showForLayout("Export", { plan: plan })
                onFormulasRequested: (stage, row) => view.showForLayout("Formula", { plan: plan, stage: stage, row: row })
                onTwinsRequested: view.showForLayout("Twins", { plan: plan })
            }
        }
    }

    ProblemNotice {
        objectName: "problem"
        text: sheets.current ? "" : view.scenario.problem

        onDismissed: {
            view.focusChoices()
            view.scenario.dismissProblem()
        }
    }

    FileDrop {
        invitation: qsTr("Drop a config.json, or its folder")
        onDropped: event => view.scenario.openModel(event.urls[0])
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

        target: view.plan.search
    }
}
