import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// Tabs with the details of the open layout.
Region {
    id: card

    required property TrainingPage plan
    readonly property layoutDetail detail: plan.detail
    readonly property Item page: pages.children[plan.tab]

    // Requests the memory formulas of `stage`, or the time formulas if `stage` is -1.
    signal formulasRequested(int stage, int row)
    signal layerRequested
    signal calibrationRequested

    component Page: OnlyWhile {
        anchors.fill: parent
    }

    implicitHeight: pages.y + Math.max(Theme.px(200), page.implicitHeight) + Theme.gapTiny + footer.height
    name: qsTr("Details")
    objectName: "detail"

    Card {
        anchors.fill: parent
    }

    Segmented {
        id: tabs

        chipPadding: 0
        currentIndex: card.plan.tab
        labels: [qsTr("Memory"), qsTr("Time"), qsTr("Timeline"), qsTr("Ranks"), qsTr("Trade-off"), qsTr("Scaling")]
        objectName: "tabs"
        title: qsTr("Show")
        titled: false
        width: card.width - 2 * x
        wraps: true
        x: Theme.margin
        y: Theme.gap
        onChosen: index => card.plan.tab = index
    }

    Item {
        id: pages

        height: footer.y - y - Theme.gapTiny
        width: tabs.width
        x: tabs.x
        y: tabs.y + tabs.height + Theme.gapSmall

        Page {
            wanted: card.plan.tab === TrainingPage.MemoryTab

            MemoryPage {
                detail: card.detail
                onOpened: (stage, row) => card.formulasRequested(stage, row)
            }
        }

        Page {
            wanted: card.plan.tab === TrainingPage.TimeTab

            TimePage {
                plan: card.plan
                onOpened: part => card.formulasRequested(-1, part)
            }
        }

        Page {
            wanted: card.plan.tab === TrainingPage.TimelineTab

            TimelineFigure { detail: card.detail }
        }

        Page {
            wanted: card.plan.tab === TrainingPage.RanksTab

            RanksFigure { objectName: "ranks"; ranks: card.plan.ranks; withPlaces: true }
        }

        Page {
            wanted: card.plan.tab === TrainingPage.TradeOffTab

            TradeOffPage { plan: card.plan }
        }

        Page {
            wanted: card.plan.tab === TrainingPage.ScalingTab

            ScalingFigure { search: card.plan.search; table: card.plan.scaling }
        }
    }

    CardFooter {
        id: footer

        Button {
            implicitHeight: Theme.px(28)
            text: qsTr("Formulas…")
            onTriggered: card.formulasRequested(card.plan.tab === TrainingPage.MemoryTab ? card.detail.fullestStage : -1, 0)
        }

        Button {
            implicitHeight: Theme.px(28)
            text: qsTr("See one layer")
            onTriggered: card.layerRequested()
        }

        Button {
            implicitHeight: Theme.px(28)
            text: qsTr("Calibrate…")

            Accessible.description: qsTr("Corrects the estimates by a step time or a peak that you have measured.")
            onTriggered: card.calibrationRequested()
        }

        Note {
            horizontalAlignment: Text.AlignRight
            text: card.plan.tab === TrainingPage.MemoryTab ? qsTr("In all %1 GiB").arg(card.detail.fullest.total) : card.detail.timeline.subtitle
            visible: card.plan.tab <= TrainingPage.TimelineTab
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }
}
