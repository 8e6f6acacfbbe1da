import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Each student's marks. Enter or a click opens their answers.
Panel {
    id: table

    required property Marker marker
    readonly property int questions: marker.histogram.length - 1
    readonly property real nameWidth: Math.round(0.3 * list.width)
    readonly property real scoreWidth: Theme.px(64)
    readonly property real pitch: Math.min(Theme.px(34), (list.width - nameWidth - scoreWidth) / Math.max(1, questions))
    // Too many questions leave room for the score alone.
    readonly property int shownMarks: pitch >= Theme.px(16) ? questions : 0
    readonly property real marksStart: list.width - scoreWidth - shownMarks * pitch

    signal opened(string student)

    fills: true
    name: qsTr("Students")
    spacing: Theme.gapTiny

    RowLayout {
        spacing: Theme.gap

        Label {
            size: Theme.proseSize
            strong: true
            text: table.name
            Layout.fillWidth: true
        }

        TextBox {
            name: qsTr("Find a student")
            placeholder: name
            text: table.marker.students.filter
            Layout.preferredWidth: Theme.px(170)
            onAccepted: list.count > 0 ? list.forceActiveFocus(Qt.TabFocusReason) : Speech.mention(nobody.text)
            onTextEdited: table.marker.students.filter = text
        }
    }

    Item {
        implicitHeight: byName.height
        Layout.fillWidth: true

        Button {
            id: byName

            flat: true
            horizontalPadding: Theme.gapSmall
            text: qsTr("Name") + (table.marker.students.byScore ? "" : " ↑")
            Accessible.name: qsTr("Sort by name")
            onTriggered: table.marker.students.byScore = false
        }

        Repeater {
            model: table.shownMarks

            Note {
                required property int index

                height: byName.height
                horizontalAlignment: Text.AlignHCenter
                size: Theme.tinySize
                text: index + 1
                width: table.pitch
                x: table.marksStart + index * width
            }
        }

        Button {
            flat: true
            horizontalPadding: Theme.gapSmall
            text: qsTr("Score") + (table.marker.students.byScore ? " ↑" : "")
            x: parent.width - width
            Accessible.name: qsTr("Sort by score")
            onTriggered: table.marker.students.byScore = true
        }
    }

    Note {
        id: nobody

        text: qsTr("No student matches.")
        visible: list.count === 0
    }

    KeyedList {
        id: list

        function writeTo(reader: TextReader, level: int) {
            for (let row = 0; row < count; ++row)
                reader.paragraph(table.marker.students.speechOf(row))
        }

        highlightFollowsCurrentItem: true
        highlightMoveDuration: 0
        lengthy: true
        model: table.marker.students
        objectName: "students"
        Layout.fillHeight: true
        Layout.fillWidth: true

        Accessible.name: qsTr("Marks")
        T.ScrollBar.vertical: ScrollThumb { visible: list.contentHeight > list.height }
        onCountChanged: currentIndex = Math.min(Math.max(0, currentIndex), count - 1)
        onRequested: index => currentIndex = index

        delegate: T.ItemDelegate {
            id: row

            required property int index
            required property studentRow student

            height: Theme.px(27)
            hoverEnabled: true
            width: list.width

            Accessible.name: Speech.of(student.speech)
            Accessible.role: Accessible.ListItem
            Accessible.onPressAction: clicked()
            Keys.onEnterPressed: clicked()
            Keys.onReturnPressed: clicked()
            onClicked: {
                list.currentIndex = index
                table.opened(student.name)
            }

            background: Rectangle {
                color: row.hovered || row.activeFocus ? Theme.sunken : "transparent"

                Divider {
                    width: parent.width
                }
            }

            Label {
                elide: Text.ElideRight
                height: row.height
                text: row.student.name
                width: table.marksStart - x
                x: Theme.gapSmall
            }

            Repeater {
                model: table.shownMarks

                Icon {
                    required property int index
                    readonly property bool earned: row.student.marks[index] === "1"

                    implicitWidth: Theme.px(12)
                    color: earned ? Theme.muted : Theme.no
                    name: earned ? "check" : "cross"
                    weight: earned ? 1.6 : 2.4
                    x: Math.round(table.marksStart + (index + 0.5) * table.pitch - width / 2)
                    y: Math.round((row.height - height) / 2)
                }
            }

            Label {
                height: row.height
                strong: true
                text: row.student.score
                x: row.width - width - Theme.gutter
            }

            FocusRing {
                clearance: -Theme.boldLine
            }
        }
    }
}
