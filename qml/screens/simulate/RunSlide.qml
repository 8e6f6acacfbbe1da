import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

Slide {
    id: slide

    required property SimulateViewModel viewModel

    title: viewModel.view.title

    RunLoader {
        id: loader

        height: sentence.y - Theme.gapTiny
        simulate: slide.viewModel
        slide: true
        width: parent.width
    }

    SentenceLine {
        id: sentence

        height: 2 * Math.ceil(1.25 * size)
        lines: 2
        sentences: loader.figure?.picked || (slide.viewModel.veiled ? "" : slide.viewModel.view.sentence(slide.viewModel.player.step))
        size: Theme.noteSize
        width: parent.width
        y: parent.height - height
    }
}
