#pragma once

#include "viewmodels/tensor/CellTable.h"
#include "viewmodels/tensor/PassPlayer.h"

namespace shardwise {

/// The seven grids of a pass, as far as it has been played, and the cell that is being explained.
class PassTables : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A TensorPass provides it.")
    Q_PROPERTY(shardwise::CellTable* x READ x CONSTANT)
    Q_PROPERTY(shardwise::CellTable* w READ w CONSTANT)
    Q_PROPERTY(shardwise::CellTable* hidden READ hidden CONSTANT)
    Q_PROPERTY(shardwise::CellTable* activated READ activated CONSTANT)
    Q_PROPERTY(shardwise::CellTable* w2 READ w2 CONSTANT)
    Q_PROPERTY(shardwise::CellTable* partials READ partials CONSTANT)
    Q_PROPERTY(shardwise::CellTable* y READ y CONSTANT)
    Q_PROPERTY(QString equation READ equation NOTIFY changed)
    Q_PROPERTY(bool editing READ editing NOTIFY changed)

public:
    PassTables(const ShardedPass& pass, const PassPlayer& player, QObject* parent);

    [[nodiscard]] CellTable* x() const { return table(Operand::X); }
    [[nodiscard]] CellTable* w() const { return table(Operand::W); }
    [[nodiscard]] CellTable* hidden() const { return table(Operand::Hidden); }
    [[nodiscard]] CellTable* activated() const { return table(Operand::Activated); }
    [[nodiscard]] CellTable* w2() const { return table(Operand::W2); }
    [[nodiscard]] CellTable* partials() const { return table(Operand::Partials); }
    [[nodiscard]] CellTable* y() const { return table(Operand::Y); }

    /// The cell that has the focus, else the one that a question points at.
    [[nodiscard]] std::optional<Cell> picked() const;
    /// The arithmetic behind the picked cell. Empty if no cell is picked.
    [[nodiscard]] QString equation() const;
    [[nodiscard]] bool editing() const { return m_editable && m_focused && isInput(m_focused->operand); }

    /// All grids as text: each under its name, a row to a line, with tabs between the known numbers.
    [[nodiscard]] QString listing() const;

    /// An index of -1 says that the focus has left that table.
    Q_INVOKABLE void focus(shardwise::CellTable* table, int index);
    void pointAt(std::optional<Cell> cell);
    void setEditable(bool editable) { m_editable = editable; }
    void refresh();

signals:
    void changed();

private:
    [[nodiscard]] CellTable* table(Operand operand) const { return m_tables.at(static_cast<int>(operand)); }
    [[nodiscard]] int knownShards(Operand operand) const;
    [[nodiscard]] bool isKnown(Cell cell) const;
    [[nodiscard]] QString describe(Operand operand) const;
    [[nodiscard]] QString speechOf(Cell cell) const;
    [[nodiscard]] CellTable::Content contentOf(Operand operand, const std::vector<Cell>& lit) const;

    const ShardedPass& m_pass;
    const PassPlayer& m_player;
    std::array<CellTable*, operandCount> m_tables{};
    std::optional<Cell> m_focused;
    std::optional<Cell> m_pointedAt;
    bool m_editable = true;
    int m_refreshesDue = 0;
};

} // namespace shardwise
