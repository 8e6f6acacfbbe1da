import Shardwise.Theme
import Shardwise.ViewModels

// A pass for other applications, with its own data. Its public API is stable: see docs/components.md.
PassPage {
    property alias gpus: own.gpus
    property alias rows: own.rows
    property alias columns: own.columns
    property alias split: own.split
    property alias seed: own.seed
    property alias labels: own.labels
    property alias phase: own.phase
    property alias activeGpu: own.activeGpu
    property alias playing: own.playing
    property alias oneAtATime: own.oneAtATime
    property alias stepDuration: own.stepDuration
    property alias announcer: own.announcer

    pass: TensorPass {
        id: own

        player.reducedMotion: Motion.reduced
    }
}
