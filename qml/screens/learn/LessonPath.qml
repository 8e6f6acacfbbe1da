import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The lessons in their chapters. The arrows follow the order of the course.
Grid {
    id: path

    required property LearnViewModel learn
    readonly property list<lessonEntry> entries: learn.lessons
    // The index of each chapter's first lesson.
    readonly property var starts: Array.from(entries, (entry, index) => index).filter(index => entries[index].chapter !== entries[index - 1]?.chapter)
    readonly property int next: Array.from(entries).findIndex(entry => !entry.finished)

    signal focusWanted(int lesson)

    function focusLesson(lesson: int) {
        focusWanted(Math.max(0, Math.min(entries.length - 1, lesson)))
    }

    columns: width < Theme.px(640) ? 1 : 2
    spacing: Theme.gap

    Repeater {
        id: chapters

        // A count, so that the lessons keep the focus when the progress changes.
        model: path.starts.length

        Card {
            id: chapter

            required property int index
            readonly property int first: path.starts[index] ?? 0
            readonly property string title: path.entries[first].chapter
            readonly property Item neighbour: path.columns === 2 && chapters.count > (index ^ 1) ? path.children[index ^ 1] : null

            implicitHeight: column.height + 2 * column.y
            height: Math.max(implicitHeight, neighbour?.implicitHeight ?? 0)
            width: (path.width + path.spacing) / path.columns - path.spacing

            Accessible.name: Speech.of(title)
            Accessible.role: Accessible.Grouping

            Column {
                id: column

                width: chapter.width - 2 * x
                x: Theme.gap
                y: Theme.gap

                Label {
                    bottomPadding: Theme.gapSmall
                    leftPadding: Theme.gapSmall
                    size: Theme.titleSize
                    strong: true
                    text: chapter.title
                    topPadding: Theme.gapTiny
                    width: parent.width
                    wrapMode: Text.Wrap
                }

                Repeater {
                    id: stops

                    model: (path.starts[chapter.index + 1] ?? path.entries.length) - chapter.first

                    LessonStop {
                        id: stop

                        required property int index
                        readonly property int lesson: Math.min(chapter.first + index, path.entries.length - 1)

                        entry: path.entries[lesson]
                        joinsAbove: index > 0
                        joinsBelow: index < stops.count - 1
                        next: lesson === path.next
                        number: lesson + 1
                        width: column.width

                        Keys.onDownPressed: path.focusLesson(lesson + 1)
                        Keys.onUpPressed: path.focusLesson(lesson - 1)
                        onClicked: path.learn.startLesson(lesson)
                        onRemovalRequested: path.learn.removeLesson(lesson)

                        Connections {
                            function onFocusWanted(lesson: int) {
                                if (lesson === stop.lesson)
                                    stop.forceActiveFocus(Qt.TabFocusReason)
                            }

                            target: path
                        }
                    }
                }
            }
        }
    }

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End
        if (event.accepted)
            focusLesson(event.key === Qt.Key_Home ? 0 : entries.length - 1)
    }
}
