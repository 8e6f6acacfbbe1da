import Shardwise.ViewModels

// Decide for other applications, with its own view model. Its public API is stable: see docs/components.md.
DecidePage {
    property alias model: decide.model
    property alias gpuCount: decide.gpuCount
    property alias gpuType: decide.gpuType
    property alias modelOptions: decide.modelOptions
    property alias gpuCountOptions: decide.gpuCountOptions
    property alias gpuTypeOptions: decide.gpuTypeOptions
    property alias scenario: decide.scenario
    property alias announcer: decide.announcer
    property alias filePicker: decide.filePicker

    viewModel: DecideViewModel {
        id: decide
    }
}
