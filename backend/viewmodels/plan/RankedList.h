#pragma once

#include "text/Format.h"
#include "viewmodels/plan/PlanSearch.h"
#include "viewmodels/plan/RankedRows.h"

namespace shardwise {

/// The contenders of a search for a training layout.
class RankedList : public RankedRows {
    Q_OBJECT

public:
    using RankedRows::RankedRows;

    void show(const PlanResult* result, const Budget& budget);
    /// Updates the rows without resetting the model, so the view keeps its position.
    void setBudget(const Budget& budget);

    [[nodiscard]] QStringList columns() const override;
    [[nodiscard]] bool endsWide() const override { return m_budget.price.has_value(); }
    [[nodiscard]] QList<Listing> misses() const override { return m_misses; }

private:
    [[nodiscard]] int size() const override { return static_cast<int>(m_contenders.size()); }
    [[nodiscard]] int recommended() const override { return m_recommended; }
    [[nodiscard]] QStringList cellsAt(int row) const override;
    [[nodiscard]] QList<Segment> axesAt(int row) const override;
    /// Names what the axes omit: recompute, and the micro-batch size if two rows differ only in that.
    [[nodiscard]] QString remarkAt(int row) const override;
    [[nodiscard]] bool isTightAt(int row) const override { return m_contenders[row].estimate.tight(); }
    [[nodiscard]] QString speechAt(int row) const override;

    [[nodiscard]] text::TimeUnit timeUnit() const;

    std::vector<Contender> m_contenders;
    QList<Listing> m_misses;
    int m_recommended = -1;
    double m_tokensPerStep = 1;
    Budget m_budget;
};

} // namespace shardwise
