#pragma once

#include "core/cost/CostModel.h"
#include "core/cost/Parts.h"
#include "core/plan/PlanInputs.h"

#include <QStringList>

/// Plain-language text about a layout, for a user who only wants to run a job.
namespace shardwise::text {

/// "Shard the model across all 8 GPUs".
[[nodiscard]] QString headline(const Layout& layout);

/// "4 sequences at a time", "Recompute every layer".
[[nodiscard]] QStringList plainOptions(const CostModel& costs, const Estimate& estimate);

/// Says whether the model state fits on one GPU, and how much each GPU keeps. Empty for one GPU.
[[nodiscard]] QString whySplit(const CostModel& costs, const Estimate& estimate);

/// A headline number, with a label above it and a remark below.
struct KeyFigure {
    QString label;
    QString value;
    QString unit;
    QString remark;
};

/// Memory, speed, the time to finish and the cost.
[[nodiscard]] QList<KeyFigure> keyFigures(const CostModel& costs, const Estimate& estimate,
                                          const Budget& budget);

/// Whether it fits, and if so how long the run takes.
[[nodiscard]] QString outcomeSentence(const CostModel& costs, const Estimate& estimate, const Budget& budget);

/// What this part of the memory is in this job: "kept for the backward pass".
[[nodiscard]] QString partRemark(MemoryPart part, const CostModel& costs, const Estimate& estimate);

} // namespace shardwise::text
