import Shardwise.Controls
import Shardwise.ViewModels

// One of the texts of an assignment or of its current question.
LiveField {
    required property AssignmentEditor editor
    required property string key

    function accept(text: string): string {
        return editor.type(key, text)
    }

    objectName: `${key}Box`
    stored: editor.fields[key] ?? ""
    subject: editor.current
}
