import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The presentation: the slide, the keys that move on, the pointer and the zoom.
Rectangle {
    id: slides

    required property Session session
    // Whether another display shows the notes.
    property bool twoDisplays: false
    readonly property Presenter presenter: session.presenter
    property bool notesShown: false
    property bool pointing: false
    property bool zoomed: false
    // Where the pointer is and the zoom looks, as fractions of the slide.
    property point spot: Qt.point(0.5, 0.5)
    property point lastMouse
    property bool mouseAwake: false
    readonly property int index: presenter.index
    readonly property alias face: face

    signal helpRequested
    signal listRequested
    signal nextDisplayRequested

    component Tool: Button {
        implicitHeight: Theme.px(28)
        focusPolicy: Qt.TabFocus
    }

    function nudge(across: int, down: int) {
        spot = Qt.point(Math.max(0, Math.min(1, spot.x + across / 20)), Math.max(0, Math.min(1, spot.y + down / 20)))
    }

    function toggleNotes() {
        notesShown = !notesShown && !twoDisplays
        notesShown || twoDisplays ? presenter.sayNotes() : Speech.mention(qsTr("The notes are hidden."))
    }

    function escapeOnce() {
        if (notesShown || zoomed || pointing)
            notesShown = zoomed = pointing = false
        else
            face.slide.activeFocus ? forceActiveFocus() : presenter.stop()
    }

    // The presenter's view passes its keys on to this too.
    function takeKey(event: KeyEvent) {
        const far = event.modifiers & Qt.ControlModifier
        const aim = ({ [Qt.Key_Left]: [-1, 0], [Qt.Key_Right]: [1, 0], [Qt.Key_Up]: [0, -1], [Qt.Key_Down]: [0, 1] })[event.key]
        const action = far ? undefined : ({
            [Qt.Key_B]: () => presenter.blank = true,
            [Qt.Key_Period]: () => presenter.blank = true,
            [Qt.Key_D]: () => slides.nextDisplayRequested(),
            [Qt.Key_End]: () => presenter.goTo(1e6),
            [Qt.Key_Escape]: () => escapeOnce(),
            [Qt.Key_G]: () => slides.listRequested(),
            [Qt.Key_Home]: () => presenter.goTo(0),
            [Qt.Key_I]: () => presenter.inputsShown = true,
            [Qt.Key_L]: () => pointing = !pointing,
            [Qt.Key_N]: () => toggleNotes(),
            [Qt.Key_P]: () => presenter.clock.paused = !presenter.clock.paused,
            [Qt.Key_R]: () => presenter.goTo(presenter.index),
            [Qt.Key_T]: () => presenter.shortPath = !presenter.shortPath,
            [Qt.Key_Z]: () => zoomed = !zoomed
        })[event.key]
        if ([Qt.Key_Shift, Qt.Key_Control, Qt.Key_Alt, Qt.Key_Meta].includes(event.key))
            return
        if (presenter.blank)
            presenter.blank = false
        else if (aim && event.modifiers & Qt.ShiftModifier)
            nudge(aim[0], aim[1])
        else if ([Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Right, Qt.Key_Down, Qt.Key_PageDown].includes(event.key))
            far ? presenter.skip(1) : presenter.next()
        else if ([Qt.Key_Backspace, Qt.Key_Left, Qt.Key_Up, Qt.Key_PageUp].includes(event.key))
            far ? presenter.skip(-1) : presenter.back()
        else if (action)
            action()
        else
            return
        event.accepted = true
    }

    clip: zoomed
    color: Theme.canvas
    objectName: "slides"

    Accessible.focusable: true
    Accessible.name: qsTr("Presentation")
    Accessible.role: Roles.figure
    Keys.onPressed: event => takeKey(event)
    onIndexChanged: zoomed = false

    // Take the focus back on each change, or it would be lost when a focused figure is destroyed.
    Connections {
        function onChanged() {
            if (slides.visible)
                slides.forceActiveFocus()
        }

        target: slides.presenter
    }

    HoverHandler {
        cursorShape: slides.pointing || !slides.mouseAwake ? Qt.BlankCursor : Qt.ArrowCursor

        onPointChanged: {
            const moved = Qt.point(point.position.x / slides.width, point.position.y / slides.height)
            if (!hovered || moved === slides.lastMouse)
                return
            slides.spot = slides.lastMouse = moved
            stirred.restart()
            slides.mouseAwake = true
        }
    }

    Delay {
        id: stirred

        interval: 2500

        onTimeout: slides.mouseAwake = false
    }

    SlideFace {
        id: face

        anchors.fill: parent
        scale: 1 - notes.height / slides.height
        stage: slides.presenter.stage
        transformOrigin: Item.Top
        transform: Scale {
            origin.x: slides.spot.x * face.width
            origin.y: slides.spot.y * face.height
            xScale: slides.zoomed ? 2 : 1
            yScale: xScale
        }
    }

    Rectangle {
        border.color: Theme.surface
        border.width: Theme.line
        color: Theme.no
        height: width
        objectName: "pointer"
        radius: width / 2
        visible: slides.pointing
        width: Theme.px(16)
        x: slides.spot.x * slides.width - width / 2
        y: slides.spot.y * slides.height - height / 2
    }

    // The buttons show only while the mouse moves or one of them has the focus.
    FocusScope {
        height: buttons.height
        opacity: (slides.mouseAwake && !slides.pointing) || activeFocus ? 1 : 0
        width: buttons.width
        x: slides.width - width - Theme.px(20)
        y: face.bar.y - height - Theme.gapSmall

        Row {
            id: buttons

            spacing: Theme.gapSmall

            Tool { iconName: "cross"; text: qsTr("Leave the presentation"); onTriggered: slides.presenter.stop() }
            Tool { iconName: "sliders"; text: qsTr("%1 (%2)").arg(qsTr("Inputs")).arg("I"); onTriggered: slides.presenter.inputsShown = true }
            Tool { iconName: "notes"; text: qsTr("%1 (%2)").arg(qsTr("Notes")).arg("N"); onTriggered: slides.toggleNotes() }
            Tool { iconName: "question"; text: qsTr("%1 (%2)").arg(qsTr("Help")).arg("F1"); onTriggered: slides.helpRequested() }
            Tool { iconName: "menu"; text: qsTr("Go to a slide"); onTriggered: slides.listRequested() }
            Tool { iconName: "stepBack"; text: qsTr("Back"); onTriggered: slides.presenter.back() }
            Tool { iconName: "stepForward"; primary: true; text: qsTr("Next"); onTriggered: slides.presenter.next() }
        }
    }

    Loader {
        id: notes

        active: slides.notesShown
        anchors.bottom: parent.bottom
        height: active ? Math.round(0.36 * slides.height) : 0
        width: slides.width
        sourceComponent: NotesDrawer { presenter: slides.presenter }
    }

    Rectangle {
        anchors.fill: parent
        color: "black"
        objectName: "blank"
        visible: slides.presenter.blank

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.BlankCursor
            onClicked: slides.presenter.blank = false
        }
    }
}
