#pragma once

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace shardwise {

class Asker;
class Session;

/// Presenter mode. Next and back move through a screen's slides, then on to the next bookmark or step of a
/// lesson.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session provides it.")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(Slide slide READ slide NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(bool blank READ blank WRITE setBlank NOTIFY changed)
    Q_PROPERTY(bool inputsShown READ inputsShown WRITE setInputsShown NOTIFY changed)

public:
    enum Slide {
        Cards,
        Verdict,
        Pass,
        Timing,
        Matrix,
        Graph,
        Network,
        Steps,
        Groups,
        Words,
        Ranking,
        TradeOff,
        Costs,
        Pipeline,
        Ranks,
        Scaling
    };
    Q_ENUM(Slide)

    explicit Presenter(Session& session);

    [[nodiscard]] bool active() const { return m_active; }
    [[nodiscard]] Slide slide() const { return m_slide; }
    /// The bookmark's name, the lesson step's title or the question. Empty once the presenter has strayed.
    [[nodiscard]] QString heading() const { return m_heading; }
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
    /// To the next bookmark or step of a lesson, or with -1 to the one before.
    Q_INVOKABLE void skip(int offset);

signals:
    void activeChanged();
    void changed();

private:
    struct Stop {
        Slide slide = Cards;
        int step = 0;

        bool operator==(const Stop&) const = default;
    };

    [[nodiscard]] QList<Stop> stops() const;
    /// The slide that suits the screen as it stands.
    [[nodiscard]] Stop arrival() const;
    [[nodiscard]] QString sentenceFor(Stop stop) const;
    void moveTo(Stop stop);
    void arrive();
    void show(Slide slide, const QString& sentence = {});
    void pose(const Asker& asker);
    void nextInLesson();
    void backInLesson();
    /// Whether Tensor is up in Predict or Challenge.
    [[nodiscard]] bool isQuizzing() const;

    Session& m_session;
    bool m_active = false;
    bool m_blank = false;
    bool m_inputsShown = false;
    bool m_asking = false; ///< Whether a question stands over the figure.
    Slide m_slide = Cards;
    Stop m_first; ///< Where the bookmark began.
    QString m_heading;
};

} // namespace shardwise
