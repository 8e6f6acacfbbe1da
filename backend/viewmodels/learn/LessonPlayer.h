#pragma once

#include "scenes/learn/LessonFile.h"
#include "viewmodels/learn/Progress.h"
#include "viewmodels/learn/StepSearch.h"
#include "viewmodels/quiz/Asker.h"
#include "viewmodels/screen/Director.h"
#include "viewmodels/workspace/Work.h"

namespace shardwise {

/// Runs one lesson on the live screens, and restores them afterwards.
class LessonPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int stepIndex READ stepIndex NOTIFY changed)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY changed)
    Q_PROPERTY(QString stepTitle READ stepTitle NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString pointedItem READ pointedItem NOTIFY changed)
    Q_PROPERTY(QString pointName READ pointName NOTIFY changed)
    Q_PROPERTY(QString speech READ speech NOTIFY changed)
    Q_PROPERTY(bool asks READ asks NOTIFY changed)
    Q_PROPERTY(bool closeUp READ closeUp WRITE setCloseUp NOTIFY closeUpChanged)
    Q_PROPERTY(bool offersCloseUp READ offersCloseUp NOTIFY changed)
    Q_PROPERTY(QUrl closeUpSource READ closeUpSource NOTIFY closeUpChanged)
    Q_PROPERTY(shardwise::Asker* asker READ asker CONSTANT)

public:
    LessonPlayer(Director& director, Work& work, Announcer& announcer, Progress& progress, QObject* parent);

    /// Resumes the lesson at the step where the student left it.
    void start(const Lesson& lesson);
    /// Replaces the running lesson with its translation.
    void reword(const Lesson& lesson);

    [[nodiscard]] bool active() const { return m_active; }

    [[nodiscard]] QString key() const { return m_lesson.key; }
    [[nodiscard]] QString title() const { return m_lesson.title; }
    [[nodiscard]] int stepIndex() const { return m_index; }
    [[nodiscard]] int stepCount() const { return static_cast<int>(m_lesson.steps.size()); }
    [[nodiscard]] QString stepTitle() const { return step().title; }
    [[nodiscard]] QString text() const { return step().text; }
    [[nodiscard]] QString point() const { return step().point; }
    [[nodiscard]] QString pointName() const { return pointed().name; }
    [[nodiscard]] QString pointedItem() const { return pointed().item; }
    [[nodiscard]] QString speech() const;
    [[nodiscard]] bool asks() const { return step().question.has_value(); }

    /// Whether the screen is replaced by a slide of just the part that the step points at.
    [[nodiscard]] bool closeUp() const { return m_closeUp; }
    void setCloseUp(bool closeUp);
    [[nodiscard]] bool offersCloseUp() const { return step().closeUp; }
    /// Empty unless a close-up is shown.
    [[nodiscard]] QUrl closeUpSource() const;
    [[nodiscard]] Asker* asker() { return &m_asker; }

    /// The running lesson as slides.
    [[nodiscard]] Deck deck() const;
    /// Puts the scene of one of those slides on the screens.
    void showOnSlide(const Slide& slide);

    /// An index past the last step finishes the lesson.
    Q_INVOKABLE void goTo(int index);
    Q_INVOKABLE void leave();
    /// Says the step and its question again.
    Q_INVOKABLE void repeat();
    /// Ends the lesson without restoring the screens.
    void close();

signals:
    void activeChanged();
    void changed();
    /// The lesson has moved to a step.
    void moved();
    void closeUpChanged();
    /// The student has completed the lesson.
    void finished(const shardwise::text::Result& result);

private:
    [[nodiscard]] const LessonStep& step() const;
    [[nodiscard]] ScreenPart pointed() const;
    void show(const Scene& scene);
    void present();
    void veil() { m_director.setVeiled(asks() && !m_asker.isSettled()); }
    void takeSearched(int index, const Read<LessonStep>& step);
    void finish();
    void giveScreensBack();

    Director& m_director;
    Work& m_work;
    Announcer& m_announcer;
    Progress& m_progress;
    Asker m_asker{this, Asker::WrongAnswer::MayTryAgain};
    Lesson m_lesson;
    int m_index = 0;
    bool m_closeUp = false;
    bool m_active = false;
    bool m_finishing = false;          ///< The result is waiting for a search to end.
    std::optional<Scene> m_slideScene; ///< The slide's scene, if one was shown before the lesson.
    StepSearch m_search{std::bind_front(&LessonPlayer::takeSearched, this)};
};

} // namespace shardwise
