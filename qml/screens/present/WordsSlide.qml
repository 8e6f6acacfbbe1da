import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A lesson step's text, or its question, for the room to read.
Slide {
    id: slide

    required property LessonPlayer lesson
    property bool asking: false
    readonly property var options: Array.from(lesson.asker.options, (option, index) => `${String.fromCharCode(65 + index)}   ${option}`)

    title: qsTr("%1, step %2 of %3").arg(lesson.title).arg(lesson.stepIndex + 1).arg(lesson.stepCount)

    Label {
        anchors.fill: parent
        fontSizeMode: Text.VerticalFit
        lineHeight: 1.25
        minimumPixelSize: Theme.tinySize
        objectName: "words"
        size: Theme.px(24)
        text: !slide.asking ? slide.lesson.text : `${slide.lesson.asker.prompt}\n\n${slide.options.join("\n")}`.trim()
        wrapMode: Text.Wrap
    }
}
