import QtQuick
import Shardwise.Theme

// The main settings of a user's run, and any that its files lack. With `further`, the other settings.
SettingsForm {
    property bool further: false

    columns: 2
    hidden: Array.from(fields).filter(field => !field.applies || field.tucked !== further).map(field => field.key)
    spacing: Theme.space(10)
}
