import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A lesson step's text, for the room to read.
Slide {
    id: slide

    required property LessonPlayer lesson

    title: qsTr("%1, step %2 of %3").arg(lesson.title).arg(lesson.stepIndex + 1).arg(lesson.stepCount)

    Label {
        anchors.fill: parent
        fontSizeMode: Text.VerticalFit
        lineHeight: 1.25
        minimumPixelSize: Theme.tinySize
        objectName: "words"
        size: Theme.px(24)
        text: slide.lesson.text
        wrapMode: Text.Wrap
    }
}
