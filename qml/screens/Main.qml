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

    function cycleRegions(direction: int) {
        const regions = [topBar, ...Array.from(decide.regions), captionBar]
        const current = regions.findIndex(region => region.holds(activeFocusItem))
        regions[(current + direction + regions.length) % regions.length].enter()
    }

    color: Theme.canvas
    height: Math.min(800, Screen.desktopAvailableHeight)
    minimumHeight: 400
    minimumWidth: 400
    title: "Shardwise"
    visible: true
    width: Math.min(1280, Screen.desktopAvailableWidth)

    Component.onCompleted: {
        decide.focusChoices()
        announcer.announce(decide.hint)
    }

    TopBar {
        id: topBar

        objectName: "topBar"
        width: parent.width
        onAboutRequested: sheets.show(aboutSheet)
        onKeysRequested: sheets.show(keysSheet)
        onPreferencesRequested: sheets.show(preferencesSheet)
        onScreenRequested: decide.focusChoices()
    }

    DecideView {
        id: decide

        anchors.bottom: captionBar.top
        anchors.top: topBar.bottom
        announcer: window.announcer
        filePicker: window.session.filePicker
        objectName: "decide"
        scenario: window.session.scenario
        singleKeys: window.preferences.singleKeys
        width: parent.width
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
    Binding { target: window.session; property: "playing"; value: decide.phase === WalkStepper.Deciding }

    Connections {
        function onEvaluationRequested() {
            decide.evaluate()
        }

        target: window.session
    }

    Shortcut { sequences: ["F1"]; onActivated: sheets.show(keysSheet) }
    Shortcut { sequences: ["F2"]; onActivated: window.announcer.announce(decide.summary()) }
    Shortcut { sequences: ["F3"]; onActivated: sheets.show(transcriptSheet) }
    Shortcut { sequences: ["F6"]; onActivated: window.cycleRegions(1) }
    Shortcut { sequences: ["Shift+F6"]; onActivated: window.cycleRegions(-1) }
    Shortcut { sequences: ["Ctrl+1"]; onActivated: decide.focusChoices() }
    Shortcut { sequences: ["Ctrl+,"]; onActivated: sheets.show(preferencesSheet) }
    Shortcut { sequences: ["Ctrl+O"]; onActivated: decide.openModel() }
    Shortcut { sequences: ["Ctrl+Return", "Ctrl+Enter"]; onActivated: decide.evaluate() }
    Shortcut { sequences: ["Ctrl+R"]; onActivated: decide.reset() }
    Shortcut { sequences: ["Ctrl+Q"]; onActivated: window.close() }
}
