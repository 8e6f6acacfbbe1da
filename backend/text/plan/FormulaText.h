#pragma once

#include "core/cost/CostModel.h"
#include "core/plan/PlanInputs.h"

#include <QList>
#include <QString>

/// Each figure of an estimate with its arithmetic.
namespace shardwise::text {

struct Formula {
    QString name;
    QString value;
    QString working;
};

/// The parts of a step that take any time, and then the figures that follow from their sum.
[[nodiscard]] QList<Formula> timeFormulas(const CostModel& costs, const Estimate& estimate,
                                          const Budget& budget);

/// The parts that a GPU of the stage with this index has, and then their sum and the capacity.
[[nodiscard]] QList<Formula> memoryFormulas(const CostModel& costs, const Estimate& estimate, int index);

} // namespace shardwise::text
