import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Chooses a self-check, to start it or to save it for a class.
Sheet {
    id: sheet

    required property SelfCheck check

    function start() {
        close()
        check.start()
    }

    closeText: qsTr("Cancel")
    title: qsTr("Self-check")

    buttons: Button {
        primary: true
        text: sheet.check.begun ? qsTr("Go on") : qsTr("Start")
        onTriggered: sheet.start()
    }

    onOpened: subjects.focusChoice()

    Prose {
        text: qsTr("Fresh exercises on one topic, or one from each. A class with the same topic and round gets the same ones.")
        Layout.fillWidth: true
    }

    ChipStrip {
        id: subjects

        currentIndex: sheet.check.subject
        labels: sheet.check.subjects
        mostColumns: 3
        objectName: "subjects"
        title: qsTr("Topic")
        Layout.fillWidth: true
        onChosen: index => sheet.check.subject = index
        onConfirmed: sheet.start()
    }

    Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true

        Stepper {
            title: qsTr("Round")
            value: sheet.check.seed
            onRequested: typed => sheet.check.chooseSeed(typed)
        }

        Button {
            implicitHeight: Theme.px(30)
            quiet: true
            text: qsTr("New round")
            onTriggered: sheet.check.drawSeed()
        }
    }

    Flow {
        spacing: Theme.gapSmall
        Layout.fillWidth: true

        Button {
            quiet: true
            text: qsTr("Save as a sheet…")
            onTriggered: sheet.check.saveSheet(false)
        }

        Button {
            quiet: true
            text: qsTr("Save the answer key…")
            onTriggered: sheet.check.saveSheet(true)
        }
    }
}
