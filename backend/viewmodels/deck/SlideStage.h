#pragma once

#include "scenes/deck/Deck.h"
#include "viewmodels/screen/Screen.h"

#include <QVariant>

namespace shardwise {

class Director;

/// One slide at one of its frames. A figure's frames are those of its screen, a question has a second one for
/// its answer, and so has each question of a screen's quiz.
class SlideStage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Presenter provides it.")
    Q_PROPERTY(QUrl source READ source NOTIFY changed)
    Q_PROPERTY(QObject* viewModel READ viewModel NOTIFY changed)
    Q_PROPERTY(QString frameName READ frameName NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QString point READ point NOTIFY changed)
    Q_PROPERTY(QString number MEMBER m_number NOTIFY changed)
    Q_PROPERTY(QString section MEMBER m_section NOTIFY changed)
    Q_PROPERTY(QString speech READ speech NOTIFY changed)
    Q_PROPERTY(QString notes READ notes NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString beside READ beside NOTIFY changed)
    Q_PROPERTY(QVariant picture MEMBER m_picture NOTIFY changed)
    Q_PROPERTY(QString pictureDescription READ pictureDescription NOTIFY changed)
    Q_PROPERTY(QStringList options READ options NOTIFY changed)
    Q_PROPERTY(int rightOption READ rightOption NOTIFY changed)
    Q_PROPERTY(QString answer READ answer NOTIFY changed)
    Q_PROPERTY(bool isQuestion READ isQuestion NOTIFY changed)
    Q_PROPERTY(bool revealed READ revealed NOTIFY changed)

public:
    /// What lies around a slide, and so how far its frames reach.
    struct Surroundings {
        bool reachesBack = false; ///< The screen's frames before the scene's own can be reached.
        bool isLast = false;      ///< Predict goes on asking.
        bool isAlone = false;     ///< The frames that would repeat on every slide of a screen are shown too.
    };

    SlideStage(Director& director, QObject* parent) : QObject(parent), m_director(director) {}

    /// Shows the slide at its first frame. A figure's scene has to be on the screens already.
    void enter(const Deck& deck, int index, Surroundings surroundings);
    /// The same for what is on the screens, which is in no deck.
    void enterScreen(Surroundings surroundings);
    /// Follows a change to the figure's inputs. The slide's words no longer hold, so they go.
    void followEdit();
    void leave();

    /// These return false at either end of the slide.
    bool advance();
    bool retreat();
    void goToLast();
    [[nodiscard]] bool hasMore() const;
    /// How many times it has advanced since its first frame.
    [[nodiscard]] int frame() const { return m_advanced; }

    [[nodiscard]] const Slide& slide() const { return m_slide; }
    /// All frames of the figure's screen, and the index among them of the one that is shown.
    [[nodiscard]] const QList<Frame>& frames() const { return m_frames; }
    [[nodiscard]] int frameIndex() const { return m_at; }
    [[nodiscard]] QString frameName() const { return m_frames.value(m_at).name; }
    /// Whether it shows an answer in Predict mode. Only entering the slide again hides that answer.
    [[nodiscard]] bool showsPrediction() const;

    /// The slide's QML file, and the view model that it displays.
    [[nodiscard]] QUrl source() const;
    [[nodiscard]] QObject* viewModel();
    /// The title, or the question of a screen's quiz.
    [[nodiscard]] QString heading() const;
    /// A question's point would give its answer away, so it comes with that.
    [[nodiscard]] QString point() const { return isQuestion() && !revealed() ? QString() : m_slide.point; }
    /// The text that stands beside a figure.
    [[nodiscard]] QString beside() const { return isFigure() ? m_slide.text : QString(); }
    /// What the frame shows under its heading, without giving an answer away.
    [[nodiscard]] QString speech() const;
    [[nodiscard]] QString notes() const { return m_slide.notes; }
    [[nodiscard]] QString text() const { return m_slide.text; }
    [[nodiscard]] QString pictureDescription() const { return m_slide.picture.description; }
    [[nodiscard]] QStringList options() const { return m_slide.options; }
    [[nodiscard]] int rightOption() const { return m_slide.rightOption; }
    [[nodiscard]] QString answer() const { return m_slide.answer; }
    [[nodiscard]] bool isQuestion() const { return m_slide.kind == Slide::Kind::Question; }
    [[nodiscard]] bool revealed() const { return isQuestion() && m_advanced > 0; }

signals:
    void changed();
    /// What a new frame has to say, if its screen has not narrated the step itself.
    void said(const QString& sentence);

private:
    [[nodiscard]] bool isFigure() const { return m_slide.kind == Slide::Kind::Figure; }
    [[nodiscard]] Round* quiz() const;
    /// The index in `frames` at which the figure's slide ends.
    [[nodiscard]] int lastFrame() const;
    void begin();
    /// Finds the frame that the screen's state stands for.
    void findFrame(const QString& name);
    void showFrame(int index);

    Director& m_director;
    Slide m_slide;
    Surroundings m_surroundings;
    Screen* m_screen = nullptr;
    QString m_number;
    QString m_section;
    QVariant m_picture; ///< A QImage.
    QList<Frame> m_frames;
    int m_first = 0;
    int m_at = 0;
    int m_advanced = 0;
};

} // namespace shardwise
