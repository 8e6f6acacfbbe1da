import QtQuick
import Shardwise.ViewModels

// The screen that the director names. Each is built when it is first shown, which keeps it out of the start-up time.
Item {
    id: screens

    required property Session session
    readonly property Director director: session.director
    // While slides cover it, no screen is built: that would only hold up the slide.
    property bool covered: false
    property PlayScreen current: null

    function follow() {
        current?.leave()
        build()
    }

    function build() {
        if (covered)
            return
        const loader = loaders.itemAt(director.index) as Loader
        const viewModel = director.screens[director.index] as ScreenViewModel
        if (!loader.item)
            loader.setSource(viewModel.source, { session: session, viewModel: viewModel })
        current = loader.item as PlayScreen
    }

    // Unloads the hidden screens. Nothing is lost, since their view models keep their state.
    function dropHidden() {
        for (let index = 0; index < loaders.count; ++index) {
            const loader = loaders.itemAt(index) as Loader
            if (loader.item !== current)
                loader.source = ""
        }
    }

    // The window calls this once it is complete.
    function start() {
        director.screenChanged.connect(follow)
        follow()
    }

    onCoveredChanged: build()

    Repeater {
        id: loaders

        model: screens.director.keys

        Loader {
            required property int index

            anchors.fill: parent
            visible: index === screens.director.index
        }
    }
}
