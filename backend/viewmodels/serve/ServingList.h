#pragma once

#include "core/serve/ServingPlan.h"
#include "viewmodels/plan/RankedRows.h"

namespace shardwise {

/// The layouts in which a server starts.
class ServingList : public RankedRows {
    Q_OBJECT

public:
    using RankedRows::RankedRows;

    void show(const std::optional<ServingPlan>& plan);

    [[nodiscard]] QStringList columns() const override;
    [[nodiscard]] bool endsWide() const override { return true; }
    [[nodiscard]] QList<Listing> misses() const override;

private:
    [[nodiscard]] int size() const override;
    [[nodiscard]] int recommended() const override { return m_plan ? m_plan->recommended : -1; }
    [[nodiscard]] QStringList cellsAt(int row) const override;
    [[nodiscard]] QList<Segment> axesAt(int row) const override;
    [[nodiscard]] bool isTightAt(int row) const override;
    [[nodiscard]] QString speechAt(int row) const override;

    std::optional<ServingPlan> m_plan;
};

} // namespace shardwise
