import QtQuick
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

T.Button {
    id: card

    required property int index
    required property lessonEntry entry

    signal removalRequested

    function writeTo(reader: TextReader, level: int) {
        reader.heading(level, qsTr("Lesson %1: %2").arg(index + 1).arg(entry.title))
        reader.paragraph(`${entry.summary} ${entry.status}.`)
    }

    implicitHeight: summary.y + summary.height + Theme.gap
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true

    Accessible.description: Speech.of(`${entry.summary} ${entry.status}.`)
    Accessible.name: Speech.of(qsTr("Lesson %1: %2").arg(index + 1).arg(entry.title))
    Accessible.role: Accessible.Button
    Accessible.onPressAction: clicked()
    Keys.onEnterPressed: clicked()
    Keys.onReturnPressed: clicked()

    background: Card {
        border.color: card.hovered ? Theme.edge : Theme.hairline
    }

    StepNumber {
        id: number

        implicitWidth: Theme.px(28)
        active: card.entry.finished
        number: card.index + 1
        x: Theme.gutter
        y: (card.height - height) / 2
    }

    Label {
        id: title

        size: Theme.titleSize
        strong: true
        text: card.entry.title
        width: status.x - x - Theme.gap
        wrapMode: Text.Wrap
        x: number.x + number.width + Theme.gutter
        y: Theme.gap
    }

    Prose {
        id: summary

        text: card.entry.summary
        width: title.width
        x: title.x
        y: title.y + title.height + 2
    }

    Pill {
        id: status

        accent: card.entry.finished ? Theme.yes : Theme.muted
        iconName: card.entry.finished ? "check" : ""
        text: card.entry.status
        x: (remove.visible ? remove.x - Theme.gapSmall : card.width - Theme.gutter) - width
        y: (card.height - height) / 2
    }

    Button {
        id: remove

        implicitHeight: Theme.px(26)
        iconName: "cross"
        text: qsTr("Remove %1 from the list").arg(card.entry.title)
        visible: card.entry.removable
        x: card.width - width - Theme.gutter
        y: (card.height - height) / 2
        onTriggered: card.removalRequested()
    }

    FocusRing {
        around: Theme.cardRadius
    }
}
