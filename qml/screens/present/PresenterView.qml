import QtQuick
import Shardwise.Controls
import Shardwise.Screens
import Shardwise.Theme
import Shardwise.ViewModels

// What the teacher's own display shows: this slide, the next, the notes and the clock.
Window {
    id: view

    required property Slides slides
    required property SlidePrinter printer
    readonly property Presenter presenter: slides.presenter
    readonly property LectureClock clock: presenter.clock
    // The theme's sizes follow the projector, so this window has a unit of its own.
    readonly property real unit: Math.min(width / 1280, height / 720)
    readonly property real gap: 24 * unit
    readonly property real mainWidth: Math.round(0.6 * width)
    property real notesScale: 1

    component Words: Label {
        property real points: 15

        color: Theme.lecternText
        size: Math.round(points * Math.min(Window.width / 1280, Window.height / 720))
    }

    function refresh() {
        printer.previewUpcoming()
        mirror.interval = 40
        mirror.restart()
    }

    color: Theme.lectern
    title: qsTr("Presenter's view")

    Component.onCompleted: refresh()

    Connections {
        function onChanged() {
            view.refresh()
        }

        target: view.presenter
    }

    // This slide is copied from the projector, so that it shows a changed input too.
    Delay {
        id: mirror

        onTimeout: {
            view.clock.tick()
            if (view.slides.visible)
                view.slides.face.grabToImage(result => now.picture = result.image)
            interval = 1000
            restart()
        }
    }

    Item {
        anchors.fill: parent
        anchors.margins: view.gap
        focus: true

        Accessible.focusable: true
        Accessible.name: view.title
        Accessible.role: Roles.text
        Keys.onPressed: event => {
            if ([Qt.Key_Plus, Qt.Key_Equal, Qt.Key_Minus].includes(event.key))
                view.notesScale = Math.max(0.6, Math.min(2, view.notesScale + (event.key === Qt.Key_Minus ? -0.15 : 0.15)))
            else if (event.key === Qt.Key_F5)
                view.presenter.stop()
            else
                view.slides.takeKey(event)
        }

        Words {
            id: place

            readonly property string blanked: qsTr("The projector is blank")

            elide: Text.ElideRight
            points: 24
            strong: true
            text: view.presenter.place + (view.presenter.blank ? ` · ${blanked}` : "")
            width: view.mainWidth
        }

        PictureCanvas {
            id: now

            height: Math.min(width * view.slides.height / view.slides.width, clockCard.y - y - view.gap)
            width: view.mainWidth
            y: place.height + view.gap / 2

            HoverHandler {
                readonly property real shown: now.height * view.slides.width / view.slides.height

                onPointChanged: hovered ? view.slides.spot = Qt.point((point.position.x - (now.width - shown) / 2) / shown, point.position.y / now.height) : undefined
            }
        }

        Words {
            id: coming

            height: place.height
            points: 18
            strong: true
            text: next.isEmpty ? qsTr("Nothing follows") : qsTr("Next")
            x: view.mainWidth + view.gap
        }

        PictureCanvas {
            id: next

            height: Math.round(width * 9 / 16)
            picture: view.printer.preview
            width: parent.width - x
            x: coming.x
            y: now.y
        }

        Rectangle {
            color: Theme.lecternCard
            height: keys.y - y - view.gap / 2
            radius: Theme.cardRadius
            width: next.width
            x: next.x
            y: next.y + next.height + view.gap

            Markdown {
                anchors.fill: parent
                anchors.margins: 0.8 * view.gap
                color: Theme.lecternText
                markdown: view.presenter.stage.notes || qsTr("This slide has no notes.")
                size: Math.round(22 * view.unit * view.notesScale)
            }
        }

        Rectangle {
            id: clockCard

            color: Theme.lecternCard
            height: 112 * view.unit
            radius: Theme.cardRadius
            width: view.mainWidth
            y: keys.y - height - view.gap / 2

            Row {
                spacing: view.gap / 2
                x: view.gap
                y: view.gap / 3

                Words { id: time; points: 46; strong: true; text: view.clock.time }
                Words { anchors.baseline: time.baseline; color: Theme.lecternMuted; points: 18; text: view.clock.total }
                Words {
                    anchors.baseline: time.baseline
                    color: view.clock.behind ? Theme.lecternWarn : Theme.lecternText
                    points: 18
                    strong: true
                    text: view.clock.paused ? qsTr("Paused") : view.clock.pace
                }
            }

            Rectangle {
                id: track

                color: Theme.lectern
                height: 10 * view.unit
                visible: view.clock.total !== ""
                width: clockCard.width - 2 * x
                x: view.gap
                y: clockCard.height - height - view.gap

                Rectangle { color: Theme.lecternMuted; height: track.height; width: view.clock.planned * track.width }

                Repeater {
                    model: view.clock.sections.length

                    Rectangle {
                        required property int index

                        color: Theme.lecternCard
                        height: track.height
                        width: 3
                        x: (view.clock.sections[index] ?? 0) * track.width
                    }
                }

                Rectangle { color: Theme.lecternWarn; height: 2 * track.height; width: 3; x: view.clock.now * track.width; y: -track.height / 2 }
            }
        }

        Words {
            id: keys

            anchors.bottom: parent.bottom
            color: Theme.lecternMuted
            text: qsTr("Space: next · Left: back · G: go to · L: pointer · Z: zoom · B: blank · P: pause · T: short path · D: swap displays · Esc: end")
            width: parent.width
            wrapMode: Text.Wrap
        }
    }
}
