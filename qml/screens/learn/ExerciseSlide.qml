import QtQuick
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// An exercise as a slide: what is given, the question, and then the answer with its working.
Slide {
    id: slide

    required property LearnViewModel viewModel
    readonly property SelfCheck check: viewModel.selfCheck
    readonly property Asker asker: check.round.asker
    readonly property bool hasMatrix: check.node.gpuCount > 0
    readonly property string options: Array.from(asker.options, (option, index) => `${String.fromCharCode(65 + index)}.  ${option}`).join("\n")
    readonly property var parts: asker.isSettled ? [asker.prompt, asker.mark, asker.working] : [asker.given, options]

    title: qsTr("%1. %2").arg(check.title).arg(check.heading)

    Label {
        fontSizeMode: Text.VerticalFit
        height: parent.height
        lineHeight: 1.15
        minimumPixelSize: Theme.tinySize
        objectName: "words"
        size: Theme.px(20)
        text: slide.parts.filter(part => part !== "").join("\n\n")
        width: slide.hasMatrix ? 0.4 * parent.width : parent.width
        wrapMode: Text.Wrap
    }

    LinkMatrix {
        gpusOnly: true
        height: parent.height
        node: slide.check.node
        rowPitch: Math.min(Theme.px(48), (parent.height - trimHeight) / Math.max(1, rows))
        visible: slide.hasMatrix
        width: parent.width - x
        x: 0.4 * parent.width + Theme.gap
    }
}
