import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The ranked list, with a progress indicator during a slow search.
Region {
    id: card

    required property TrainingPage plan
    readonly property PlanSearch search: plan.search
    // True during a slow search, and during the first search, when there is no result to show yet.
    readonly property bool waiting: search.slow || (search.busy && plan.count === "")

    signal twinsRequested
    signal remedyTaken

    implicitHeight: table.y + table.implicitHeight + Theme.gapTiny + footer.height
    objectName: "ranking"

    Card {
        anchors.fill: parent
    }

    FigureHeading {
        id: heading

        remark: card.waiting ? qsTr("Searching…") : footer.visible ? qsTr("fastest first") : ""
        title: table.name
        width: card.width - 2 * x
        x: Theme.margin
        y: Theme.gutter
    }

    RankedTable {
        id: table

        height: footer.y - y - Theme.gapTiny
        plan: card.plan
        visible: !card.waiting
        width: card.width - 2 * x
        actionable: true
        x: instead.length > 0 ? Theme.margin : Theme.gap
        y: heading.y + heading.height + Theme.gapSmall
        onOpened: card.twinsRequested()
        onRemedyTaken: card.remedyTaken()
    }

    CardFooter {
        id: footer

        visible: !card.waiting && table.instead.length === 0

        Note {
            text: card.plan.count
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Button {
            implicitHeight: Theme.px(28)
            text: qsTr("Variations…")
            onTriggered: card.twinsRequested()
        }
    }

    Column {
        anchors.centerIn: parent
        spacing: Theme.gap
        visible: card.search.slow

        Progress {
            anchors.horizontalCenter: parent.horizontalCenter
            share: card.search.progress
            width: card.width / 2
        }

        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Cancel the search")
            onTriggered: card.plan.reset()
        }
    }
}
