import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

T.ApplicationWindow {
    id: window

    required property Session session
    // A screenshot keeps the size that it was asked for.
    property bool fullScreenAllowed: true
    // A window manager mishandles a request for full screen that comes before the window is up.
    property bool mapped: false
    readonly property Preferences preferences: session.preferences
    readonly property Announcer announcer: session.announcer
    readonly property Presenter presenter: session.presenter
    readonly property PlayScreen current: screens.current
    readonly property bool slideShown: presenter.active && !presenter.inputsShown
    readonly property Region lessonPanel: lessonLoader.item as Region
    readonly property int scheme: presenter.active ? Preferences.Projector : preferences.shownTheme
    readonly property real textScale: presenter.active ? projection.scale : preferences.textScale

    // Laying out the screens that nobody sees would hold the window up for a second.
    function restyle() {
        screens.dropHidden()
        Theme.scheme = scheme
        Theme.textScale = textScale
    }

    function showScreen(key: string) {
        const before = current
        session.director.screen = key
        current.focusChoices()
        if (current !== before)
            current.summaryRequested()
    }

    function cycleRegions(direction: int) {
        const regions = [topBar, ...Array.from(current.regions), ...(lessonPanel ? [lessonPanel] : []), captionBar]
        const here = regions.findIndex(region => region.holds(activeFocusItem))
        regions[(here + direction + regions.length) % regions.length].enter()
    }

    // For when what had the focus has gone out of sight.
    function settleFocus() {
        const slide = slides.item as Item
        if (slideShown)
            slide?.forceActiveFocus()
        else if (lessonPanel && !presenter.active)
            lessonPanel.takeFocus()
        else
            current.focusChoices()
    }

    color: Theme.canvas
    height: 800
    minimumHeight: 400
    minimumWidth: 400
    title: session.workspace.fileName + (session.workspace.modified ? "*" : "") || "Shardwise"
    visible: true
    width: 1280

    Component.onCompleted: {
        restyle()
        topBar.settle()
        screens.start()
        current.focusChoices()
        if (current.greeting !== "")
            announcer.announce(current.greeting)
        else
            current.summaryRequested()
    }
    onFrameSwapped: mapped = true
    onSchemeChanged: restyle()
    onSlideShownChanged: refocus.restart()
    onTextScaleChanged: restyle()

    Item {
        anchors.fill: parent
        visible: !window.slideShown

        TopBar {
            id: topBar

            currentIndex: window.session.director.index
            objectName: "topBar"
            presenting: window.presenter.active
            screens: window.session.director.screens
            width: parent.width
            onAboutRequested: dialogs.showAbout()
            onFigureRequested: dialogs.showFigures(window.current)
            onKeysRequested: dialogs.showKeys()
            onPreferencesRequested: dialogs.showPreferences()
            onPresentRequested: presenting ? window.presenter.inputsShown = false : window.presenter.start(false)
            onScreenRequested: index => window.showScreen(window.session.director.keys[index])
            onWorkspaceRequested: dialogs.showWorkspace()
        }

        Screens {
            id: screens

            readonly property bool lessonBelow: window.width < Theme.px(820)

            height: (lessonBelow ? lessonLoader.y : captionBar.y) - y
            session: window.session
            width: lessonBelow ? window.width : lessonLoader.x
            y: topBar.height
        }

        Loader {
            id: lessonLoader

            readonly property bool wanted: window.session.lesson.active && !window.presenter.active

            height: !wanted ? 0 : Math.round((captionBar.y - topBar.height) * (screens.lessonBelow ? 0.6 : 1))
            width: !wanted ? 0 : screens.lessonBelow ? window.width : Theme.px(320)
            x: window.width - width
            y: captionBar.y - height

            onWantedChanged: {
                setSource(wanted ? "LessonPanel.qml" : "", { lesson: window.session.lesson, screens: screens, dialogs: dialogs })
                refocus.restart()
            }
        }

        CaptionBar {
            id: captionBar

            announcer: window.announcer
            width: parent.width
            y: window.height - height
            onTranscriptRequested: dialogs.showTranscript()
        }
    }

    Loader {
        id: slides

        anchors.fill: parent
        visible: window.slideShown
    }

    ProblemNotice {
        objectName: "windowProblem"
        text: dialogs.current ? "" : window.announcer.problem
        anchors.bottomMargin: captionBar.height + Theme.padding

        onDismissed: {
            window.announcer.dismissProblem()
            window.settleFocus()
        }
    }

    FileDrop {
        invitation: qsTr("Drop to open the workspace")
        suffix: ".shardwise"

        onDropped: event => {
            const file = event.urls[0]
            dialogs.unlessUnsaved(() => window.session.workspace.openUrl(file))
        }
    }

    LiveRegion {
        announcer: window.announcer
    }

    Dialogs {
        id: dialogs

        objectName: "dialogs"
        session: window.session
    }

    Projection {
        id: projection

        active: window.presenter.active && window.fullScreenAllowed && window.mapped
        display: window.preferences.display
        window: window
    }

    Delay {
        id: refocus

        interval: 0

        onTimeout: {
            if (!dialogs.current)
                window.settleFocus()
        }
    }

    // Qt leaves the focus on an item that is hidden.
    Delay {
        interval: 0
        wanted: window.activeFocusItem?.visible === false && !dialogs.current

        onTimeout: window.settleFocus()
    }

    Binding { target: Theme; property: "spacious"; value: window.width >= 1680 && window.height >= 960 }
    Binding { target: Motion; property: "reduced"; value: window.preferences.reducedMotion }
    Binding { target: window.session; property: "playing"; value: window.current?.running ?? false }

    Connections {
        function onEvaluationRequested() {
            window.current.evaluate()
        }

        target: window.session
    }

    Connections {
        function onPlanRequested() {
            window.session.openInPlan()
            window.current.focusChoices()
            window.current.summaryRequested()
        }

        target: window.current
    }

    Connections {
        function onActiveChanged() {
            window.current.leave()
            slides.setSource(window.presenter.active ? "Slides.qml" : "", { session: window.session })
        }

        target: window.presenter
    }

    Connections {
        function onOpened() {
            refocus.restart()
        }

        target: window.session.workspace
    }

    Connections {
        function onClosing(close: CloseEvent) {
            dialogs.commitField()
            close.accepted = !window.session.workspace.modified || dialogs.discarding
            if (!close.accepted)
                dialogs.unlessUnsaved(() => window.close())
        }

        target: window
    }

    Shortcuts {
        dialogs: dialogs
        figures: window.slideShown ? slides : window.current
        screen: window.current
        session: window.session
        slideShown: window.slideShown
        onNextDisplayRequested: window.preferences.display = projection.nextDisplay()
        onQuitRequested: window.close()
        onRegionRequested: direction => window.cycleRegions(direction)
        onScreenRequested: key => window.showScreen(key)
    }
}
