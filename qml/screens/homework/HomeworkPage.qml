import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// What the pages of homework share: the way back, a title with its actions, and a body that scrolls if it must.
Item {
    id: page

    default property alias content: body.data
    required property Homework homework
    property string title
    property string remark
    property list<Item> actions
    property list<Region> regions
    property real bodyHeight: room
    readonly property Region headRegion: head
    readonly property SheetHost sheets: host
    readonly property bool stacked: width < Theme.px(900)
    readonly property real bodyWidth: body.width
    // The height that the body has without scrolling.
    readonly property real room: height - body.y - Theme.gap

    signal focusWork

    ScrollArea {
        anchors.fill: parent
        contentHeight: body.y + page.bodyHeight + Theme.gap

        Region {
            id: head

            readonly property bool oneLine: back.width + Math.min(name.implicitWidth, Theme.px(260)) + buttons.oneLine + 2 * Theme.gutter <= width

            height: Math.max(back.height, buttons.y + buttons.height)
            name: qsTr("Homework")
            width: body.width
            x: body.x
            y: Theme.gap

            Button {
                id: back

                text: qsTr("Back to the lessons")
                onTriggered: page.homework.close()
            }

            Label {
                id: name

                readonly property real room: (head.oneLine ? buttons.x - Theme.gutter : head.width) - x

                elide: Text.ElideRight
                height: back.height
                size: Theme.px(20)
                strong: true
                text: page.title
                width: Math.min(Math.ceil(implicitWidth), room)
                x: back.width + Theme.gutter
            }

            Note {
                anchors.baseline: name.baseline
                text: page.remark
                visible: name.width + Theme.gap + width <= name.room
                x: name.x + name.width + Theme.gap
            }

            Flow {
                id: buttons

                readonly property real oneLine: Array.from(page.actions).reduce((sum, button) => sum + (button.visible ? button.width + spacing : 0), 1 - spacing)

                children: Array.from(page.actions)
                spacing: Theme.gapSmall
                width: Math.min(head.width, oneLine)
                x: head.oneLine ? head.width - width : 0
                y: head.oneLine ? 0 : back.height + Theme.gapSmall
            }
        }

        Item {
            id: body

            height: page.bodyHeight
            width: Math.min(page.width - 2 * Theme.gutter, Theme.px(1400))
            x: Math.round((page.width - width) / 2)
            y: head.y + head.height + Theme.gap
        }
    }

    SheetHost {
        id: host
    }
}
