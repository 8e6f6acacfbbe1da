#pragma once

#include "scenes/RoundState.h"
#include "text/learn/ResultText.h"
#include "viewmodels/quiz/Asker.h"

#include <functional>

namespace shardwise {

class Records;

/// A series of questions, either scored and of fixed length, or endless.
class Round : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model provides it.")
    Q_PROPERTY(shardwise::Asker* asker READ asker CONSTANT)
    Q_PROPERTY(QList<int> outcomes READ outcomes NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)

public:
    struct Wording {
        std::function<text::Question(int turn)> question;
        std::function<QString(const KeptRound&)> title;
    };

    /// What its owner does after the last question.
    enum class Ending { NextRound, Results };

    Round(Wording wording, Records& records, QObject* parent, Ending ending = Ending::NextRound);

    void startEndless(const RoundState& from = {});
    /// Starts a scored round, which is stored in the student's records from its first answer until it ends.
    /// It resumes from the stored position unless `from` gives another.
    void start(int length, KeptRound round, const std::optional<RoundState>& from);
    void stop();
    [[nodiscard]] RoundState state() const;
    void retranslate();

    [[nodiscard]] bool active() const { return m_length.has_value(); }
    [[nodiscard]] int turn() const { return m_turn; }
    /// Whether the round is scored and has another question.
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
    /// The result has already been stored when this is emitted.
    void finished(const shardwise::text::Result& result);
    void changed();
    void said(const QString& sentence);

private:
    static constexpr int endless = 0;

    void ask(int length, const RoundState& from);
    void keep();
    void finish();

    Wording m_wording;
    Records& m_records;
    KeptRound m_kept;
    Ending m_ending;
    Asker m_asker{this};
    std::optional<int> m_length;
    int m_turn = 0;
    std::vector<Mark> m_earlier;
    QStringList m_answers;
};

} // namespace shardwise
