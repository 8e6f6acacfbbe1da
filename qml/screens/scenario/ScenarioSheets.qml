import QtQuick
import Shardwise.Controls
import Shardwise.ViewModels

// Hosts a screen's sheets, including those that choose a model and GPUs. Each is loaded only when it is first asked for.
SheetHost {
    id: sheets

    required property Scenario scenario
    property FilePicker filePicker: null

    function showFile(name: string, properties: var) {
        scenario.dismissProblem()
        show(Qt.createComponent(`${name}Sheet.qml`), properties)
    }

    // One of Model, GpuCount, GpuType and GpuDescription.
    function choose(name: string) {
        const extras = { Model: { filePicker: filePicker }, GpuType: { sheets: sheets } }
        showFile(name, Object.assign({ scenario: scenario }, extras[name]))
    }

    onClosed: scenario.dismissProblem()
}
