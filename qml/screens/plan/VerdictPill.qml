import QtQuick
import Shardwise.Controls
import Shardwise.Theme
import Shardwise.ViewModels

// Whether a layout fits.
Pill {
    required property layoutDetail detail

    implicitHeight: Theme.px(26)
    accent: !detail.fits ? Theme.no : detail.tight ? Theme.warn : Theme.yes
    iconName: !detail.fits ? "cross" : detail.tight ? "warning" : "check"
    text: detail.verdict
}
