#pragma once

#include "io/export/Export.h"

/// One for each framework. They take only layouts that it can run.
namespace shardwise::io {

[[nodiscard]] Read<Exported> writeMegatron(const CostModel& costs, const Estimate& estimate);
[[nodiscard]] Read<Exported> writeDeepSpeed(const CostModel& costs, const Estimate& estimate);
[[nodiscard]] Read<Exported> writeTorchtitan(const CostModel& costs, const Estimate& estimate);

/// One line that is harmless even in a shell that takes a pasted # for a command.
[[nodiscard]] QString comment(QString text);
/// A comment that names the job.
[[nodiscard]] QString headingComment(Framework framework, const CostModel& costs);

/// In pipeline order: every stage's first chunk, then every stage's second.
[[nodiscard]] QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout);

} // namespace shardwise::io
