import QtQuick
import Shardwise.Theme

// The main settings of a user's run with those that it lacks, or else the further ones.
SettingsForm {
    property bool further: false

    columns: 2
    hidden: Array.from(fields).filter(field => !field.applies || field.tucked !== further).map(field => field.key)
    spacing: Theme.space(10)
}
