import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.ViewModels

Sheet {
    id: sheet

    required property Preferences preferences
    readonly property var displays: Array.from(Application.screens, each => each.name)
    readonly property var textScales: [0, 1, 1.25, 1.5, 1.75, 2]

    function sayProblem() {
        if (opened && problem !== "")
            Speech.mention(problem)
    }

    problem: preferences.storable ? "" : qsTr("The preferences cannot be saved, so they hold only until you quit.")
    title: qsTr("Preferences")

    onOpened: {
        theme.focusChoice()
        sayProblem()
    }
    onProblemChanged: sayProblem()

    // The labels of a strip follow the order of its enumeration.
    ChipStrip {
        id: theme

        currentIndex: sheet.preferences.theme
        labels: [qsTr("System"), qsTr("Light"), qsTr("Dark"), qsTr("Projector"), qsTr("High contrast")]
        mostColumns: 3
        title: qsTr("Theme")
        Layout.fillWidth: true
        onChosen: index => sheet.preferences.theme = index
    }

    ChipStrip {
        currentIndex: sheet.textScales.indexOf(sheet.preferences.textScale)
        labels: sheet.textScales.map(scale => scale > 0 ? qsTr("%1%").arg(100 * scale) : qsTr("System"))
        mostColumns: 6
        remark: qsTr("Ctrl+Plus and Ctrl+Minus")
        title: qsTr("Text size")
        Layout.fillWidth: true
        onChosen: index => sheet.preferences.textScale = sheet.textScales[index]
    }

    ChipStrip {
        currentIndex: sheet.preferences.motion
        labels: [qsTr("System"), qsTr("On"), qsTr("Off")]
        mostColumns: 3
        title: qsTr("Reduced motion")
        Layout.fillWidth: true
        onChosen: index => sheet.preferences.motion = index
    }

    ChipStrip {
        currentIndex: sheet.preferences.narration
        labels: [qsTr("Brief"), qsTr("Explained"), qsTr("With numbers")]
        mostColumns: 3
        remark: qsTr("F8 repeats the reason")
        title: qsTr("Spoken steps")
        Layout.fillWidth: true
        onChosen: index => sheet.preferences.narration = index
    }

    ChipStrip {
        currentIndex: sheet.preferences.singleKeys ? 0 : 1
        labels: [qsTr("On"), qsTr("Off")]
        mostColumns: 2
        remark: qsTr("Space, Enter and R")
        title: qsTr("Single-key shortcuts")
        Layout.fillWidth: true
        onChosen: index => sheet.preferences.singleKeys = index === 0
    }

    ChipStrip {
        currentIndex: sheet.preferences.language
        labels: sheet.preferences.languages
        title: qsTr("Language")
        Layout.fillWidth: true
        onChosen: index => sheet.preferences.language = index
    }

    ChipStrip {
        currentIndex: sheet.displays.indexOf(sheet.preferences.display) + 1
        labels: [qsTr("The other one"), ...sheet.displays]
        mostColumns: 3
        title: qsTr("Display to present on")
        visible: sheet.displays.length > 1
        Layout.fillWidth: true
        onChosen: index => sheet.preferences.display = sheet.displays[index - 1] ?? ""
    }
}
