import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The bar above a screen on which the user chooses or changes a slide's figure.
Region {
    id: bar

    required property DeckEditor editor

    implicitHeight: row.implicitHeight + 2 * row.y
    name: editor.choosing ? qsTr("Show the figure that you want, on any screen.") : qsTr("You are changing the figure of slide %1.").arg(editor.current + 1)
    objectName: "adjustBar"

    Rectangle {
        anchors.fill: parent
        color: Theme.tint(Theme.focus)
    }

    RowLayout {
        id: row

        spacing: Theme.gapSmall
        width: bar.width - 2 * x
        x: Theme.gutter
        y: Theme.gapTiny

        Label {
            text: bar.name
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Button { implicitHeight: Theme.px(28); keyHint: qsTr("Ctrl+D"); primary: true; text: bar.editor.choosing ? qsTr("Add it") : qsTr("Keep it"); onTriggered: bar.editor.finishAdjusting(true) }
        Button { implicitHeight: Theme.px(28); text: qsTr("Cancel"); onTriggered: bar.editor.finishAdjusting(false) }
    }
}
