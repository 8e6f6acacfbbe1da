import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// Shows the command that finds one fact of the checklist, and copies it.
Button {
    required property Checklist checklist
    required property int row

    code: true
    keyHint: qsTr("Copy")
    text: checklist.commandOf(row)
    written: text

    Accessible.name: qsTr("Copy the command %1").arg(text)
    onTriggered: {
        checklist.copyCommand(row)
        Speech.mention(qsTr("Copied: %1").arg(text))
    }
}
