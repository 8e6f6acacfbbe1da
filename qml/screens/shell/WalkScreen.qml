import Shardwise.ViewModels

// A screen that plays a walk.
PlayScreen {
    property WalkStepper stepper

    readonly property int phase: stepper?.phase ?? WalkStepper.Idle
    readonly property int activeQuestion: stepper?.activeQuestion ?? -1
    readonly property bool paused: stepper?.paused ?? false

    running: phase === WalkStepper.Deciding

    onLeave: {
        if (running)
            reset()
    }
    onReset: stepper.reset()
    onStepBack: stepper.stepBack()
    onStepForward: stepper.stepForward()
}
