import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// What the marks of a layer's diagram mean. It also holds ZeRO-3's collective, which serves every matrix at once.
Legend {
    id: legend

    required property TransformerView view
    property int step
    property bool slide: false
    readonly property string traffic: view.weightTraffic(step)

    spacing: Theme.gapTiny

    LegendEntry {
        color: Theme.tp
        meaning: legend.view.adapted ? qsTr("This GPU's frozen slice (inputs × outputs)")
            : legend.view.gpus === 1 ? qsTr("Weights (inputs × outputs)") : qsTr("This GPU's slice (inputs × outputs)")
    }

    LegendEntry {
        color: Theme.pp
        meaning: qsTr("Adapter")
        visible: legend.view.adapted
    }

    LegendEntry {
        color: Theme.activations
        mark: LegendEntry.Arrow
        meaning: legend.view.flowsBack(legend.step) ? qsTr("Gradients (tokens × width)") : qsTr("Activations (tokens × width)")
    }

    LegendEntry {
        color: Theme.activations
        mark: LegendEntry.Ring
        meaning: qsTr("Kept for backward")
    }

    LegendEntry {
        color: Theme.zero
        meaning: qsTr("Stored under ZeRO-3")
        visible: legend.view.sharded
    }

    Badge {
        accent: legend.traffic === "" ? Theme.hairline : Theme.zero
        text: legend.traffic || qsTr("Gathered for each pass")
        visible: legend.view.sharded
    }

    LegendEntry {
        mark: LegendEntry.None
        meaning: qsTr("The Tensor screen draws matrices transposed.")
        visible: !legend.view.sharded && !legend.slide
    }
}
