#pragma once

#include "scenes/learn/LearnState.h"
#include "viewmodels/cluster/NodeMap.h"
#include "viewmodels/learn/Progress.h"
#include "viewmodels/quiz/Round.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"

namespace shardwise {

/// The exercises generated from a seed, asked one by one or saved as a worksheet.
class SelfCheck : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A LearnViewModel provides it.")
    Q_PROPERTY(int seed READ seed NOTIFY changed)
    Q_PROPERTY(QStringList subjects READ subjects NOTIFY changed)
    Q_PROPERTY(int subject READ subject WRITE setSubject NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(bool begun READ begun NOTIFY begunChanged)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(shardwise::Round* round READ round CONSTANT)
    Q_PROPERTY(shardwise::NodeMap* node READ node CONSTANT)

public:
    SelfCheck(Progress& progress, Announcer& announcer, FilePicker* picker, QObject* parent);

    [[nodiscard]] int seed() const { return m_seed; }
    [[nodiscard]] static QStringList subjects();
    [[nodiscard]] int subject() const { return static_cast<int>(m_subject); }
    void setSubject(int subject);
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool active() const { return m_round.active(); }
    /// Whether `start` would resume an unfinished round.
    [[nodiscard]] bool begun() const;
    [[nodiscard]] QString heading() const;
    /// Describes the current exercise.
    [[nodiscard]] QString summary() const;
    /// After its last exercise the self-check stops. The seed stays, so that its answer key still matches.
    [[nodiscard]] Round* round() { return &m_round; }
    /// Empty for an exercise without a matrix.
    [[nodiscard]] NodeMap* node() { return &m_node; }

    Q_INVOKABLE void chooseSeed(const QString& typed);
    Q_INVOKABLE void drawSeed();
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();
    Q_INVOKABLE void saveSheet(bool answers);

    /// Stores the seed and the topic for the next launch.
    void rememberChoice();
    [[nodiscard]] static QString nameOf(const KeptRound& round);
    void goOn(const KeptRound& round);

    [[nodiscard]] LearnState state() const;
    void restore(const LearnState& state);
    void retranslate();

signals:
    void changed();
    void begunChanged();
    void asked();
    void finished(const shardwise::text::Result& result);

private:
    [[nodiscard]] const Exercise& exercise() const { return m_exercises[m_round.turn()]; }
    [[nodiscard]] KeptRound chosen() const;
    void begin(const std::optional<RoundState>& from);
    void showNode();

    Progress& m_progress;
    Announcer& m_announcer;
    FilePicker* m_picker;
    Round m_round;
    NodeMap m_node{this};
    int m_seed;
    Subject m_subject;
    std::vector<Exercise> m_exercises;
};

} // namespace shardwise
