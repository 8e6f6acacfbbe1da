#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

/// A framework's releases stand together, the newest last.
[[nodiscard]] const QList<Target>& targets();
[[nodiscard]] QStringList targetKeys();
/// Those of the targets.
[[nodiscard]] Frameworks frameworks();

/// Takes a framework's targets. Call it before anything has read the list.
void registerFramework(const QList<Target>& releases);

/// The newest release of the job's framework that can run it. For the textbook's pricing it is the first
/// target.
[[nodiscard]] const Target& targetOf(const CostModel& costs);

} // namespace shardwise::io
