#pragma once

#include "viewmodels/cluster/NodeMap.h"
#include "viewmodels/learn/Progress.h"
#include "viewmodels/quiz/Asker.h"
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
    Q_PROPERTY(QList<int> outcomes READ outcomes NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(shardwise::Asker* asker READ asker CONSTANT)
    Q_PROPERTY(shardwise::NodeMap* node READ node CONSTANT)

public:
    SelfCheck(Progress& progress, Announcer& announcer, FilePicker* picker, QObject* parent);

    [[nodiscard]] int seed() const { return m_seed; }
    [[nodiscard]] bool active() const { return !m_exercises.empty(); }
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QList<int> outcomes() const { return m_outcomes; }
    /// Empty until every exercise has been answered.
    [[nodiscard]] QString score() const { return Asker::scoreOf(m_outcomes); }
    [[nodiscard]] Asker* asker() { return &m_asker; }
    /// Empty for an exercise without a matrix.
    [[nodiscard]] NodeMap* node() { return &m_node; }

    Q_INVOKABLE void chooseSeed(const QString& typed);
    Q_INVOKABLE void start();
    /// After the last exercise it stops, with a fresh seed for the next time.
    Q_INVOKABLE void next();
    Q_INVOKABLE void stop();
    Q_INVOKABLE void saveSheet(bool answers);

signals:
    void changed();

private:
    void ask();

    Announcer& m_announcer;
    FilePicker* m_picker;
    Asker m_asker{this};
    NodeMap m_node{this};
    int m_seed;
    int m_index = 0;
    std::vector<Exercise> m_exercises;
    QList<int> m_outcomes;
};

} // namespace shardwise
