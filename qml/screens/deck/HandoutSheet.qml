import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Screens
import Shardwise.ViewModels

// Exports the workspace's slides, or a lesson, for those who do not have the program.
Sheet {
    id: sheet

    required property Session session
    required property SlidePrinter printer
    property bool ofLesson: false
    property bool withNotes: false
    property bool isShort: false
    readonly property string whyNot: printer.exporting ? qsTr("An export is running.") : ""

    function save(asPdf: bool) {
        printer.save(asPdf, withNotes, isShort, ofLesson ? lessons.currentIndex : -1)
    }

    closeText: qsTr("Cancel")
    problem: session.announcer.problem
    title: ofLesson ? qsTr("Export a lesson") : qsTr("Export the slides")

    buttons: [
        Button { id: pdf; text: qsTr("Save a PDF…"); whyDisabled: sheet.whyNot; onTriggered: sheet.save(true) },
        Button { text: qsTr("Save a web page…"); whyDisabled: sheet.whyNot; onTriggered: sheet.save(false) }
    ]

    onClosed: {
        printer.cancel()
        session.announcer.dismissProblem()
    }
    onOpened: ofLesson ? lessons.forceActiveFocus() : pdf.forceActiveFocus()

    SpokenProse {
        speech: qsTr("The web page is one file that works offline in any browser. It hides answers until they are asked for, and has each figure as text for screen readers.")
    }

    Progress {
        share: sheet.printer.progress
        visible: sheet.printer.exporting
        Layout.fillWidth: true
    }

    Toggle {
        on: sheet.withNotes
        text: qsTr("Include the notes")
        visible: !sheet.ofLesson
        onClicked: sheet.withNotes = !sheet.withNotes
    }

    Toggle {
        objectName: "shortPdf"
        on: sheet.isShort
        text: qsTr("In a PDF, one page for each slide, and no answers")
        visible: !sheet.ofLesson
        Layout.maximumWidth: parent.width
        onClicked: sheet.isShort = !sheet.isShort
    }

    RowList {
        id: lessons

        rows: sheet.ofLesson ? Array.from(sheet.session.learn.lessons, lesson => ({ name: lesson.title })) : []
        selectable: true
        title: qsTr("Lessons")
        visible: sheet.ofLesson
    }

    Connections {
        function onSaved() {
            sheet.close()
        }

        target: sheet.printer
    }
}
