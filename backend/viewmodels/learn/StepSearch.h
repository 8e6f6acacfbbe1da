#pragma once

#include "scenes/learn/LessonFile.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace shardwise {

/// Runs the searches that a lesson's steps quote, one after another and off the GUI thread.
class StepSearch {

public:
    using Found = std::function<void(int index, const Read<LessonStep>& step)>;

    explicit StepSearch(Found found);
    ~StepSearch() { stop(); }
    Q_DISABLE_COPY_MOVE(StepSearch)

    /// Searches from step `index` on, then wraps around. A search already running for that step continues.
    void startAt(int index, const Lesson& lesson, const ScreenFormats& screens);
    void stop();

private:
    QList<int> m_toCome;
    QThreadPool m_thread; ///< A separate pool, so that Plan's search never waits behind these.
    QFutureWatcher<Read<LessonStep>> m_search;
};

} // namespace shardwise
