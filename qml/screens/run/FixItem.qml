import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Figures
import Shardwise.Theme
import Shardwise.ViewModels

// One fix: its lines as a diff, the memory and speed after it, and buttons to try and to copy it.
GridLayout {
    id: item

    required property int index
    required property fixRow modelData
    required property RunPage run
    readonly property bool tried: run.tried === index

    columnSpacing: Theme.gap
    columns: width < Theme.px(480) ? 1 : 2
    rowSpacing: Theme.gapSmall

    Readout {
        objectName: "fix"
        speech: qsTr("Fix %1: %2").arg(item.index + 1).arg(item.modelData.speech)
        Layout.fillWidth: true

        RowLayout {
            spacing: Theme.gapSmall

            StepNumber {
                active: item.tried
                number: item.index + 1
                Layout.alignment: Qt.AlignTop
            }

            Column {
                id: words

                spacing: Theme.px(3)
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: true

                Label { strong: true; text: item.modelData.title; width: words.width; wrapMode: Text.Wrap }
                Note { text: item.modelData.places; width: words.width; wrapMode: Text.Wrap }

                Column {
                    Repeater {
                        model: item.modelData.lines

                        Label {
                            id: line

                            required property string modelData

                            color: modelData.startsWith("+") ? Theme.yes : Theme.no
                            font.family: Theme.fixedFamily
                            leftPadding: Theme.gapSmall
                            padding: Theme.px(2)
                            size: Theme.tinySize
                            text: modelData
                            width: words.width
                            wrapMode: Text.Wrap

                            Rectangle {
                                anchors.fill: parent
                                color: Theme.tint(line.color)
                                z: -1
                            }
                        }
                    }
                }
            }

            Column {
                id: after

                spacing: Theme.px(3)
                Layout.alignment: Qt.AlignTop
                Layout.leftMargin: Theme.gapTiny
                Layout.preferredWidth: Theme.px(112)

                Flow {
                    spacing: Theme.gapTiny
                    width: after.width

                    Label { id: need; strong: true; text: item.modelData.need }
                    Note { height: need.height; text: item.modelData.capacity }
                }

                Progress { share: item.modelData.share; width: after.width; Accessible.ignored: true }
                Note { text: item.modelData.speed; width: after.width; wrapMode: Text.Wrap }
            }
        }
    }

    Row {
        spacing: Theme.space(6)
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: attempt.width + spacing + copy.width

        Button {
            id: attempt

            implicitHeight: Theme.px(28)
            objectName: "tryFix"
            primary: item.tried
            text: item.tried ? qsTr("Back") : qsTr("Try")

            Accessible.name: item.tried ? qsTr("Back to your run") : qsTr("Try fix %1").arg(item.index + 1)
            onTriggered: item.run.tryFix(item.index)
        }

        Button {
            id: copy

            implicitHeight: Theme.px(28)
            objectName: "copyFix"
            text: qsTr("Copy")
            visible: item.modelData.lines.length > 0

            Accessible.name: qsTr("Copy fix %1").arg(item.index + 1)
            onTriggered: item.run.copyFix(item.index)
        }
    }
}
