import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// One lesson on the path through the course. The next one to take stands out, and says what it is about.
T.Button {
    id: stop

    required property int number
    required property lessonEntry entry
    property bool next
    property bool joinsAbove
    property bool joinsBelow

    signal removalRequested

    function writeTo(reader: TextReader, level: int) {
        reader.heading(level, qsTr("Lesson %1: %2").arg(number).arg(entry.title))
        reader.paragraph(`${entry.summary} ${entry.status}.`)
    }

    implicitHeight: (next ? summary.y + summary.height : title.y + title.height) + title.y
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true

    Accessible.description: Speech.of(`${entry.summary} ${entry.status}.`)
    Accessible.name: Speech.of(qsTr("Lesson %1: %2").arg(number).arg(entry.title))
    Accessible.role: Accessible.Button
    Accessible.onPressAction: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        color: stop.next || stop.hovered ? Theme.sunken : "transparent"
        radius: Theme.controlRadius
    }

    Rectangle {
        color: Theme.hairline
        height: (stop.joinsBelow ? stop.height : mark.y) - y
        width: Theme.boldLine
        x: mark.x + (mark.width - width) / 2
        y: stop.joinsAbove ? 0 : mark.y
    }

    StepNumber {
        id: mark

        implicitHeight: Theme.px(24)
        implicitWidth: implicitHeight
        active: stop.next
        number: stop.number
        x: Theme.gapSmall
        y: title.y
    }

    Label {
        id: title

        height: Math.max(implicitHeight, mark.height)
        size: Theme.proseSize
        strong: stop.next
        text: stop.entry.title
        width: status.x - x - Theme.gapSmall
        wrapMode: Text.Wrap
        x: mark.x + mark.width + Theme.gap
        y: Theme.space(6)
    }

    Note {
        id: summary

        size: Theme.controlSize
        text: stop.entry.summary
        visible: stop.next
        width: stop.width - x - Theme.gapSmall
        wrapMode: Text.Wrap
        x: title.x
        y: title.y + title.height + 2
    }

    Pill {
        id: status

        accent: stop.next ? Theme.actionText : stop.entry.finished ? Theme.yes : Theme.muted
        color: stop.next ? Theme.action : Theme.tint(accent)
        iconName: stop.entry.finished && !stop.next ? "check" : ""
        text: !stop.next ? stop.entry.status : stop.entry.begun ? qsTr("Go on") : qsTr("Start")
        visible: stop.next || stop.entry.begun || stop.entry.finished
        x: (remove.visible ? remove.x : stop.width) - Theme.gapSmall - (visible ? width : 0)
        y: mark.y + (mark.height - height) / 2
    }

    Button {
        id: remove

        implicitHeight: Theme.px(24)
        iconName: "cross"
        text: qsTr("Remove %1 from the list").arg(stop.entry.title)
        visible: stop.entry.removable
        x: stop.width - width - Theme.gapSmall
        y: mark.y
        onTriggered: stop.removalRequested()
    }

    Loader {
        active: !stop.next && stop.entry.summary !== "" && (stop.hovered || stop.visualFocus)
        anchors.fill: parent
        sourceComponent: Tip { text: stop.entry.summary }
    }

    FocusRing {}
}
