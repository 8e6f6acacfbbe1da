import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// What the audience sees: a slide, and under it the teacher's point and the slide's number.
Rectangle {
    id: face

    required property SlideStage stage
    readonly property alias slide: slide
    readonly property alias bar: bar

    function follow() {
        if (slide.file === `${stage.source}`)
            return
        slide.file = `${stage.source}`
        slide.setSource(slide.file, {
            beside: Qt.binding(() => stage.beside),
            heading: Qt.binding(() => stage.heading),
            terse: Qt.binding(() => stage.point !== ""),
            viewModel: stage.viewModel
        })
    }

    color: Theme.canvas

    Component.onCompleted: follow()

    Connections {
        function onChanged() {
            face.follow()
        }

        target: face.stage
    }

    Loader {
        id: slide

        property string file

        height: bar.y - y - Theme.gapSmall
        objectName: "slide"
        width: face.width - 2 * x
        x: Theme.px(20)
        y: Theme.px(10)
    }

    Rectangle {
        id: bar

        color: Theme.sunken
        height: Theme.px(44)
        objectName: "slideBar"
        width: face.width
        y: face.height - height

        Label {
            font.weight: Font.Medium
            fontSizeMode: Text.Fit
            height: bar.height - 2 * y
            minimumPixelSize: Theme.px(8)
            objectName: "point"
            size: Theme.titleSize
            text: face.stage.point
            width: number.x - x - Theme.gap
            wrapMode: Text.Wrap
            x: slide.x
            y: Theme.px(3)
        }

        Note {
            id: number

            height: bar.height
            text: face.stage.section === "" ? face.stage.number : `${face.stage.section} · ${face.stage.number}`
            x: bar.width - width - slide.x
        }
    }
}
