import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

T.ApplicationWindow {
    id: window

    required property Session session
    readonly property Preferences preferences: session.preferences
    readonly property Announcer announcer: session.announcer
    property int screenIndex: 0
    property PlayScreen current: decide

    // Loaded when it is first shown, which keeps it out of the start-up time.
    component LazyScreen: Loader {
        property string file
        property Session session

        function load() {
            if (!item)
                setSource(file, { session: session })
        }
    }

    function showScreen(index: int) {
        const loader = [null, tensorLoader, clusterLoader][index]
        const before = current
        screenIndex = index
        loader?.load()
        current = loader ? loader.item as PlayScreen : decide
        current.focusChoices()
        if (current !== before) {
            before.leave()
            current.summaryRequested()
        }
    }

    function cycleRegions(direction: int) {
        const regions = [topBar, ...Array.from(current.regions), captionBar]
        const here = regions.findIndex(region => region.holds(activeFocusItem))
        regions[(here + direction + regions.length) % regions.length].enter()
    }

    color: Theme.canvas
    height: Math.min(800, Screen.desktopAvailableHeight)
    minimumHeight: 400
    minimumWidth: 400
    title: "Shardwise"
    visible: true
    width: Math.min(1280, Screen.desktopAvailableWidth)

    Component.onCompleted: {
        showScreen(screenIndex)
        if (current === decide)
            announcer.announce(decide.hint)
    }

    TopBar {
        id: topBar

        currentIndex: window.screenIndex
        objectName: "topBar"
        width: parent.width
        onAboutRequested: sheets.show(aboutSheet)
        onKeysRequested: sheets.show(keysSheet)
        onPreferencesRequested: sheets.show(preferencesSheet)
        onScreenRequested: index => window.showScreen(index)
    }

    DecideView {
        id: decide

        anchors.bottom: captionBar.top
        anchors.top: topBar.bottom
        announcer: visible ? window.announcer : null
        filePicker: window.session.filePicker
        objectName: "decide"
        scenario: window.session.scenario
        singleKeys: window.preferences.singleKeys
        visible: window.screenIndex === 0
        width: parent.width
    }

    LazyScreen {
        id: tensorLoader

        anchors.fill: decide
        file: "TensorScreen.qml"
        session: window.session
        visible: window.screenIndex === 1
    }

    LazyScreen {
        id: clusterLoader

        anchors.fill: decide
        file: "ClusterView.qml"
        session: window.session
        visible: window.screenIndex === 2
    }

    CaptionBar {
        id: captionBar

        anchors.bottom: parent.bottom
        announcer: window.announcer
        width: parent.width
        onTranscriptRequested: sheets.show(transcriptSheet)
    }

    LiveRegion {
        announcer: window.announcer
    }

    SheetHost {
        id: sheets
    }

    Component {
        id: preferencesSheet

        PreferencesSheet {
            preferences: window.preferences
        }
    }

    Component {
        id: keysSheet

        KeysSheet {}
    }

    Component {
        id: aboutSheet

        AboutSheet {
            qtVersion: window.session.qtVersion
        }
    }

    Component {
        id: transcriptSheet

        TranscriptSheet {
            announcer: window.announcer
        }
    }

    Binding { target: Theme; property: "scheme"; value: window.preferences.shownTheme }
    Binding { target: Theme; property: "spacious"; value: window.width >= 1680 && window.height >= 960 }
    Binding { target: Theme; property: "textScale"; value: window.preferences.textScale }
    Binding { target: Motion; property: "reduced"; value: window.preferences.reducedMotion }
    Binding { target: window.session; property: "playing"; value: window.current.running }

    Connections {
        function onEvaluationRequested() {
            window.current.evaluate()
        }

        target: window.session
    }

    Shortcut { sequences: ["F1"]; onActivated: sheets.show(keysSheet) }
    Shortcut { sequences: ["Shift+F1"]; onActivated: sheets.show(aboutSheet) }
    Shortcut { sequences: ["F2"]; onActivated: window.current.summaryRequested() }
    Shortcut { sequences: ["F3"]; onActivated: sheets.show(transcriptSheet) }
    Shortcut { sequences: ["F6"]; onActivated: window.cycleRegions(1) }
    Shortcut { sequences: ["Shift+F6"]; onActivated: window.cycleRegions(-1) }
    Shortcut { sequences: ["Ctrl+1"]; onActivated: window.showScreen(0) }
    Shortcut { sequences: ["Ctrl+2"]; onActivated: window.showScreen(1) }
    Shortcut { sequences: ["Ctrl+3"]; onActivated: window.showScreen(2) }
    Shortcut { sequences: ["Ctrl+,"]; onActivated: sheets.show(preferencesSheet) }
    Shortcut { sequences: ["Ctrl+O"]; onActivated: window.current.openRequested() }
    Shortcut { sequences: ["Ctrl+Return", "Ctrl+Enter"]; onActivated: window.current.evaluate() }
    Shortcut { sequences: ["Ctrl+R"]; onActivated: window.current.reset() }
    Shortcut { sequences: ["Ctrl+Q"]; onActivated: window.close() }
}
