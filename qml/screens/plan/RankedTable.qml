import QtQuick
import Shardwise.ViewModels

// Lists the recommended layout and the fastest one that fits from each family, or says why none fits.
LayoutTable {
    id: table

    required property TrainingPage plan
    readonly property list<string> instead: Array.from(plan.instead)

    signal remedyTaken

    function describe(): string {
        return plan.summary()
    }

    count: plan.count
    hint: qsTr("%1. Right reads by column, and Enter lists variations").arg(count)
    implicitHeight: listed ? listHeight : reason.implicitHeight
    listed: instead.length === 0
    place: plan.place
    rows: plan.list
    onPlaceRequested: place => plan.openPlace(place)

    NoLayout {
        id: reason

        actionable: table.actionable
        plan: table.plan
        visible: !table.listed
        width: table.width
        onRemedyTaken: table.remedyTaken()
    }

    Connections {
        function onOpenChanged() {
            table.follow()
        }

        target: table.plan
    }
}
