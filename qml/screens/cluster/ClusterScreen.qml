import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The Cluster screen: a cluster's topology, the findings about it, and the sizing of a model for it.
WalkScreen {
    id: view

    required property Session session
    required property ClusterViewModel viewModel
    readonly property bool stacked: width < Theme.px(980)

    // A pane of the screen. Side by side, each pane scrolls on its own; stacked, they scroll as one.
    component Pane: Region {
        default property alias content: area.flickableData
        property alias contentHeight: area.contentHeight
        property bool stacked
        property real fullHeight

        function reveal(item: Item) {
            area.reveal(item)
        }

        height: stacked ? contentHeight : fullHeight

        // Assigned to `data`, because the default property `content` is for the children of each Pane.
        data: ScrollArea {
            id: area

            anchors.fill: parent
        }
    }

    objectName: "cluster"
    regions: [topology, findings, figures, sizing]
    singleKeys: session.preferences.singleKeys
    stepper: viewModel.sizing.stepper

    onEvaluate: stepper.toggle()
    onFocusChoices: panel.focusInput()
    onFocusLost: phase === WalkStepper.Idle && viewModel.node.gpuCount > 0 ? findings.enter() : sizing.enter()
    onOpenRequested: viewModel.input.pickFile(session.filePicker)
    onSummaryRequested: session.announcer.announce(qsTr("Cluster. %1 F6 moves between the paste, the findings, the figures and the sizing.").arg(
        `${viewModel.findingsSummary()} ${phase === WalkStepper.Result ? viewModel.summary() : ""}`.trim()))

    Binding { target: view.stepper; property: "stepDuration"; value: Motion.question }

    // Scrolls to the verdict once it has been laid out.
    Delay {
        interval: 30
        wanted: view.phase === WalkStepper.Result

        onTimeout: {
            sizing.reveal(sizingCard.verdictItem)
            page.reveal(sizingCard.verdictItem)
        }
    }

    ScrollArea {
        id: page

        anchors.fill: parent
        contentHeight: view.stacked ? sizing.y + sizing.height : height

        Rectangle {
            color: Theme.hairline
            height: topology.height + (view.stacked ? Theme.line : 0)
            width: topology.width + (view.stacked ? 0 : Theme.line)
        }

        Rectangle {
            anchors.fill: topology
            color: Theme.surface
        }

        Pane {
            id: topology

            contentHeight: panel.height + 2 * panel.y
            fullHeight: view.height
            name: qsTr("Topology")
            stacked: view.stacked
            width: stacked ? view.width : Math.round(Math.max(Theme.px(324) + 2 * Theme.gutter, view.width * 0.3))

            TopologyPanel {
                id: panel

                cluster: view.viewModel
                objectName: "topology"
                width: topology.width - 2 * x
                x: Theme.gutter
                y: Theme.gap
                onFileRequested: view.openRequested()
                onPresetsRequested: sheets.showFile("ClusterPreset", { input: view.viewModel.input })
            }
        }

        Pane {
            id: findings

            contentHeight: findingsCard.y + findingsCard.height
            fullHeight: Math.min(contentHeight, Math.round(0.4 * view.height))
            objectName: "findings"
            stacked: view.stacked
            width: stacked ? view.width : sizing.x - x
            x: stacked ? 0 : topology.width
            y: stacked ? topology.height : 0

            FindingsCard {
                id: findingsCard

                cluster: view.viewModel
                objectName: "findingsCard"
                width: findings.width - 2 * x
                x: Theme.gap
                y: Theme.gap
                onAllRequested: sheets.showFile("Rows", { title: qsTr("Findings"), rows: Array.from(view.viewModel.findings, name => ({ name })) })
                onGpuTypeRequested: sheets.choose("GpuType")
            }
        }

        Pane {
            id: figures

            contentHeight: figureCard.height + 2 * figureCard.y
            fullHeight: view.height - y
            name: qsTr("Figures")
            stacked: view.stacked
            width: findings.width
            x: findings.x
            y: findings.y + findings.height

            ClusterFigures {
                id: figureCard

                cluster: view.viewModel
                height: Math.max(implicitHeight, (view.stacked ? view.height : figures.fullHeight) - 2 * y)
                litCell: panel.litCell
                objectName: "figures"
                width: figures.width - 2 * x
                x: Theme.gap
                y: Theme.gap
                onSaid: sentence => view.session.announcer.announce(sentence)
            }
        }

        Pane {
            id: sizing

            contentHeight: sizingCard.y + sizingCard.height + Theme.gap
            fullHeight: view.height
            name: qsTr("Sizing")
            objectName: "sizing"
            stacked: view.stacked
            width: stacked ? view.width : Math.round(Math.max(Theme.px(296), view.width * 0.28))
            x: view.width - width
            y: stacked ? figures.y + figures.height : 0

            SizingCard {
                id: sizingCard

                cluster: view.viewModel
                objectName: "sizingCard"
                singleKeys: view.singleKeys
                width: sizing.width - x - Theme.gap
                x: view.stacked ? Theme.gap : 0
                y: view.stacked ? 0 : Theme.gap
                onExchangeRequested: sheets.showFile("Exchange", { sizing: view.viewModel.sizing })
                onModelRequested: sheets.choose("Model")
                onPlanRequested: view.planRequested()
            }
        }
    }

    FileDrop {
        invitation: qsTr("Drop files of command output")
        onDropped: event => view.viewModel.input.openUrls(event.urls)
    }

    ScenarioSheets {
        id: sheets

        filePicker: view.session.filePicker
        scenario: view.session.scenario
    }
}
