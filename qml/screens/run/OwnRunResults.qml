import QtQuick
import QtQuick.Layouts
import Shardwise.ViewModels

// Plan's page for the user's own run.
CardGrid {
    id: page

    required property RunPage run

    signal calibrationRequested

    OwnRunCard {
        run: page.run
        Layout.columnSpan: page.columns
        Layout.fillWidth: true
        onCalibrationRequested: page.calibrationRequested()
    }

    FixesCard {
        run: page.run
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 3
    }

    ReadCard {
        run: page.run
        Layout.fillHeight: true
        Layout.fillWidth: true
        Layout.preferredWidth: 2
    }
}
