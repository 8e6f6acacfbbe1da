import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The ranked list, and the progress of a search that takes long.
Region {
    id: card

    required property PlanViewModel plan
    readonly property PlanSearch search: plan.search
    // Until the first result there is nothing to show.
    readonly property bool waiting: search.slow || (search.busy && plan.count === "")

    signal twinsRequested

    function focusResult() {
        table.focusResult()
    }

    implicitHeight: table.y + table.implicitHeight + Theme.gap
    objectName: "ranking"

    Card {
        anchors.fill: parent
    }

    FigureHeading {
        id: heading

        remark: card.waiting ? qsTr("Searching…") : card.plan.count
        title: table.name
        width: card.width - 2 * x
        x: Theme.margin
        y: Theme.gutter
    }

    RankedTable {
        id: table

        height: card.height - y - Theme.gapSmall
        plan: card.plan
        visible: !card.waiting
        width: card.width - 2 * x
        x: instead.length > 0 ? Theme.margin : Theme.gap
        y: heading.y + heading.height + Theme.gapSmall
        onTwinsRequested: card.twinsRequested()
    }

    Column {
        anchors.centerIn: parent
        spacing: Theme.gap
        visible: card.search.slow

        Rectangle {
            color: Theme.sunken
            height: Theme.px(6)
            radius: Theme.barRadius
            width: card.width / 2

            Accessible.name: qsTr("Searching: %1%").arg(Math.round(100 * card.search.progress))
            Accessible.role: Accessible.ProgressBar

            Rectangle {
                color: Theme.action
                height: parent.height
                radius: parent.radius
                width: card.search.progress * parent.width
            }
        }

        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Cancel the search")
            onTriggered: card.plan.reset()
        }
    }
}
