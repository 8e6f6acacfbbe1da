#pragma once

#include "io/export/Target.h"

namespace shardwise::io {

/// The releases of one framework are adjacent, the newest last.
[[nodiscard]] const QList<Target>& targets();
[[nodiscard]] QStringList targetKeys();
/// The distinct frameworks of `targets`.
[[nodiscard]] Frameworks frameworks();

/// Adds a framework's targets. Call it before anything reads `targets`.
void registerFramework(const QList<Target>& releases);

/// The newest release of the job's framework that can run it. Falls back to the first target, as for a
/// generic (textbook) estimate.
[[nodiscard]] const Target& targetOf(const CostModel& costs);

} // namespace shardwise::io
