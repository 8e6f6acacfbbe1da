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
    readonly property Dialogs sheets: dialogs
    readonly property Preferences preferences: session.preferences
    readonly property Announcer announcer: session.announcer
    readonly property Presenter presenter: session.presenter
    readonly property PlayScreen current: screens.current
    readonly property DeckEditor editor: session.editor
    readonly property bool editing: editor.open && !presenter.active
    readonly property bool slideShown: presenter.active && !presenter.inputsShown
    // Where to look for figures to export.
    readonly property Item figures: slideShown ? slides : closeUp.wanted ? closeUp : current
    readonly property Region lessonPanel: lessonLoader.item as Region
    readonly property int scheme: presenter.active ? Preferences.Projector : preferences.shownTheme
    readonly property real textScale: presenter.active ? slides.textScale : preferences.shownTextScale

    // Drops the hidden screens first, since laying them out again would freeze the window for a second.
    function restyle() {
        screens.dropHidden()
        Theme.scheme = scheme
        Theme.textScale = textScale
    }

    function openWorkspace(file: url) {
        dialogs.unlessUnsaved(() => session.workspace.openUrl(file))
    }

    function showScreen(key: string) {
        const before = current
        closeUp.shrink()
        session.lesson.closeUp = false
        if (editing)
            editor.open = false
        session.director.screen = key
        current.focusChoices()
        if (current !== before)
            sayWhereWeAre()
    }

    function present() {
        editing ? presenter.startAt(editor.current) : presenter.start(false)
    }

    function sayWhereWeAre() {
        announcer.announce(session.director.arrival())
    }

    function arrive() {
        current.focusChoices()
        sayWhereWeAre()
    }

    function dismissWelcome() {
        preferences.welcome = false
        announcer.mention(qsTr("The welcome is hidden. F1 opens the help."))
    }

    // The stops of F6, in their order.
    function shownRegions(): var {
        if (editing)
            return [topBar, ...Array.from(deck.regions), captionBar]
        if (closeUp.whole)
            return [closeUp.item, captionBar]
        const middle = closeUp.item ? [closeUp.item] : Array.from(current.regions)
        return [topBar, ...(welcome.item ? [welcome.item] : []), ...middle, ...(lessonPanel ? [lessonPanel] : []), captionBar]
    }

    function cycleRegions(direction: int) {
        const regions = shownRegions()
        const here = regions.findIndex(region => region.holds(activeFocusItem))
        regions[(here + direction + regions.length) % regions.length].enter()
    }

    function summarise() {
        if (slideShown)
            presenter.describe()
        else if (editing)
            announcer.announce(editor.summary)
        else if (lessonPanel?.holds(activeFocusItem))
            session.lesson.repeat()
        else
            current.summaryRequested()
    }

    function readAsText() {
        const screen = session.director.screens[session.director.index] as ScreenViewModel
        if (slideShown)
            textHost.read(presenter.stage.heading || screen.name, `${presenter.stage.speech} ${presenter.stage.point}`, [slides])
        else if (editing)
            textHost.read(qsTr("Slides"), editor.summary, [deck])
        else if (lessonPanel)
            textHost.read(session.lesson.title, "", [lessonLoader, closeUp, screens])
        else
            textHost.read(screen.name, screen.summary(), [closeUp, screens])
    }

    // Moves the focus to what is shown, after the focused item has been hidden.
    function settleFocus() {
        const slide = slides.item as Item
        if (slideShown)
            slide?.forceActiveFocus()
        else if (editing)
            deck.enter()
        else if (closeUp.whole)
            (closeUp.item as Item).forceActiveFocus()
        else if (lessonPanel && !presenter.active)
            lessonPanel.takeFocus()
        else
            current.focusChoices()
    }

    color: Theme.canvas
    height: 800
    minimumHeight: 300
    minimumWidth: 400
    title: session.workspace.modified ? (session.workspace.fileName || qsTr("Untitled")) + "*" : session.workspace.fileName || "Shardwise"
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
            sayWhereWeAre()
        if (welcome.item)
            announcer.mention((welcome.item as Welcome).speech)
    }
    onEditingChanged: {
        current?.leave()
        refocus.restart()
    }
    onFrameSwapped: mapped = true
    onSchemeChanged: restyle()
    onSlideShownChanged: refocus.restart()
    onTextScaleChanged: restyle()

    Item {
        anchors.fill: parent
        visible: !window.slideShown

        // Esc gets here only if no item nearer to the focus has taken it.
        Keys.onEscapePressed: event => {
            event.accepted = welcome.active && !window.editor.adjusting
            if (event.accepted)
                window.dismissWelcome()
        }

        TopBar {
            id: topBar

            covered: window.editing
            currentIndex: window.session.director.index
            objectName: "topBar"
            presenting: window.presenter.active
            screens: window.session.director.screens
            visible: !closeUp.whole
            width: parent.width
            onHelpRequested: dialogs.showHelp()
            onMenuRequested: dialogs.showFile("Menu", { bar: topBar })
            onPreferencesRequested: dialogs.showPreferences()
            onPresentRequested: presenting ? window.presenter.inputsShown = false : window.present()
            onScreenRequested: index => window.showScreen(window.session.director.keys[index])
            onWorkspaceRequested: dialogs.showWorkspace(window.figures)
        }

        Loader {
            id: welcome

            active: window.editor.adjusting || (window.preferences.welcome && !window.presenter.active && !window.editing)
            visible: !closeUp.whole
            width: parent.width
            y: topBar.height
            sourceComponent: window.editor.adjusting ? adjustBar : greeting

            Component {
                id: greeting

                Welcome {
                    onDismissed: {
                        window.current.focusChoices()
                        window.dismissWelcome()
                    }
                    onLessonRequested: window.session.learn.startNextLesson()
                }
            }

            Component {
                id: adjustBar

                AdjustBar { editor: window.editor }
            }

            onLoaded: window.editor.adjusting ? refocus.restart() : undefined
        }

        Screens {
            id: screens

            // In a low window the lesson stays beside the screen down to a smaller width.
            readonly property bool lessonBelow: window.width < Math.min(Theme.px(window.height > Theme.px(400) ? 820 : 600), 1200)

            covered: window.slideShown
            height: (lessonBelow ? lessonLoader.y : captionBar.y) - y
            session: window.session
            visible: !closeUp.wanted && !window.editing
            width: lessonBelow ? window.width : lessonLoader.x
            y: topBar.height + (welcome.active ? welcome.height : 0)
        }

        CloseUpLoader {
            id: closeUp

            height: whole ? captionBar.y : screens.height
            room: screens.width
            screen: window.current
            session: window.session
            width: whole ? window.width : screens.width
            y: whole ? 0 : screens.y
        }

        DeckLoader {
            id: deck

            dialogs: dialogs
            height: captionBar.y - y
            session: window.session
            wanted: window.editing
            width: window.width
            y: topBar.height
        }

        Item {
            anchors.fill: screens

            ProblemNotice {
                objectName: "windowProblem"
                text: dialogs.current ? "" : window.announcer.problem

                onDismissed: {
                    window.announcer.dismissProblem()
                    window.settleFocus()
                }
            }
        }

        Loader {
            id: lessonLoader

            readonly property bool wanted: window.session.lesson.active && !window.presenter.active && !window.editing

            height: !wanted ? 0 : Math.round((captionBar.y - topBar.height) * (screens.lessonBelow ? 0.5 : 1))
            width: !wanted ? 0 : screens.lessonBelow ? window.width : Math.min(Theme.px(320), Math.round((Theme.zoom < 1.5 ? 0.375 : 0.4) * window.width))
            x: window.width - width
            y: captionBar.y - height
            visible: !closeUp.whole

            onWantedChanged: {
                setSource(wanted ? "LessonPanel.qml" : "", { lesson: window.session.lesson, screens: screens, closeUp: closeUp, dialogs: dialogs })
                refocus.restart()
            }
        }

        CaptionBar {
            id: captionBar

            announcer: window.announcer
            detail: closeUp.whole ? (window.activeFocusItem as Part)?.speech ?? "" : ""
            width: parent.width
            y: window.height - height
            onTranscriptRequested: dialogs.showTranscript()
        }
    }

    Presentation {
        id: slides

        anchors.fill: parent
        dialogs: dialogs
        fullScreen: window.fullScreenAllowed && window.mapped
        session: window.session
        visible: window.slideShown
        window: window
    }

    LiveRegion {
        announcer: window.announcer
    }

    Dialogs {
        id: dialogs

        objectName: "dialogs"
        session: window.session
        texts: textHost
    }

    TextHost {
        id: textHost

        objectName: "textHost"
        reader: window.session.reader
    }

    Delay {
        id: refocus

        interval: 0

        onTimeout: {
            if (!dialogs.current && !textHost.current)
                window.settleFocus()
        }
    }

    // Qt leaves the focus on an item that is hidden.
    Delay {
        interval: 0
        wanted: window.activeFocusItem?.visible === false && !dialogs.current && !textHost.current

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
            window.arrive()
        }

        function onSimulationRequested() {
            window.session.watchItRun()
            window.arrive()
        }

        function onLayerRequested() {
            window.session.showLayer()
            window.arrive()
        }

        function onLectureRequested(toEdit: bool) {
            dialogs.unlessUnsaved(() => toEdit ? window.session.editLecture() : window.session.giveLecture())
        }

        function onRoundRequested(key: string) {
            window.showScreen(key)
            window.current.focusLost()
            window.current.summaryRequested()
        }

        function onLessonExportRequested() {
            dialogs.showHandout(true)
        }

        target: window.current
    }

    Connections {
        function onActiveChanged() {
            window.current.leave()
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
            close.accepted = dialogs.mayQuit(() => window.close())
        }

        target: window
    }

    // The drop area and the shortcuts draw nothing, so they are loaded after the first frame.
    Loader {
        active: window.mapped
        anchors.fill: parent
        sourceComponent: FileDrop {
            invitation: qsTr("Drop to open the workspace")
            suffix: ".shardwise"

            onDropped: event => window.openWorkspace(event.urls[0])
        }
    }

    Loader {
        active: window.mapped
        sourceComponent: Shortcuts {
            dialogs: window.sheets
            figures: window.figures
            screen: window.current
            session: window.session
            editing: window.editing
            slideShown: window.slideShown
            onEnlargementRequested: closeUp.whole ? closeUp.shrink() : closeUp.enlarge()
            onLessonFocusRequested: {
                closeUp.shrink()
                window.lessonPanel.holds(window.activeFocusItem) ? window.lessonPanel.yieldFocus() : window.lessonPanel.takeFocus()
            }
            onPresentRequested: window.present()
            onQuitRequested: window.close()
            onRegionRequested: direction => window.cycleRegions(direction)
            onScreenRequested: key => window.showScreen(key)
            onSummaryRequested: window.summarise()
            onTextRequested: window.readAsText()
        }
    }
}
