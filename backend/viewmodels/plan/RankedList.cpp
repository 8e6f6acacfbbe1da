#include "viewmodels/plan/RankedList.h"

#include "text/Format.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"
#include "viewmodels/plan/LayoutDetail.h"

namespace shardwise {
namespace {

/// Names a layout that does not fit. If a variation of it is listed, the name says how the two differ.
QString nameOfMiss(const Layout& miss, const Ranking& ranking)
{
    const std::optional<int> place = ranking.placeOf(miss);
    if (!place)
        return text::withRecompute(text::layoutName(miss), miss);
    const Layout& listed = ranking.contenders[*place].estimate.layout;
    const QString name = text::nameBeside(listed, miss);
    return listed.recompute() == miss.recompute() ? text::withRecompute(name, miss) : name;
}

} // namespace

void RankedList::show(const PlanResult* result, const Budget& budget)
{
    constexpr int shortList = 5;
    const Ranking none;
    const Ranking& ranking = result != nullptr ? result->ranking : none;
    beginResetModel();
    m_contenders = ranking.contenders;
    m_recommended = ranking.recommended ? *ranking.placeOf(ranking.recommended->layout) : -1;
    m_tokensPerStep = result != nullptr ? result->costs.job().tokens() : 1;
    m_budget = budget;
    m_misses.clear();
    for (const Estimate& miss : ranking.tooLarge) {
        if (m_recommended >= 0 && rowCount() + m_misses.size() < shortList) {
            m_misses << Listing{.name = nameOfMiss(miss.layout, ranking),
                                .facts = tr("needs %1").arg(text::memoryInDetail(miss.memory.need()))};
        }
    }
    emit columnsChanged();
    endResetModel();
}

void RankedList::setBudget(const Budget& budget)
{
    m_budget = budget;
    emit columnsChanged();
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1), {Cells});
}

text::TimeUnit RankedList::timeUnit() const
{
    const Seconds step = m_recommended >= 0 ? m_contenders[m_recommended].estimate.step.total() : 0;
    return text::unitFor(step * m_budget.tokens / m_tokensPerStep);
}

QStringList RankedList::columns() const
{
    return {tr("Layout"), tr("Memory"), timeUnit().heading, m_budget.price ? tr("Cost") : tr("Step")};
}

QStringList RankedList::cellsOf(const Contender& contender) const
{
    const Estimate& estimate = contender.estimate;
    const Seconds time = estimate.step.total() * m_budget.tokens / m_tokensPerStep;
    const std::optional<double> cost = m_budget.costOf(time, estimate.layout.gpus());
    return {text::withRecompute(text::spokenLayout(estimate.layout), estimate.layout),
            text::memoryInDetail(estimate.memory.need()), text::preciseNumber(time / timeUnit().length),
            cost ? text::money(*cost) : text::durationInDetail(estimate.step.total())};
}

QString RankedList::remarkOn(const Layout& layout) const
{
    const auto looksTheSame = [&layout](const Contender& contender) {
        const Layout& other = contender.estimate.layout;
        return other.microBatch() != layout.microBatch()
               && other.settings() == with(layout.settings(), Setting::MicroBatch, other.microBatch());
    };
    QString recompute = layout.recompute() != Recompute::None ? tr("recompute") : QString();
    if (std::ranges::none_of(m_contenders, looksTheSame))
        return recompute;
    const QString microBatch = text::settingPhrase(Setting::MicroBatch, layout.microBatch());
    return recompute.isEmpty() ? microBatch : tr("%1, %2").arg(recompute, microBatch);
}

QString RankedList::cellSpeech(int row, int column, bool withRow) const
{
    if (row < 0 || row >= rowCount() || column < 0)
        return {};
    const QString cell = tr("%1: %2.").arg(columns().value(column), cellsOf(m_contenders[row]).value(column));
    return withRow
               ? text::paragraph({tr("%1 of %2.").arg(text::number(row + 1), text::number(rowCount())), cell})
               : cell;
}

void RankedList::writeTo(TextReader* reader, const QString& caption) const
{
    QStringList places;
    QStringList cells;
    for (int row = 0; row < rowCount(); ++row) {
        const QString place = text::number(row + 1);
        places << (row == m_recommended ? tr("%1, recommended").arg(place) : place);
        cells << cellsOf(m_contenders[row]);
    }
    reader->table(caption, QStringList(tr("Place")) + columns(), places, cells);
}

int RankedList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_contenders.size());
}

QVariant RankedList::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Contender& contender = m_contenders[index.row()];
    const bool recommended = index.row() == m_recommended;
    switch (role) {
    case Cells: return cellsOf(contender);
    case Axes: return QVariant::fromValue(axesOf(contender.estimate.layout));
    case Remark: return remarkOn(contender.estimate.layout);
    case Recommended: return recommended;
    case Tight: return contender.estimate.tight();
    case Speech:
        return text::paragraph(
            {tr("%1 of %2.").arg(text::number(index.row() + 1), text::number(rowCount())),
             recommended ? tr("Recommended.") : QString(), text::spokenEstimate(contender.estimate),
             contender.twins > 0 ? tr("%Ln variation(s).", nullptr, contender.twins) : QString()});
    default: return {};
    }
}

QHash<int, QByteArray> RankedList::roleNames() const
{
    return {
        {Cells, "cells"},  {Axes, "axes"}, {Remark, "remark"}, {Tight, "tight"}, {Recommended, "recommended"},
        {Speech, "speech"}};
}

} // namespace shardwise
