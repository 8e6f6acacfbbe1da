#pragma once

#include "viewmodels/screen/Screen.h"

namespace shardwise {

class Announcer;
class Asker;
class Director;
class LessonPlayer;
class Workspace;

/// Presenter mode: a place in the slides of a screen or of a lesson's step. Past either end of them lies
/// the next bookmark or step.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QUrl source READ source NOTIFY changed)
    Q_PROPERTY(QObject* viewModel READ viewModel NOTIFY changed)
    Q_PROPERTY(bool showsWords READ showsWords NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(bool blank READ blank WRITE setBlank NOTIFY changed)
    Q_PROPERTY(bool inputsShown READ inputsShown WRITE setInputsShown NOTIFY changed)

public:
    Presenter(Director& director, LessonPlayer& lesson, Workspace& workspace, Announcer& announcer,
              QObject* parent);

    [[nodiscard]] bool active() const { return m_active; }
    [[nodiscard]] QString slideName() const { return m_slideName; }
    /// The slide's QML, and what that shows.
    [[nodiscard]] QUrl source() const;
    [[nodiscard]] QObject* viewModel() const;
    [[nodiscard]] bool showsWords() const { return m_cue == Cue::Words; }
    /// The bookmark's name, the lesson step's title or the question. Empty once the presenter has strayed.
    [[nodiscard]] QString heading() const;
    [[nodiscard]] bool blank() const { return m_blank; }
    /// Whether the ordinary screen stands in for the slide.
    [[nodiscard]] bool inputsShown() const { return m_inputsShown; }
    void setBlank(bool blank);
    void setInputsShown(bool shown);

    /// From what is on the screen, or from the first bookmark.
    Q_INVOKABLE void start(bool fromFirstBookmark);
    Q_INVOKABLE void stop();
    Q_INVOKABLE void next();
    Q_INVOKABLE void back();
    /// To the next bookmark or step of a lesson, or with -1 to the one before. False if there is none.
    Q_INVOKABLE bool skip(int offset);

signals:
    void activeChanged();
    void changed();

private:
    /// The slides of a lesson's step. A screen's own are all figures.
    enum class Cue { Words, Figure, Question, Answer };

    [[nodiscard]] QList<Cue> cues() const;
    [[nodiscard]] QList<Slide> slides() const;
    [[nodiscard]] qsizetype count() const;
    [[nodiscard]] qsizetype firstSlideOfBookmark() const;
    [[nodiscard]] Round* quiz() const;
    [[nodiscard]] const Asker* asker() const;

    void goTo(qsizetype index);
    /// Takes up the screen as it stands.
    void arrive();
    void showScreen(Cue cue);
    void show(Cue cue, const QString& slideName, const QString& sentence = {});
    void nextInQuiz(Round& round);

    Director& m_director;
    LessonPlayer& m_lesson;
    Workspace& m_workspace;
    Announcer& m_announcer;
    bool m_active = false;
    bool m_blank = false;
    bool m_inputsShown = false;
    qsizetype m_index = 0;
    qsizetype m_first = 0; ///< Where the bookmark began.
    Cue m_cue = Cue::Figure;
    Screen* m_screen = nullptr;
    QString m_slideName;
    QString m_bookmarkName;
    Scene m_sceneOfSlide; ///< When the inputs were shown.
};

} // namespace shardwise
