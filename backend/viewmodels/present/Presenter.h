#pragma once

#include "viewmodels/screen/Screen.h"

namespace shardwise {

class Announcer;
class Asker;
class Director;
class LessonPlayer;
class Workspace;

/// Presenter mode. It steps through the slides of a screen or of a lesson's step, and past either end moves
/// to the neighbouring bookmark or step.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QUrl source READ source NOTIFY changed)
    Q_PROPERTY(QObject* viewModel READ viewModel NOTIFY changed)
    Q_PROPERTY(bool showsWords READ showsWords NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QString speech READ speech NOTIFY changed)
    Q_PROPERTY(bool blank READ blank WRITE setBlank NOTIFY changed)
    Q_PROPERTY(bool inputsShown READ inputsShown WRITE setInputsShown NOTIFY changed)

public:
    Presenter(Director& director, LessonPlayer& lesson, Workspace& workspace, Announcer& announcer,
              QObject* parent);

    [[nodiscard]] bool active() const { return m_active; }
    [[nodiscard]] QString slideName() const { return m_slideName; }
    /// The slide's QML file, and the view model that it displays.
    [[nodiscard]] QUrl source() const;
    [[nodiscard]] QObject* viewModel() const;
    [[nodiscard]] bool showsWords() const { return m_cue == Cue::Words; }
    /// The question, the lesson step's title or the bookmark's name, which goes once its scene is changed.
    [[nodiscard]] QString heading() const;
    /// What the slide shows, without giving an answer away.
    [[nodiscard]] QString speech() const;
    [[nodiscard]] bool blank() const { return m_blank; }
    /// Whether the ordinary screen is shown in place of the slide.
    [[nodiscard]] bool inputsShown() const { return m_inputsShown; }
    void setBlank(bool blank);
    void setInputsShown(bool shown);

    /// Starts presenting from the current screen, or from the first bookmark.
    Q_INVOKABLE void start(bool fromFirstBookmark);
    /// Announces what the slide shows, and the keys that work here.
    Q_INVOKABLE void describe();
    Q_INVOKABLE void stop();
    Q_INVOKABLE void next();
    Q_INVOKABLE void back();
    /// Goes to the next bookmark or lesson step, or with -1 the previous one. False if there is none.
    Q_INVOKABLE bool skip(int offset);

signals:
    void activeChanged();
    void changed();

private:
    /// The kinds of slide in a lesson's step. A screen's own slides are all figures.
    enum class Cue { Words, Figure, Question, Answer };

    [[nodiscard]] QList<Cue> cues() const;
    [[nodiscard]] QList<Slide> slides() const;
    [[nodiscard]] qsizetype count() const;
    [[nodiscard]] qsizetype firstSlideOfBookmark() const;
    [[nodiscard]] Round* quiz() const;
    [[nodiscard]] const Asker* asker() const;

    [[nodiscard]] static QString keys();

    void goTo(qsizetype index);
    /// Shows the slide that matches the screen's current state.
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
    qsizetype m_first = 0; ///< The index of the current bookmark's first slide.
    Cue m_cue = Cue::Figure;
    Screen* m_screen = nullptr;
    QString m_slideName;
    QString m_bookmarkName;
    Scene m_sceneOfSlide; ///< Captured when the inputs are shown, to detect edits.
};

} // namespace shardwise
