#include "viewmodels/serve/ServingList.h"

#include "io/serve/ServeText.h"
#include "text/Format.h"
#include "viewmodels/serve/ServingLooks.h"

#include <ranges>

namespace shardwise {

void ServingList::show(const std::optional<ServingPlan>& plan)
{
    beginResetModel();
    m_plan = plan;
    emit columnsChanged();
    endResetModel();
}

QStringList ServingList::columns() const
{
    return {tr("Layout"), tr("Users that fit"), tr("Each", "user's speed"), tr("In all", "speed")};
}

QList<Listing> ServingList::misses() const
{
    QList<Listing> rows;
    if (!m_plan)
        return rows;
    // Where nothing starts, the remedies take room from the list.
    const int most = size() > 0 ? shortList : 3;
    for (const ServingEstimate& miss : m_plan->layouts | std::views::take(most) | std::views::drop(size()))
        rows << Listing{io::servingLayoutName(miss.layout),
                        tr("%1 short").arg(text::memoryInDetail(-miss.memory.spare()))};
    return rows;
}

int ServingList::size() const
{
    return m_plan ? static_cast<int>(std::ranges::count_if(m_plan->layouts, &ServingEstimate::starts)) : 0;
}

QStringList ServingList::cellsAt(int row) const
{
    const ServingEstimate& estimate = m_plan->layouts[row];
    return {io::servingLayoutName(estimate.layout), text::number(estimate.usersHeld),
            text::roughNumber(1 / estimate.speed.perToken),
            text::roundNumber(estimate.speed.tokensPerSecond)};
}

QList<Segment> ServingList::axesAt(int row) const
{
    return axesOf(m_plan->layouts[row].layout);
}

bool ServingList::isTightAt(int row) const
{
    return m_plan->layouts[row].verdict != FitVerdict::Fits;
}

QString ServingList::speechAt(int row) const
{
    const ServingEstimate& estimate = m_plan->layouts[row];
    return text::paragraph(
        {text::closed(io::servingLayoutName(estimate.layout)), io::servingOutcome(m_plan->served, estimate)});
}

} // namespace shardwise
