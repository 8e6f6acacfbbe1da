#pragma once

#include "viewmodels/common/Listing.h"
#include "viewmodels/homework/Homework.h"
#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/learn/LessonShelf.h"
#include "viewmodels/learn/RecordList.h"
#include "viewmodels/learn/ResultsPage.h"
#include "viewmodels/learn/SelfCheck.h"
#include "viewmodels/screen/Screen.h"
#include "viewmodels/screen/ScreenEntry.h"

namespace shardwise {

/// A lesson as the Learn screen lists it.
struct LessonEntry {
    Q_GADGET
    QML_VALUE_TYPE(lessonEntry)
    Q_PROPERTY(QString chapter MEMBER chapter CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(QString status MEMBER status CONSTANT)
    Q_PROPERTY(bool begun MEMBER begun CONSTANT)
    Q_PROPERTY(bool finished MEMBER finished CONSTANT)
    Q_PROPERTY(bool removable MEMBER removable CONSTANT)

public:
    QString chapter;
    QString title;
    QString summary;
    QString status;
    bool begun = false;
    bool finished = false;
    bool removable = false; ///< True for a lesson that was opened from a file.
};

/// The Learn screen: the lessons, the self-check, homework, the glossary and the student's progress.
class LearnViewModel : public shardwise::Screen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(QList<shardwise::LessonEntry> lessons READ lessons NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> skills READ skills NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> glossary READ glossary NOTIFY retranslated)
    Q_PROPERTY(shardwise::SelfCheck* selfCheck READ selfCheck CONSTANT)
    Q_PROPERTY(shardwise::Homework* homework READ homework CONSTANT)
    Q_PROPERTY(shardwise::RecordList* records READ records CONSTANT)
    Q_PROPERTY(shardwise::ResultsPage* results READ results CONSTANT)

public:
    explicit LearnViewModel(const ScreenContext& context);

    [[nodiscard]] QString name() const override { return tr("Learn"); }
    [[nodiscard]] QUrl source() const override { return QUrl(QStringLiteral("LearnScreen.qml")); }
    [[nodiscard]] QString titleOf(const Scene& /*scene*/) const override { return {}; }
    [[nodiscard]] QString summary() const override;
    [[nodiscard]] QString brief() const override;
    void capture(Scene& scene) const override { scene.states.set(m_selfCheck.state()); }
    void restore(const Scene& scene) override { m_selfCheck.restore(scene.states.of<LearnState>()); }
    [[nodiscard]] Round* round() override { return m_selfCheck.active() ? m_selfCheck.round() : nullptr; }
    [[nodiscard]] Undoable* undoable() override
    {
        return m_homework.page() == Homework::Setting ? m_homework.editor() : nullptr;
    }
    [[nodiscard]] bool isBusy() const override { return m_homework.isBusy(); }
    [[nodiscard]] QString nameOf(const KeptRound& round) const override;
    void goOn(const KeptRound& round) override;
    [[nodiscard]] QList<Frame> frames() const override;
    void setShown(bool shown) override;
    void retranslate() override;

    [[nodiscard]] QList<LessonEntry> lessons() const;
    /// Each skill, with the student's score in it.
    [[nodiscard]] QList<Listing> skills() const;
    [[nodiscard]] static QList<Listing> glossary();
    [[nodiscard]] SelfCheck* selfCheck() { return &m_selfCheck; }
    [[nodiscard]] Homework* homework() { return &m_homework; }
    [[nodiscard]] RecordList* records() { return &m_records; }
    [[nodiscard]] ResultsPage* results() { return &m_results; }

    [[nodiscard]] Lesson lessonAt(int index) const { return m_shelf->all().value(index); }
    Q_INVOKABLE void startLesson(int index);
    /// Starts the first unfinished lesson.
    Q_INVOKABLE void startNextLesson();
    /// Reads a lesson file off the GUI thread, then adds the lesson to the list and starts it.
    Q_INVOKABLE void openLesson(const QString& path);
    [[nodiscard]] bool isReading() const { return m_shelf->isReading(); }
    /// Takes a lesson, an assignment, or hand-ins and their folders.
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void pickLesson();
    Q_INVOKABLE void removeLesson(int index);
    Q_INVOKABLE void clearProgress();
    void showResult(const text::Result& result);

signals:
    void changed();

private:
    Director& m_director;
    LessonPlayer& m_player;
    Progress& m_progress;
    Announcer& m_announcer;
    FilePicker* m_picker;
    LessonShelf* m_shelf;
    SelfCheck m_selfCheck{m_progress, m_announcer, m_picker, this};
    ResultsPage m_results{m_announcer, m_picker, this};
    RecordList m_records{m_progress, m_director, m_announcer, this};
    Homework m_homework;
    bool m_shown = false;
};

} // namespace shardwise
