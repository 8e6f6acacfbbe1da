import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The open layout's figures, each with its arithmetic.
Sheet {
    id: sheet

    required property TrainingPage plan
    // The stage whose memory formulas to open at, or -1 to open at the time formulas.
    property int stage: -1
    property int row: 0
    readonly property int shownStage: stage < 0 ? plan.detail.fullestStage : stage

    preferredWidth: Theme.px(720)
    title: qsTr("Formulas for %1").arg(plan.detail.name)

    onOpened: {
        const list = stage < 0 ? time : memory
        list.currentIndex = row
        list.forceActiveFocus()
        reveal.restart()
    }

    Label {
        strong: true
        text: time.title
    }

    RowList {
        id: time

        nameShare: 1
        rows: sheet.plan.timeFormulas()
        title: qsTr("Time")
    }

    Label {
        strong: true
        text: memory.title
    }

    RowList {
        id: memory

        nameShare: 1
        rows: sheet.plan.memoryFormulas(sheet.shownStage)
        title: qsTr("Memory of stage %1").arg(sheet.shownStage + 1)
    }

    // Scroll after a delay, because the rows get their heights after the focus is set.
    Delay {
        id: reveal

        interval: 30

        onTimeout: (sheet.body as ScrollArea).reveal(sheet.stage < 0 ? time.currentItem : memory)
    }
}
