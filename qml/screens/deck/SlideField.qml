import Shardwise.Controls
import Shardwise.ViewModels

// One of the texts of the deck or of its current slide.
LiveField {
    required property DeckEditor editor
    required property string key

    function accept(text: string): string {
        return editor.type(key, text)
    }

    objectName: `${key}Field`
    stored: editor.fields[key] ?? ""
    subject: editor.current
}
