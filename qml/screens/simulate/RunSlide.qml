import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property SimulateViewModel viewModel
    readonly property var keyFigures: viewModel.veiled ? [] : Array.from(viewModel.view.keyFigures(viewModel.player.step))

    title: viewModel.view.slideTitle(viewModel.player.step)

    corner: Repeater {
        model: slide.width >= Theme.px(700) ? slide.keyFigures.length : Math.min(1, slide.keyFigures.length)

        Column {
            id: column

            required property int index

            Note { anchors.right: parent.right; text: slide.keyFigures[column.index]?.label ?? "" }
            Label { anchors.right: parent.right; size: Theme.titleSize; strong: true; text: slide.keyFigures[column.index]?.amount ?? "" }
        }
    }

    RunLoader {
        id: loader

        height: sentence.y - Theme.gapTiny
        simulate: slide.viewModel
        slide: true
        width: parent.width
    }

    SentenceLine {
        id: sentence

        height: lines * Math.ceil(1.25 * size)
        lines: slide.terse && width >= Theme.px(700) ? 1 : 2
        sentences: loader.figure?.picked || (slide.viewModel.veiled ? "" : slide.terse ? slide.viewModel.view.gist(slide.viewModel.player.step) : slide.viewModel.view.sentence(slide.viewModel.player.step))
        size: Theme.noteSize
        width: parent.width
        y: parent.height - height
    }
}
