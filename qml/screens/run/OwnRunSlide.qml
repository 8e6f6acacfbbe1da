import QtQuick
import QtQuick.Layouts
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property PlanViewModel viewModel
    readonly property RunPage run: viewModel.run

    title: run.answer.headline

    ColumnLayout {
        spacing: Theme.gutter
        width: slide.width

        CaptionedPoints { points: slide.run.answer.points }

        NeedBar {
            detail: slide.run.detail
            visible: detail.name !== ""
            Layout.fillWidth: true
        }
    }
}
