import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Shows a CloseUp when a lesson's step asks for one, or when the user gives a figure the whole window.
Loader {
    id: loader

    required property Session session
    required property PlayScreen screen
    // The width of the screens. A close-up does not reflow as they do, so a lesson needs room for it.
    property real room
    // The slide that has the whole window, or empty.
    property url enlarged
    property var enlargedNames: []
    property Item focusBefore: null
    readonly property bool fits: room >= Theme.px(480)
    readonly property bool whole: `${enlarged}` !== ""
    readonly property bool wanted: !session.presenter.active && (whole || (session.lesson.closeUp && fits))

    function enter() {
        (item as Region).enter()
    }

    function enlarge() {
        focusBefore = Window.activeFocusItem
        const names = []
        for (let each = focusBefore; each; each = each.parent)
            names.push(each.objectName)
        enlargedNames = [...names, session.lesson.pointedItem]
        enlarged = session.director.figureAround(enlargedNames)
        if (whole)
            (item as Item).forceActiveFocus()
        session.announcer.announce(whole ? qsTr("The figure has the whole window. Tab enters it, and Esc goes back.")
                                         : qsTr("This screen has no figure at the moment."))
    }

    function shrink() {
        if (!whole)
            return
        enlarged = ""
        focusBefore?.forceActiveFocus()
    }

    Keys.onPressed: event => {
        if (whole && event.key === Qt.Key_Escape) {
            event.accepted = true
            shrink()
        } else {
            screen.takeKey(event, whole && screen.singleKeys)
        }
    }
    onScreenChanged: shrink()
    onWantedChanged: setSource(wanted ? "CloseUp.qml" : "", {
        session: session,
        source: Qt.binding(() => whole ? enlarged : session.lesson.closeUpSource),
        whole: Qt.binding(() => whole)
    })

    // Another step may need another slide, and every step is announced.
    Connections {
        function onCaptionChanged() {
            loader.enlarged = loader.session.director.figureAround(loader.enlargedNames)
        }

        enabled: loader.whole
        target: loader.session.announcer
    }

    Connections {
        function onMoved() {
            loader.shrink()
        }

        target: loader.session.lesson
    }

    Connections {
        function onActiveChanged() {
            loader.shrink()
        }

        target: loader.session.presenter
    }
}
