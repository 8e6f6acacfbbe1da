import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// Hosts a screen's sheets, including those that choose a model and GPUs. Each is loaded on first use.
SheetHost {
    id: sheets

    required property Scenario scenario
    property FilePicker filePicker: null

    function showFile(name: string, properties: var) {
        scenario.dismissProblem()
        show(Qt.createComponent(`${name}Sheet.qml`), properties)
    }

    // `name` is Model, GpuCount, GpuType or GpuDescription.
    function choose(name: string) {
        const extras = { Model: { filePicker: filePicker }, GpuType: { sheets: sheets } }
        showFile(name, Object.assign({ scenario: scenario }, extras[name]))
    }

    onClosed: scenario.dismissProblem()
}
