import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A lesson step's text as a slide.
Slide {
    id: slide

    required property LessonPlayer viewModel

    title: qsTr("%1, step %2 of %3").arg(viewModel.title).arg(viewModel.stepIndex + 1).arg(viewModel.stepCount)

    Label {
        anchors.fill: parent
        fontSizeMode: Text.VerticalFit
        lineHeight: 1.25
        minimumPixelSize: Theme.tinySize
        objectName: "words"
        size: Theme.px(24)
        text: slide.viewModel.text
        wrapMode: Text.Wrap
    }
}
