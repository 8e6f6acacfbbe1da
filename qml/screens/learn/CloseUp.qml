import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// An enlarged view of the part of the screen that a lesson step talks about.
Region {
    id: closeUp

    required property Session session
    readonly property LessonPlayer lesson: session.lesson

    function follow() {
        if (slide.file === `${lesson.closeUpSource}`)
            return
        slide.file = `${lesson.closeUpSource}`
        slide.setSource(slide.file, { viewModel: session.director.screens[session.director.index] })
    }

    name: qsTr("Figure")
    objectName: "closeUp"

    Component.onCompleted: follow()

    Connections {
        function onCloseUpChanged() {
            closeUp.follow()
        }

        target: closeUp.lesson
    }

    ScrollArea {
        id: area

        anchors.fill: parent
        contentHeight: card.height + 2 * card.y
        contentWidth: card.width + 2 * card.x

        Card {
            id: card

            height: Math.max(Theme.px(400), area.height - 2 * y)
            width: Math.max(Theme.px(620), area.width - 2 * x)
            x: Theme.gutter
            y: Theme.gutter

            Loader {
                id: slide

                property string file

                anchors.fill: parent
                anchors.margins: Theme.margin
            }
        }
    }
}
