import Shardwise.ViewModels

DecidePage {
    required property Session session

    greeting: hint
    objectName: "decide"
    planOffered: true
    simulationOffered: true
    singleKeys: session.preferences.singleKeys
}
