import QtQuick
import Shardwise.Controls
import Shardwise.Screens
import Shardwise.Theme
import Shardwise.ViewModels

// The editor of the workspace's slides: the outline, the slide with what it is made of, and its words.
FocusScope {
    id: page

    required property Session session
    required property SlidePrinter printer
    required property Dialogs dialogs
    readonly property DeckEditor editor: session.editor
    readonly property bool empty: editor.current < 0
    readonly property bool stacked: width < Theme.px(960)
    readonly property list<Region> regions: empty ? [tools] : [tools, outline, content, words]

    function enter() {
        empty ? tools.enter() : outline.enter()
    }

    function add(kind: int) {
        editor.add(kind)
        words.enter()
    }

    objectName: "deck"

    Keys.onEscapePressed: editor.open = false

    ScrollArea {
        id: area

        readonly property real paneTop: tools.y + tools.height + Theme.gapSmall
        readonly property real paneHeight: Math.max(area.height - paneTop - Theme.gapSmall, words.implicitHeight, Theme.px(500))

        anchors.fill: parent
        contentHeight: page.empty ? paneTop : words.y + words.height + Theme.gapSmall

        Region {
            id: tools

            height: flow.height
            name: qsTr("Slides")
            width: area.width - 2 * x
            x: Theme.gutter
            y: Theme.gapSmall

            Flow {
                id: flow

                spacing: Theme.gapSmall
                width: tools.width

                Button { keyHint: qsTr("Esc"); text: qsTr("Back"); onTriggered: page.editor.open = false }

                SlideField {
                    editor: page.editor
                    key: "deck"
                    label: qsTr("Title of the deck")
                    titled: false
                    width: Math.min(Theme.px(230), tools.width)
                }

                Button { text: qsTr("Add text"); onTriggered: page.add(DeckEditor.Text) }
                Button { text: qsTr("Add a figure"); onTriggered: page.editor.chooseFigure() }
                Button { text: qsTr("Add a question"); onTriggered: page.add(DeckEditor.Question) }

                Button {
                    iconName: "undo"
                    text: qsTr("Undo")
                    whyDisabled: page.session.workspace.canUndo ? "" : qsTr("There is nothing to undo.")
                    onTriggered: page.session.workspace.undo()
                }

                Button {
                    iconName: "redo"
                    text: qsTr("Redo")
                    whyDisabled: page.session.workspace.canRedo ? "" : qsTr("There is nothing to redo.")
                    onTriggered: page.session.workspace.redo()
                }

                Button { text: qsTr("Save"); onTriggered: page.session.workspace.save() }

                Button {
                    text: qsTr("Export…")
                    whyDisabled: page.empty ? qsTr("There is no slide yet.") : ""
                    onTriggered: page.dialogs.showHandout(false)
                }

                Button {
                    keyHint: "F5"
                    primary: true
                    text: qsTr("Present from here")
                    whyDisabled: page.empty ? qsTr("There is no slide yet.") : ""
                    onTriggered: page.session.presenter.startAt(page.editor.current)
                }
            }
        }

        Prose {
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("There is no slide yet. Add one here, or press Ctrl+D on any screen to add what it shows.")
            topPadding: Theme.px(80)
            visible: page.empty
            width: tools.width
            x: tools.x
            y: area.paneTop
        }

        Outline {
            id: outline

            editor: page.editor
            height: page.stacked ? Theme.px(240) : area.paneHeight
            visible: !page.empty
            width: page.stacked ? tools.width : Theme.px(270)
            x: tools.x
            y: area.paneTop
        }

        SlideContent {
            id: content

            editor: page.editor
            height: page.stacked ? implicitHeight : area.paneHeight
            printer: page.printer
            visible: !page.empty
            width: page.stacked ? tools.width : words.x - x - Theme.gapSmall
            x: page.stacked ? tools.x : outline.x + outline.width + Theme.gapSmall
            y: page.stacked ? outline.y + outline.height + Theme.gapSmall : outline.y
            onPictureRequested: page.dialogs.showFile("Picture", { session: page.session })
        }

        SlideWords {
            id: words

            editor: page.editor
            height: page.stacked ? implicitHeight : area.paneHeight
            visible: !page.empty
            width: page.stacked ? tools.width : Theme.px(290)
            x: tools.x + tools.width - width
            y: page.stacked ? content.y + content.height + Theme.gapSmall : outline.y
        }
    }
}
