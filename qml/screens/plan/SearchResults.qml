import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The recommended layout, with the alternatives and the details below.
Item {
    id: stage

    required property TrainingPage plan
    property real room
    readonly property bool abreast: width >= Theme.px(860)
    readonly property list<Region> regions: answer.visible ? [answer, ranked, detail] : [ranked]

    signal sheetRequested(string name, var properties)
    signal remedyTaken
    signal layerRequested

    height: detail.visible ? detail.y + detail.height : ranked.y + ranked.height

    AnswerCard {
        id: answer

        plan: stage.plan
        visible: stage.plan.detail.name !== "" && !ranked.waiting
        width: stage.width

        onEditRequested: stage.sheetRequested("Edit", { plan: plan })
        onLaunchRequested: stage.sheetRequested("Export", { plan: plan })
        onRunsRequested: stage.sheetRequested("Runs", { plan: plan })
    }

    RankedCard {
        id: ranked

        height: stage.abreast || !detail.visible ? Math.max(implicitHeight, detail.implicitHeight, stage.room - y) : implicitHeight
        plan: stage.plan
        width: stage.abreast && detail.visible ? Math.round((stage.width - Theme.gap) / 2) : stage.width
        y: answer.visible ? answer.height + Theme.gap : 0
        onRemedyTaken: stage.remedyTaken()
        onTwinsRequested: stage.sheetRequested("Twins", { plan: plan })
    }

    DetailCard {
        id: detail

        height: stage.abreast ? ranked.height : implicitHeight + Theme.px(40)
        plan: stage.plan
        visible: answer.visible
        width: stage.width - x
        x: stage.abreast ? ranked.x + ranked.width + Theme.gap : 0
        y: stage.abreast ? ranked.y : ranked.y + ranked.height + Theme.gap
        onCalibrationRequested: stage.sheetRequested("Calibration", { form: plan.calibration })
        onLayerRequested: stage.layerRequested()
        onFormulasRequested: (index, row) => stage.sheetRequested("Formula", { plan: plan, stage: index, row: row })
    }
}
