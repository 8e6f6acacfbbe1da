import QtQuick
import Shardwise.Theme
import Shardwise.ViewModels

// Names the parts of a MemoryBar.
Flow {
    id: legend

    required property list<segment> parts

    Repeater {
        model: legend.parts

        LegendEntry {
            required property segment modelData

            color: Theme.colorOf(modelData.hue)
            meaning: modelData.label
        }
    }
}
