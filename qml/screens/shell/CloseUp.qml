import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// One figure in place of its screen, drawn as on a slide.
Region {
    id: closeUp

    required property Session session
    required property url source
    // Whether it has the whole window, and so takes the keys of its screen.
    property bool whole: false

    function follow() {
        if (slide.file === `${source}`)
            return
        slide.file = `${source}`
        slide.setSource(slide.file, { viewModel: session.director.screens[session.director.index] })
    }

    name: qsTr("Figure")
    objectName: "closeUp"

    Accessible.focusable: whole
    Accessible.role: whole ? Roles.figure : Accessible.Grouping
    Component.onCompleted: follow()
    onSourceChanged: follow()

    ScrollArea {
        id: area

        anchors.fill: parent
        contentHeight: card.height + 2 * card.y
        contentWidth: card.width + 2 * card.x

        Card {
            id: card

            height: Math.max(Theme.px(closeUp.whole ? 320 : 400), area.height - 2 * y)
            width: Math.max(Theme.px(620), area.width - 2 * x)
            x: closeUp.whole ? 0 : Theme.gutter
            y: x

            Loader {
                id: slide

                property string file

                anchors.fill: parent
                anchors.margins: closeUp.whole ? Theme.gapSmall : Theme.margin
            }
        }
    }
}
