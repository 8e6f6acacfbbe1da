import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The presenter's slide, its caption, and the keys that move on.
Rectangle {
    id: slides

    required property Session session
    readonly property Presenter presenter: session.presenter

    function follow() {
        if (!presenter.active || slide.file === `${presenter.source}`)
            return
        slide.file = `${presenter.source}`
        slide.setSource(slide.file, { viewModel: presenter.viewModel, heading: Qt.binding(() => presenter.heading) })
    }

    color: Theme.canvas
    objectName: "slides"

    Accessible.focusable: true
    Accessible.name: qsTr("Presentation")
    Accessible.role: Accessible.Section
    Component.onCompleted: follow()
    Keys.onPressed: event => {
        const far = event.modifiers & Qt.ControlModifier
        if ([Qt.Key_Shift, Qt.Key_Control, Qt.Key_Alt, Qt.Key_Meta].includes(event.key))
            return
        if (presenter.blank || (event.key === Qt.Key_B && !far) || event.key === Qt.Key_Period)
            presenter.blank = !presenter.blank
        else if ([Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Right, Qt.Key_Down, Qt.Key_PageDown].includes(event.key))
            far ? presenter.skip(1) : presenter.next()
        else if ([Qt.Key_Backspace, Qt.Key_Left, Qt.Key_Up, Qt.Key_PageUp].includes(event.key))
            far ? presenter.skip(-1) : presenter.back()
        else if (event.key === Qt.Key_I)
            presenter.inputsShown = true
        else if (event.key === Qt.Key_Escape)
            slide.activeFocus ? forceActiveFocus() : presenter.stop()
        else
            return
        event.accepted = true
    }

    // Take the focus back on each change, or it would be lost when a focused figure is destroyed.
    Connections {
        function onChanged() {
            if (slides.visible)
                slides.forceActiveFocus()
            slides.follow()
        }

        target: slides.presenter
    }

    Loader {
        id: slide

        property string file


        height: bar.y - y - Theme.gapSmall
        objectName: "slide"
        width: slides.width - 2 * x
        x: Theme.px(20)
        y: Theme.px(10)
    }

    Rectangle {
        id: bar

        color: Theme.sunken
        height: Theme.px(44)
        objectName: "slideBar"
        width: slides.width
        y: slides.height - height

        SentenceLine {
            height: bar.height
            lines: 2
            // No caption if the slide already shows the lesson's text.
            sentences: slides.presenter.showsWords ? "" : slides.session.announcer.caption
            size: Theme.noteSize
            width: buttons.x - x - Theme.gap
            x: Theme.px(20)
        }

        Row {
            id: buttons

            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.gapSmall
            x: bar.width - width - Theme.px(20)

            Button {
                implicitHeight: Theme.px(28)
                focusPolicy: Qt.TabFocus
                iconName: "cross"
                text: qsTr("Leave the presentation")
                onTriggered: slides.presenter.stop()
            }

            Button {
                implicitHeight: Theme.px(28)
                focusPolicy: Qt.TabFocus
                iconName: "stepBack"
                text: qsTr("Back")
                onTriggered: slides.presenter.back()
            }

            Button {
                implicitHeight: Theme.px(28)
                focusPolicy: Qt.TabFocus
                iconName: "stepForward"
                primary: true
                text: qsTr("Next")
                onTriggered: slides.presenter.next()
            }
        }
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
