#include "viewmodels/common/Lanes.h"

namespace shardwise {

QList<int> Lanes::lengths() const
{
    QList<int> all;
    for (const std::vector<Bar>& row : *rows)
        all << static_cast<int>(row.size());
    return all;
}

QPointF Lanes::spanOf(int row, int index) const
{
    if (row < 0 || row >= rowCount() || index < 0 || index >= std::ssize((*rows)[row]))
        return {0, 1};
    return {(*rows)[row][index].start, (*rows)[row][index].end};
}

std::vector<Bar> withGaps(const std::vector<Bar>& bars, const Bar& gap)
{
    constexpr double roundingError = 1e-9;
    std::vector<Bar> all;
    const auto waitUntil = [&](double time) {
        const double free = all.empty() ? 0 : all.back().end;
        if (time > free + roundingError)
            all.push_back({.start = free, .end = time, .look = gap.look, .labels = gap.labels});
    };
    for (const Bar& bar : bars) {
        waitUntil(bar.start);
        all.push_back(bar);
    }
    waitUntil(gap.end);
    return all;
}

} // namespace shardwise
