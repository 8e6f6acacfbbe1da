import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Screens
import Shardwise.Theme
import Shardwise.ViewModels

// The slide as it will look, and what it is made of: a figure's frames, a text, or a question.
Region {
    id: content

    required property DeckEditor editor
    required property SlidePrinter printer
    readonly property bool isFigure: editor.kind === DeckEditor.Figure
    readonly property bool asks: editor.kind === DeckEditor.Question
    readonly property int slide: editor.current
    property var range: ({})
    // The frame that the preview shows, from the slide's first.
    property int frame: 0

    signal pictureRequested

    function refresh() {
        if (!visible)
            return
        range = editor.range()
        frame = Math.min(frame, (range.last - range.first) || 0)
        printer.previewEdited(asks ? 1 : frame)
    }

    function setRange(first: int, last: int, shown: int) {
        editor.setRange(first, last)
        frame = Math.max(0, shown - first)
        refresh()
    }

    implicitHeight: parts.y + column.implicitHeight + Theme.px(60)
    name: qsTr("The slide")

    onSlideChanged: frame = 0
    onVisibleChanged: soon.restart()

    Connections {
        function onChanged() {
            soon.restart()
        }

        target: content.editor
    }

    // Holding an arrow key in the outline must not set up every figure on the way.
    Delay {
        id: soon

        interval: 30
        wanted: true

        onTimeout: content.refresh()
    }

    Card {
        id: frameCard

        color: Theme.sunken
        height: Math.round(Math.min(9 / 16 * content.width, Math.max(Theme.px(240), content.Window.height - Theme.px(content.editor.kind === DeckEditor.Text ? 350 : 410))))
        width: content.width

        PictureCanvas {
            anchors.fill: parent
            anchors.margins: Theme.gapTiny
            objectName: "preview"
            picture: content.printer.preview
        }
    }

    Card {
        id: parts

        height: content.height - y
        width: content.width
        y: frameCard.height + Theme.gapSmall

        ColumnLayout {
            id: column

            anchors.fill: parent
            anchors.margins: Theme.gap
            spacing: Theme.gapSmall

            Prose {
                color: Theme.text
                objectName: "range"
                text: content.range.total ? qsTr("This screen has %1 frames. The slide goes through %Ln of them, one for each key press.", "", content.range.last - content.range.first + 1).arg(content.range.total) : ""
                visible: content.isFigure
                Layout.fillWidth: true
            }

            Flow {
                spacing: Theme.gutter
                visible: content.isFigure
                Layout.fillWidth: true

                Stepper {
                    objectName: "firstFrame"
                    title: qsTr("From frame")
                    value: content.range.first ?? 1
                    onRequested: typed => content.setRange(parseInt(typed) || content.range.first, content.range.last === content.range.first ? 0 : content.range.last, 0)
                }

                Stepper {
                    title: qsTr("To frame")
                    value: content.range.last ?? 1
                    onRequested: typed => content.setRange(content.range.first, parseInt(typed) || content.range.last, parseInt(typed) || content.range.last)
                }

                Button {
                    text: qsTr("Change the figure…")
                    onTriggered: content.editor.adjust()
                }
            }

            RowLayout {
                spacing: Theme.gap

                SlideField {
                    editor: content.editor
                    key: "text"
                    label: content.asks ? qsTr("Question") : content.isFigure ? qsTr("Text beside the figure") : qsTr("Text")
                    multiLine: true
                    remark: content.asks ? "" : qsTr("**bold**, - list, # large, %1").arg("$\\frac{a}{b}$, $x_{i}$")
                    Layout.preferredWidth: 1
                }

                SlideField {
                    editor: content.editor
                    key: "options"
                    label: qsTr("Options")
                    multiLine: true
                    remark: qsTr("One on each line")
                    visible: content.asks
                    Layout.preferredWidth: 1
                }

                SlideField {
                    editor: content.editor
                    key: "answer"
                    label: qsTr("Explanation")
                    multiLine: true
                    visible: content.asks
                    Layout.preferredWidth: 1
                }
            }

            Flow {
                spacing: Theme.gapSmall
                visible: !content.isFigure
                Layout.fillWidth: true

                Segmented {
                    currentIndex: content.editor.rightOption
                    labels: Array.from("ABCDEF".slice(0, content.editor.optionCount))
                    objectName: "rightOption"
                    title: qsTr("Right option")
                    visible: content.asks && content.editor.optionCount > 0
                    onChosen: index => content.editor.rightOption = index
                }

                SlideField {
                    editor: content.editor
                    key: "description"
                    label: qsTr("What the picture shows")
                    titled: false
                    visible: content.editor.hasPicture
                    width: Math.min(Theme.px(280), column.width)
                }

                Button {
                    objectName: "picture"
                    text: content.editor.hasPicture ? qsTr("Remove the picture") : qsTr("Add a picture…")
                    onTriggered: content.editor.hasPicture ? content.editor.removePicture() : content.pictureRequested()
                }
            }
        }
    }
}
