import QtQuick
import Shardwise.ViewModels

// The screen that the director names. Each but Decide is built when it is first shown, which keeps it out of the start-up time.
Item {
    id: screens

    required property Session session
    readonly property int index: session.director.screen
    readonly property DecideView decide: decideView
    property PlayScreen current: decideView

    component Lazy: Loader {
        property string file

        anchors.fill: parent
    }

    function follow() {
        const loader = [null, tensor, cluster, plan, learn][index]
        if (loader && !loader.item)
            loader.setSource(loader.file, { session: session })
        current.leave()
        current = loader ? loader.item as PlayScreen : decideView
    }

    // For the window to call once it is whole.
    function start() {
        session.director.attach(decideView.viewModel)
        indexChanged.connect(follow)
        follow()
    }

    DecideView {
        id: decideView

        anchors.fill: parent
        announcer: screens.index === Director.DecideScreen ? screens.session.announcer : null
        filePicker: screens.session.filePicker
        objectName: "decide"
        planOffered: true
        scenario: screens.session.scenario
        singleKeys: screens.session.preferences.singleKeys
        visible: screens.index === Director.DecideScreen
    }

    Lazy {
        id: tensor

        file: "TensorScreen.qml"
        visible: screens.index === Director.TensorScreen
    }

    Lazy {
        id: cluster

        file: "ClusterView.qml"
        visible: screens.index === Director.ClusterScreen
    }

    Lazy {
        id: plan

        file: "PlanScreen.qml"
        visible: screens.index === Director.PlanScreen
    }

    Lazy {
        id: learn

        file: "LearnScreen.qml"
        visible: screens.index === Director.LearnScreen
    }
}
