import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The fullest GPU's memory as one bar, against what the GPU has.
Readout {
    id: bar

    required property layoutDetail detail
    readonly property list<segment> parts: Array.from(detail.fullest.parts).filter(part => part.share > 0)

    speech: qsTr("Memory at its peak: %1 of %2 GiB. %3").arg(detail.fullest.total).arg(detail.capacity)
        .arg(Array.from(parts, part => qsTr("%1: %2 GiB").arg(part.label).arg(part.amount)).join(", "))

    FigureHeading {
        remark: qsTr("%1 GiB").arg(bar.detail.fullest.total)
        title: qsTr("Memory at its peak")
        value: qsTr("Capacity %1").arg(qsTr("%1 GiB").arg(bar.detail.capacity))
        Layout.fillWidth: true
        Layout.preferredHeight: height
        Layout.preferredWidth: 0
    }

    MemoryBar {
        implicitHeight: Theme.px(34)
        detail: bar.detail
        Layout.fillWidth: true
        Layout.rightMargin: Theme.boldLine
    }

    MemoryLegend { parts: bar.parts; Layout.fillWidth: true }
}
