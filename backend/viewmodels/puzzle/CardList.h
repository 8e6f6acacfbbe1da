#pragma once

#include "core/puzzle/Attempt.h"
#include "io/puzzle/ProgramText.h"
#include "viewmodels/common/GrowingList.h"
#include "viewmodels/common/Listing.h"

namespace shardwise {

struct CardRow {
    Q_GADGET
    QML_VALUE_TYPE(cardRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString speech MEMBER speech CONSTANT)
    Q_PROPERTY(int hue MEMBER hue CONSTANT)
    Q_PROPERTY(bool travels MEMBER travels CONSTANT)
    Q_PROPERTY(bool varies MEMBER varies CONSTANT)
    Q_PROPERTY(bool blamed MEMBER blamed CONSTANT)
    Q_PROPERTY(bool skipped MEMBER skipped CONSTANT)

public:
    QString title;
    QString speech;
    int hue = 0;
    bool travels = false;
    bool varies = false;  ///< Whether it could have another layer, micro-batch or chunk.
    bool blamed = false;  ///< The verdict names it.
    bool skipped = false; ///< The run stopped before it.
};

/// The cards of one stage. An edit changes only the lines of the text that it has to, so comments stay.
class CardList : public shardwise::GrowingList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Builder provides it.")
    Q_PROPERTY(QStringList stages READ stages NOTIFY changed)
    Q_PROPERTY(int stage READ stage WRITE setStage NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(QList<shardwise::Listing> kinds READ kinds NOTIFY changed)

    Q_PROPERTY(QList<int> special READ special NOTIFY changed)

public:
    using GrowingList::GrowingList;

    void show(const QString& text, const io::PuzzleRules& rules, const io::ParsedProgram& parsed,
              const sim::Attempt& attempt);
    void forgetChoice() { m_stage = m_current = 0; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "card"}}; }

    [[nodiscard]] QStringList stages() const;
    [[nodiscard]] int stage() const { return m_stage; }
    void setStage(int stage);
    /// The chosen card, after which a new one goes. It is -1 if there are no cards.
    [[nodiscard]] int current() const { return std::min(m_current, rowCount() - 1); }
    void setCurrent(int current);
    /// The kinds of card that the stage can take, each with what it does.
    [[nodiscard]] QList<Listing> kinds() const;
    /// Indices of the `kinds` that a plain step on one GPU does not need. Empty if too many for buttons.
    [[nodiscard]] QList<int> special() const;
    [[nodiscard]] Q_INVOKABLE QString speechOf(int card) const
    {
        return data(index(card), Qt::UserRole).value<CardRow>().speech;
    }

    Q_INVOKABLE void add(int kind);
    Q_INVOKABLE void move(int from, int to);
    Q_INVOKABLE void remove(int index);
    /// Gives the card the next layer, micro-batch or chunk, or with -1 the one before.
    Q_INVOKABLE void vary(int index, int direction);

signals:
    void changed();
    void edited(const QString& text, const QString& news);
    void said(const QString& sentence);

private:
    [[nodiscard]] const sim::Cards& cards() const { return m_parsed.program.stages[m_stage]; }
    [[nodiscard]] int lineAt(int index) const { return m_parsed.lines[m_stage][index]; }
    [[nodiscard]] bool has(int index) const { return index >= 0 && index < rowCount(); }
    [[nodiscard]] QString titleOf(const sim::Card& card) const;
    [[nodiscard]] std::vector<sim::Card::Kind> usableKinds() const;
    [[nodiscard]] sim::Card likeliest(sim::Card::Kind kind) const;
    void refresh();

    QStringList m_lines;
    io::PuzzleRules m_rules;
    io::ParsedProgram m_parsed{.program = {.stages = {{}}}};
    std::vector<sim::CardPlace> m_blamed;
    Numbers m_reached; ///< For each stage, how many of its cards ran.
    int m_stage = 0;
    int m_current = 0;
};

} // namespace shardwise
