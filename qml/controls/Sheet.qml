import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Theme

// A modal dialog whose content scrolls. It is silent until a child has the focus: give one the focus on opening.
T.Dialog {
    id: sheet

    default property alias content: column.data
    property alias buttons: extraButtons.data
    property string closeText: qsTr("Close")
    property string problem
    property int preferredWidth: Theme.px(500)

    anchors.centerIn: parent
    contentItem: body
    focus: true
    footer: actions
    height: Math.min(implicitHeaderHeight + implicitContentHeight + implicitFooterHeight, (parent?.height ?? 0) - 2 * Theme.gutter)
    modal: true
    parent: T.Overlay.overlay
    width: Math.min(preferredWidth, (parent?.width ?? 0) - 2 * Theme.gutter)

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Card {
        border.color: Theme.dark ? Theme.edge : Theme.hairline
    }

    header: Label {
        bottomPadding: Theme.gapSmall
        padding: Theme.padding
        size: Theme.px(18)
        strong: true
        text: sheet.title
        topPadding: Theme.margin
        wrapMode: Text.Wrap
    }

    readonly property Item body: ScrollArea {
        id: area

        implicitHeight: contentHeight
        contentHeight: column.implicitHeight + 2 * Theme.gapSmall

        ColumnLayout {
            id: column

            spacing: Theme.gutter
            width: area.width - 2 * x
            x: Theme.padding
            y: Theme.gapSmall
        }
    }

    readonly property Item actions: Item {
        implicitHeight: footerColumn.implicitHeight + 2 * footerColumn.y

        Divider {
            visible: area.scrolls
            width: parent.width
        }

        Column {
            id: footerColumn

            spacing: Theme.gap
            width: parent.width - 2 * x
            x: Theme.padding
            y: Theme.gutter

            Notice {
                accent: Theme.no
                text: sheet.problem
                width: parent.width
            }

            Row {
                anchors.right: parent.right
                spacing: Theme.gapSmall

                Row {
                    id: extraButtons

                    spacing: Theme.gapSmall
                }

                Button {
                    text: sheet.closeText
                    onTriggered: sheet.close()
                }
            }
        }
    }
}
