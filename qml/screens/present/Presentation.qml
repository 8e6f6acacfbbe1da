import QtQuick
import Shardwise.ViewModels

// While the presenter is active, this loads the slides, puts them on the projector and opens the presenter's view.
Loader {
    id: presentation

    required property Session session
    required property Dialogs dialogs
    required property Window window
    property bool fullScreen: true
    readonly property real textScale: projection.scale

    Loader {
        id: lectern

        readonly property bool wanted: projection.active && projection.lectern !== undefined && presentation.item !== null
        readonly property var display: projection.lectern

        function place() {
            if (!item || !display)
                return
            projection.fill(item as Window, display)
            presentation.window.requestActivate()
        }

        onDisplayChanged: wanted ? place() : undefined
        onLoaded: place()
        onWantedChanged: setSource(wanted ? "PresenterView.qml" : "",
                                   wanted ? { printer: presentation.dialogs.printer(), slides: presentation.item, transientParent: null } : {})
    }

    Projection {
        id: projection

        active: presentation.session.presenter.active && presentation.fullScreen
        display: presentation.session.preferences.display
        window: presentation.window
    }

    Connections {
        function onActiveChanged() {
            presentation.setSource(presentation.session.presenter.active ? "Slides.qml" : "",
                                   { session: presentation.session, twoDisplays: Qt.binding(() => lectern.wanted) })
        }

        target: presentation.session.presenter
    }

    Connections {
        function onHelpRequested() {
            presentation.dialogs.showHelp()
        }

        function onListRequested() {
            presentation.dialogs.showFile("GoTo", { presenter: presentation.session.presenter })
        }

        function onNextDisplayRequested() {
            presentation.session.preferences.display = projection.nextDisplay()
        }

        ignoreUnknownSignals: true
        target: presentation.item
    }
}
