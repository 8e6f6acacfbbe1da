import QtQuick
import QtQuick.Layouts
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// The program as text. It is run at each keystroke, and the verdict is spoken once the typing pauses.
ColumnLayout {
    id: editor

    required property Builder builder

    function follow() {
        if (box.text !== builder.program)
            box.text = builder.program
    }

    spacing: Theme.gapTiny

    Component.onCompleted: follow()

    Connections {
        function onChanged() {
            editor.follow()
        }

        target: editor.builder
    }

    PasteBox {
        id: box

        name: qsTr("Your program, with a card on each line")
        objectName: "programText"
        placeholder: "forward layer 1"
        size: Theme.controlSize
        Layout.fillHeight: true
        Layout.fillWidth: true
        onTextChanged: {
            if (text === editor.builder.program)
                return
            editor.builder.type(text)
            rest.restart()
        }
    }

    Note {
        text: qsTr("Line %1. The words are English, and # starts a comment.").arg(box.line)
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    Delay {
        id: rest

        interval: 900

        onTimeout: editor.builder.sayVerdict()
    }
}
