#pragma once

#include "scenes/RoundState.h"
#include "viewmodels/quiz/Asker.h"

#include <functional>

namespace shardwise {

/// Questions asked one after another: a set of them with a score, or without end.
class Round : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(shardwise::Asker* asker READ asker CONSTANT)
    Q_PROPERTY(QList<int> outcomes READ outcomes NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)

public:
    using Wording = std::function<text::Question(int turn)>;
    static constexpr int endless = 0;

    /// What its owner does after the last question.
    enum class Ending { NextRound, Results };

    Round(Wording wording, QObject* parent, Ending ending = Ending::NextRound);

    /// From the first question, or from where an earlier round stood.
    void start(int length, const RoundState& from = {});
    void stop();
    [[nodiscard]] RoundState state() const;
    void retranslate();

    [[nodiscard]] bool active() const { return m_length.has_value(); }
    [[nodiscard]] int turn() const { return m_turn; }
    /// Whether it keeps score and has another question.
    [[nodiscard]] bool hasMore() const { return m_turn + 1 < m_length; }
    [[nodiscard]] bool endsHere() const { return m_ending == Ending::Results && !hasMore(); }
    [[nodiscard]] Asker* asker() { return &m_asker; }
    [[nodiscard]] const Asker* asker() const { return &m_asker; }
    /// An Asker::Outcome for each question of a round that keeps score.
    [[nodiscard]] QList<int> outcomes() const;
    /// Empty until its last question is settled.
    [[nodiscard]] QString score() const;

    /// Once the question is settled: asks the next, or after the last signals `finished`.
    Q_INVOKABLE void next();

signals:
    void asked();
    void settled();
    void finished();
    void changed();
    void said(const QString& sentence);

private:
    Wording m_wording;
    Ending m_ending;
    Asker m_asker{this};
    std::optional<int> m_length;
    int m_turn = 0;
    std::vector<Mark> m_earlier;
    QStringList m_answers;
};

} // namespace shardwise
