import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// A modal dialog whose content scrolls. Focus a child on opening, or the screen reader stays silent.
T.Dialog {
    id: sheet

    default property alias content: column.data
    property list<Item> buttons
    // Controls that stay in view above the buttons, however long the content is.
    property Item pinned
    property string closeText: qsTr("Close")
    property string problem
    property int preferredWidth: Theme.px(500)
    // Set this if the sheet's text keeps changing, so that its height stays fixed.
    property real preferredHeight: implicitHeaderHeight + implicitContentHeight + implicitFooterHeight
    readonly property real room: (parent?.height ?? 0) - 2 * Theme.gutter
    // Whether F7 shows the content as text.
    property bool readable: true

    contentItem: body
    focus: true
    footer: actions
    height: Math.min(preferredHeight, room)
    modal: true
    parent: T.Overlay.overlay
    width: Math.min(preferredWidth, (parent?.width ?? 0) - 2 * Theme.gutter)
    x: Math.round(((parent?.width ?? 0) - width) / 2)
    // Not centred, so that the top stays in place when a message appears or disappears.
    y: Theme.gutter + Math.round(Math.min(0.14 * room, room - height))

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

        Shortcut {
            enabled: sheet.readable
            sequences: ["F7"]

            onActivated: Speech.textRequested(sheet.title, column)
        }

        // Scroll to the focused item after a delay: list rows get their heights after the focus is set.
        Delay {
            interval: 30
            wanted: sheet.opened

            onTimeout: {
                area.contentY = 0
                area.reveal(area.focusItem)
            }
        }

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

            Item {
                children: sheet.pinned ? [sheet.pinned] : []
                height: sheet.pinned?.implicitHeight ?? 0
                width: parent.width
            }

            Notice {
                accent: Theme.no
                text: sheet.problem
                width: parent.width
            }

            Flow {
                readonly property real oneLine: Array.from(children).reduce((sum, button) => sum + (button.visible ? button.width + spacing : 0), 1 - spacing)

                anchors.right: parent.right
                children: [...Array.from(sheet.buttons), sheet.closeButton]
                spacing: Theme.gapSmall
                width: Math.min(parent.width, oneLine)
            }
        }
    }

    readonly property Item closeButton: Button {
        text: sheet.closeText
        onTriggered: sheet.close()
    }
}
