import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Plots
import Shardwise.Theme
import Shardwise.ViewModels

// The layout that is open: what it is, what it costs and why, and how it runs.
Region {
    id: card

    required property PlanViewModel plan
    readonly property layoutDetail detail: plan.detail
    readonly property real inner: width - 2 * Theme.margin
    readonly property bool narrow: inner < Theme.px(720)

    signal exportRequested
    signal editRequested
    signal twinsRequested
    // Of a stage's memory, or with -1 of the time.
    signal formulasRequested(int stage, int row)

    component Action: Button {
        implicitHeight: Theme.px(28)
        horizontalPadding: Theme.space(10)
    }

    implicitHeight: figures.y + (plan.ranksShown ? ranks : timeline).implicitHeight + Theme.gapSmall
    name: qsTr("Chosen layout")

    Card {
        anchors.fill: parent
    }

    Readout {
        id: heading

        objectName: "layoutHeading"
        spacing: Theme.gapTiny
        speech: `${card.detail.name}, ${card.detail.options}. ${card.detail.verdict}. ${card.detail.throughput} ${card.detail.accuracy} ${card.detail.unvalidated}`
        width: card.inner
        x: Theme.margin
        y: Theme.space(10)

        Flow {
            id: chips

            spacing: Theme.gapSmall
            Layout.fillWidth: true
            Layout.rightMargin: card.narrow ? 0 : actions.width + Theme.gapSmall

            AxisChips {
                axes: card.detail.axes
                room: chips.width
                rowHeight: Theme.px(28)
            }

            Pill {
                accent: !card.detail.fits ? Theme.no : card.detail.tight ? Theme.warn : Theme.yes
                height: Theme.px(28)
                iconName: !card.detail.fits ? "cross" : card.detail.tight ? "warning" : "check"
                objectName: "verdict"
                text: card.detail.verdict
            }

            Pill {
                accent: Theme.yes
                height: Theme.px(28)
                iconName: "star"
                objectName: "recommended"
                text: qsTr("Recommended")
                visible: card.plan.recommendedIsOpen
            }
        }

        Note {
            color: Theme.text
            text: qsTr("With %1. %2").arg(card.detail.options).arg(card.detail.throughput)
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Note {
            color: card.detail.unvalidated ? Theme.warn : Theme.muted
            text: `${card.detail.accuracy} ${card.detail.unvalidated}`
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }

    Flow {
        id: actions

        spacing: Theme.space(6)
        width: Math.min(card.inner, Array.from(children).reduce((sum, child) => sum + child.width + spacing, 1 - spacing))
        x: card.narrow ? Theme.margin : card.width - Theme.margin - width
        y: card.narrow ? heading.y + heading.height + Theme.gapSmall : heading.y

        Action { primary: true; text: qsTr("Export…"); onTriggered: card.exportRequested() }
        Action { text: qsTr("Edit…"); onTriggered: card.editRequested() }
        Action { text: qsTr("Variations…"); onTriggered: card.twinsRequested() }
        Action { text: qsTr("Formulas…"); onTriggered: card.formulasRequested(-1, 0) }
    }

    Divider {
        id: upperLine

        width: card.width
        y: Math.max(heading.y + heading.height, actions.y + actions.height) + Theme.gapSmall
    }

    Flow {
        id: costs

        readonly property real room: card.inner - 2 * spacing

        spacing: card.narrow ? Theme.gutter : Theme.space(32)
        width: card.inner
        x: Theme.margin
        y: upperLine.y + Theme.space(10)

        StageMemoryPlot {
            detail: card.detail
            width: card.narrow ? card.inner : Math.floor(costs.room * 0.39)
            onOpened: stage => card.formulasRequested(stage, 0)
        }

        StepParts {
            detail: card.detail
            width: card.narrow ? card.inner : Math.floor(costs.room * 0.23)
            onOpened: part => card.formulasRequested(-1, part)
        }

        WhyReadout {
            plan: card.plan
            width: card.narrow ? card.inner : Math.floor(costs.room * 0.38)
        }
    }

    Divider {
        id: lowerLine

        width: card.width
        y: costs.y + costs.height + Theme.gapSmall
    }

    SwitchedHeading {
        id: switcher

        choice: qsTr("Figure")
        labels: [qsTr("Timeline"), qsTr("Ranks")]
        remark: second ? qsTr("which GPUs work together") : card.detail.timeline.subtitle
        second: card.plan.ranksShown
        title: second ? qsTr("Ranks on the hardware") : timeline.name
        width: card.inner
        x: Theme.margin
        y: lowerLine.y + Theme.space(6)
        onSwitched: second => card.plan.ranksShown = second
    }

    Item {
        id: figures

        height: card.height - y - Theme.gapSmall
        objectName: "lowerFigure"
        width: card.inner
        x: Theme.margin
        y: switcher.y + switcher.height + Theme.gapTiny

        TimelineFigure {
            id: timeline

            anchors.fill: parent
            detail: card.detail
            visible: !card.plan.ranksShown
        }

        OnlyWhile {
            id: ranks

            anchors.fill: parent
            wanted: card.plan.ranksShown

            RanksFigure {
                objectName: "ranks"
                ranks: card.plan.ranks
                withPlaces: true
            }
        }
    }
}
