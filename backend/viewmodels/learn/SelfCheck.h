#pragma once

#include "scenes/learn/LearnState.h"
#include "viewmodels/cluster/NodeMap.h"
#include "viewmodels/learn/Progress.h"
#include "viewmodels/quiz/Round.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"

namespace shardwise {

/// A seed's exercises, asked one by one or saved as a sheet.
class SelfCheck : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A LearnViewModel provides it.")
    Q_PROPERTY(int seed READ seed NOTIFY changed)
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(shardwise::Round* round READ round CONSTANT)
    Q_PROPERTY(shardwise::NodeMap* node READ node CONSTANT)

public:
    SelfCheck(Progress& progress, Announcer& announcer, FilePicker* picker, QObject* parent);

    [[nodiscard]] int seed() const { return m_seed; }
    [[nodiscard]] bool active() const { return m_round.active(); }
    [[nodiscard]] QString heading() const;
    /// The exercise that is being asked.
    [[nodiscard]] QString summary() const;
    /// After its last exercise the self-check stops, with a fresh seed for the next time.
    [[nodiscard]] Round* round() { return &m_round; }
    /// Empty for an exercise without a matrix.
    [[nodiscard]] NodeMap* node() { return &m_node; }

    Q_INVOKABLE void chooseSeed(const QString& typed);
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();
    Q_INVOKABLE void saveSheet(bool answers);

    [[nodiscard]] LearnState state() const;
    void restore(const LearnState& state);
    void retranslate();

signals:
    void changed();
    void asked();

private:
    [[nodiscard]] const Exercise& exercise() const { return m_exercises[m_round.turn()]; }
    void begin(const RoundState& from);
    void showNode();

    Announcer& m_announcer;
    FilePicker* m_picker;
    Round m_round;
    NodeMap m_node{this};
    int m_seed;
    std::vector<Exercise> m_exercises;
};

} // namespace shardwise
