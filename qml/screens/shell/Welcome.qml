import QtQuick
import Shardwise.Controls
import Shardwise.Theme

// What the app is for, and the way to the first lesson. It leaves the focus to the screen.
Region {
    id: welcome

    readonly property string purpose: qsTr("Shardwise shows how a model that is too large for one GPU is trained on many.")
    readonly property string speech: qsTr("%1 Ctrl+L starts the first lesson, and Esc hides this welcome.").arg(purpose)
    // A low window has no room for the sentence, which is still spoken.
    readonly property bool low: Window.height < Theme.px(420)
    readonly property bool oneLine: width >= sentence.implicitWidth + lesson.width + dismiss.width + 4 * Theme.margin

    signal lessonRequested
    signal dismissed

    implicitHeight: lesson.y + lesson.height + Theme.space(6)
    name: purpose
    objectName: "welcome"

    Rectangle {
        anchors.fill: parent
        color: Theme.sunken
    }

    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }

    Label {
        id: sentence

        bottomPadding: topPadding
        font.weight: Font.Medium
        text: welcome.purpose
        topPadding: Theme.px(6)
        visible: welcome.oneLine || !welcome.low
        width: welcome.width - 2 * x
        wrapMode: Text.Wrap
        x: Theme.margin
        y: Theme.space(6)
    }

    Button {
        id: lesson

        implicitHeight: Theme.px(28)
        keyHint: qsTr("Ctrl+L")
        text: qsTr("Start the first lesson")
        width: Math.min(implicitWidth, dismiss.x - 2 * Theme.gapSmall)
        x: dismiss.x - Theme.gapSmall - width
        y: welcome.oneLine || welcome.low ? sentence.y : sentence.y + sentence.height
        onTriggered: welcome.lessonRequested()
    }

    Button {
        id: dismiss

        flat: true
        keyHint: qsTr("Esc")
        text: qsTr("Hide")
        x: welcome.width - width - Theme.gapSmall
        y: lesson.y
        onTriggered: welcome.dismissed()
    }
}
