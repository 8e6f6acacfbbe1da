#include "viewmodels/tensor/PassTables.h"

#include "text/Format.h"
#include "text/tensor/CellText.h"
#include "text/tensor/PassText.h"

#include <algorithm>

namespace shardwise {

PassTables::PassTables(const ShardedPass& pass, const PassPlayer& player, QObject* parent)
    : QObject(parent), m_pass(pass), m_player(player)
{
    for (CellTable*& table : m_tables)
        table = new CellTable(this);
    connect(&player, &PassPlayer::moved, this, &PassTables::refresh);
}

std::optional<Cell> PassTables::picked() const
{
    const std::optional<Cell> cell = m_focused ? m_focused : m_pointedAt;
    return cell && m_pass.has(*cell) ? cell : std::nullopt;
}

QString PassTables::equation() const
{
    const std::optional<Cell> cell = picked();
    if (!cell)
        return {};
    return isKnown(*cell) ? text::cellEquation(m_pass, *cell) : speechOf(*cell);
}

QString PassTables::listing() const
{
    QString lines;
    for (const CellTable* each : m_tables) {
        if (each->cellCount() == 0 || !each->isKnown(0))
            continue;
        lines += u'\n' + each->name();
        for (int index = 0; index < each->cellCount(); ++index)
            lines += (index % each->columns() == 0 ? u'\n' : u'\t') + each->textAt(index);
    }
    return lines;
}

void PassTables::focus(CellTable* table, int index)
{
    const auto operand = static_cast<Operand>(std::ranges::find(m_tables, table) - m_tables.begin());
    if (index >= 0 && index < table->cellCount())
        m_focused =
            Cell{.operand = operand, .row = index / table->columns(), .column = index % table->columns()};
    else if (m_focused && m_focused->operand == operand)
        m_focused.reset();
    else
        return;
    refresh();
}

void PassTables::pointAt(std::optional<Cell> cell)
{
    if (cell && cell->operand == Operand::Partials && m_pass.shape.gpus == 1)
        cell->operand = Operand::Y;
    m_pointedAt = cell;
    refresh();
}

int PassTables::knownShards(Operand operand) const
{
    const PassPlayer::Phase phase = m_player.phase();
    if (isInput(operand) || phase == PassPlayer::Done)
        return mostTensorGpus;
    if (operand == Operand::Y || phase == PassPlayer::Idle)
        return 0;
    const bool all = phase == PassPlayer::AllReduce || m_player.activeGpu() == PassPlayer::allGpus;
    return all ? mostTensorGpus : m_player.activeGpu() + 1;
}

bool PassTables::isKnown(Cell cell) const
{
    return std::max(0, m_pass.gpuOf(cell)) < knownShards(cell.operand);
}

QString PassTables::describe(Operand operand) const
{
    const Grid& grid = m_pass[operand];
    const QString size = grid.columns == 1 ? tr("%Ln number(s).", nullptr, grid.rows)
                                           : tr("%1, %2.").arg(tr("%Ln row(s)", nullptr, grid.rows),
                                                               tr("%Ln column(s)", nullptr, grid.columns));
    const QString cut = m_pass.cutOf(operand) != Cut::None && m_pass.shape.gpus > 1
                            ? tr("Shared out over %1.").arg(text::gpuCount(m_pass.shape.gpus))
                            : QString();
    const QString state = knownShards(operand) == 0        ? tr("Not computed yet.")
                          : operand == Operand::Y          ? text::comparison(m_pass)
                          : isInput(operand) && m_editable ? tr("A digit changes a cell, and minus its sign.")
                                                           : QString();
    return text::paragraph({size, cut, state});
}

QString PassTables::speechOf(Cell cell) const
{
    if (!m_pass.has(cell))
        return {};
    return isKnown(cell) ? text::cellSpeech(m_pass, cell)
                         : tr("%1: not computed yet.").arg(text::cellPlace(m_pass, cell));
}

CellTable::Content PassTables::contentOf(Operand operand, const std::vector<Cell>& lit) const
{
    // With one GPU there are no partials, because its result is Y itself.
    const Grid grid = operand == Operand::Partials && m_pass.shape.gpus == 1 ? Grid() : m_pass[operand];
    const Cut cut = grid.values.empty() ? Cut::None : m_pass.cutOf(operand);
    CellTable::Content content{
        .name = text::operandName(operand, m_pass.shape.split),
        .caption = text::operandCaption(m_pass, operand),
        .description = describe(operand),
        .grid = grid,
        .cut = cut,
        .shardCount = cut == Cut::None ? 1 : m_pass.shape.gpus,
        .knownShards = knownShards(operand),
        .speech = [this, operand](int row, int column) { return speechOf({operand, row, column}); }};
    for (const Cell cell : lit) {
        if (cell.operand == operand && !grid.values.empty())
            content.marks.insert((cell.row * grid.columns) + cell.column, CellTable::Lit);
    }
    return content;
}

void PassTables::refresh()
{
    // Reshaping a table can move the focus, which asks for another refresh in the middle of this one.
    if (++m_refreshesDue > 1)
        return;
    for (; m_refreshesDue > 0; --m_refreshesDue) {
        std::vector<Cell> lit;
        if (const std::optional<Cell> cell = picked()) {
            lit = derivationOf(m_pass, *cell).sources;
            std::erase_if(lit, [this](Cell source) { return !isKnown(source); });
            lit.push_back(*cell);
        }
        for (int index = 0; index < operandCount; ++index)
            m_tables.at(index)->show(contentOf(static_cast<Operand>(index), lit));
    }
    emit changed();
}

} // namespace shardwise
