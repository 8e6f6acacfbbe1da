#include "viewmodels/shell/Session.h"

namespace shardwise {

Session::Session(Preferences* preferences, FilePicker* filePicker)
    : m_preferences(preferences), m_filePicker(filePicker)
{
    // A lesson's scenes are not the user's changes.
    connect(&m_lesson, &LessonPlayer::activeChanged, this, [this] {
        m_history.setOnHold(m_lesson.active());
        tensor()->setHistoryOnHold(m_lesson.active());
        m_plan.setQuiet(m_lesson.active());
    });
    connect(&m_director, &Director::screenChanged, this,
            [this] { m_plan.setShown(m_director.screen() == ScreenId::Plan); });
}

void Session::takeOver(Session& before)
{
    m_director.show(before.ownScene());
    m_workspace.takeOver(before.m_workspace);
    // Text that was refused is not in the scene.
    cluster()->input()->setText(before.cluster()->input()->text());
    if (before.m_learn)
        learn()->takeOver(*before.m_learn);
}

ClusterViewModel* Session::cluster()
{
    return m_cluster ? &*m_cluster : &m_cluster.emplace(m_scenario, m_announcer, this);
}

TensorViewModel* Session::tensor()
{
    return m_tensor ? &*m_tensor : &m_tensor.emplace(m_scenario, this);
}

LearnViewModel* Session::learn()
{
    return m_learn ? &*m_learn : &m_learn.emplace(m_lesson, m_progress, m_announcer, m_filePicker, this);
}

} // namespace shardwise
