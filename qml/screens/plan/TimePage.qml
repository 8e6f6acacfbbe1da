import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// The breakdown of the step time, and why the closest alternatives are slower.
Item {
    id: page

    required property TrainingPage plan

    signal opened(int part)

    implicitHeight: words.y + words.height

    StepParts {
        id: parts

        detail: page.plan.detail
        width: page.width
        onOpened: part => page.opened(part)
    }

    Readout {
        id: words

        objectName: "rivals"
        speech: note.text
        width: page.width
        y: parts.height + Theme.gapSmall

        Note {
            id: note

            text: `${page.plan.detail.utilisation} ${page.plan.rivals}`.trim()
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
    }
}
