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

QStringList RankedList::cellsAt(int row) const
{
    const Estimate& estimate = m_contenders[row].estimate;
    const Seconds time = estimate.step.total() * m_budget.tokens / m_tokensPerStep;
    const std::optional<double> cost = m_budget.costOf(time, estimate.layout.gpus());
    return {text::withRecompute(text::spokenLayout(estimate.layout), estimate.layout),
            text::memoryInDetail(estimate.memory.need()), text::preciseNumber(time / timeUnit().length),
            cost ? text::money(*cost) : text::durationInDetail(estimate.step.total())};
}

QList<Segment> RankedList::axesAt(int row) const
{
    return axesOf(m_contenders[row].estimate.layout);
}

QString RankedList::remarkAt(int row) const
{
    const Layout& layout = m_contenders[row].estimate.layout;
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

QString RankedList::speechAt(int row) const
{
    const Contender& contender = m_contenders[row];
    return text::paragraph(
        {text::spokenEstimate(contender.estimate),
         contender.twins > 0 ? tr("%Ln variation(s).", nullptr, contender.twins) : QString()});
}

} // namespace shardwise
