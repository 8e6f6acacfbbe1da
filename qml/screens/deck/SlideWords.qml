import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// What every slide has: its title, its point, its notes and its place in the plan.
Region {
    id: words

    required property DeckEditor editor
    // A `var`, because qmllint refuses to look a key up in a QVariantMap.
    readonly property var fields: editor.fields

    function enter() {
        title.focusInput()
    }

    implicitHeight: column.implicitHeight + 2 * Theme.gap
    name: qsTr("Words")

    Card {
        anchors.fill: parent
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gapSmall

        SlideField { id: title; editor: words.editor; key: "title"; label: qsTr("Title") }

        SlideField {
            editor: words.editor
            key: "point"
            label: qsTr("The point")
            multiLine: true
            remark: qsTr("The audience reads this")
            Layout.fillHeight: false
            Layout.preferredHeight: Math.max(implicitHeight, Theme.px(92))
        }

        SlideField { editor: words.editor; key: "notes"; label: qsTr("Notes"); multiLine: true; remark: qsTr("Only for you") }
        SlideField { editor: words.editor; key: "section"; label: qsTr("Section"); remark: qsTr("A name begins one here") }

        RowLayout {
            spacing: Theme.gap

            SlideField { editor: words.editor; key: "minutes"; label: qsTr("Minutes") }

            Toggle {
                on: !words.editor.optional
                text: qsTr("On the short path")
                Layout.alignment: Qt.AlignBottom
                Layout.bottomMargin: Theme.gapTiny
                onClicked: words.editor.optional = !words.editor.optional
            }
        }

        Flow {
            spacing: Theme.gapTiny
            Layout.fillWidth: true

            Button { iconName: "up"; text: qsTr("Move up"); onTriggered: words.editor.move(-1) }
            Button { iconName: "down"; text: qsTr("Move down"); onTriggered: words.editor.move(1) }
            Button { text: qsTr("Duplicate"); onTriggered: words.editor.duplicate() }
            Button { text: qsTr("Remove"); onTriggered: words.editor.remove() }
            Button { objectName: "removeSection"; quiet: true; text: qsTr("Remove the section"); visible: (words.fields.section ?? "") !== ""; onTriggered: words.editor.removeSection() }
        }
    }
}
