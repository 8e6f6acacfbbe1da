import Shardwise.Theme

Label {
    color: Theme.muted
    size: Theme.noteSize
}
