#include "viewmodels/plan/RankedList.h"

#include "text/Format.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"
#include "viewmodels/common/Segment.h"

namespace shardwise {
namespace {

constexpr int expertColumn = 4;

} // namespace

void RankedList::show(const Ranking& ranking, bool withExperts)
{
    beginResetModel();
    m_contenders = ranking.contenders;
    m_recommended = ranking.recommended ? *ranking.placeOf(ranking.recommended->layout) : -1;
    m_withExperts = withExperts;
    emit columnsChanged();
    endResetModel();
}

QVariantList RankedList::columns() const
{
    const auto column = [](const QString& label, int hue, double weight) {
        return QVariant::fromValue(TableColumn{.label = label, .hue = hue, .weight = weight});
    };
    QVariantList list{column(tr("TP"), Hue::Tp, 4),          column(tr("CP"), Hue::Cp, 4),
                      column(tr("PP"), Hue::Pp, 4),          column(tr("DP"), Hue::Dp, 5),
                      column(tr("ZeRO"), Hue::Zero, 6),      column(tr("Recompute"), Hue::Compute, 8),
                      column(tr("Memory"), Hue::Compute, 8), column(tr("Step time"), Hue::Compute, 7.5)};
    if (m_withExperts)
        list.insert(expertColumn, column(tr("EP"), Hue::Ep, 4));
    return list;
}

QStringList RankedList::cellsOf(const Contender& contender) const
{
    const Estimate& estimate = contender.estimate;
    const Layout& layout = estimate.layout;
    QStringList cells{text::number(layout.tp()),
                      text::number(layout.cp()),
                      text::number(layout.pp()),
                      text::number(layout.dp()),
                      text::number(static_cast<int>(layout.zero())),
                      text::settingChoices(Setting::Recompute)[static_cast<int>(layout.recompute())],
                      text::memoryInDetail(estimate.memory.need()),
                      text::durationInDetail(estimate.step.total())};
    if (m_withExperts)
        cells.insert(expertColumn, text::number(layout.ep()));
    return cells;
}

QString RankedList::cellSpeech(int row, int column, bool withRow) const
{
    if (row < 0 || row >= rowCount() || column < 0)
        return {};
    const QString cell = tr("%1: %2.").arg(columns().value(column).value<TableColumn>().label,
                                           cellsOf(m_contenders[row]).value(column));
    return withRow
               ? text::paragraph({tr("%1 of %2.").arg(text::number(row + 1), text::number(rowCount())), cell})
               : cell;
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
    const auto summary = [&] {
        return text::paragraph(
            {recommended ? tr("Recommended.") : QString(), text::spokenEstimate(contender.estimate)});
    };
    switch (role) {
    case Cells: return cellsOf(contender);
    case Summary: return summary();
    case Recommended: return recommended;
    case Tight: return contender.estimate.verdict == FitVerdict::Tight;
    case Speech:
        return text::paragraph(
            {tr("%1 of %2.").arg(text::number(index.row() + 1), text::number(rowCount())), summary(),
             contender.twins > 0 ? tr("%Ln variation(s).", nullptr, contender.twins) : QString()});
    default: return {};
    }
}

QHash<int, QByteArray> RankedList::roleNames() const
{
    return {{Cells, "cells"},
            {Summary, "summary"},
            {Tight, "tight"},
            {Recommended, "recommended"},
            {Speech, "speech"}};
}

} // namespace shardwise
