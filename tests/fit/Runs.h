#pragma once

#include "core/cost/Accuracy.h"
#include "text/InputError.h"

#include <QString>

namespace shardwise::fit {

/// A measured run. docs/checks.md has the columns of its file.
struct Run {
    QString modelName;
    CostModel costs;
    Layout layout;
    RunSet kind = RunSet::Older;
    std::optional<Seconds> step;
    std::optional<Bytes> memory;
    bool reserved = false; ///< Whether that memory is reserved, and not allocated.
};

/// Leaves out the runs that are not scored, and those of a kind of job that has no row in the table.
[[nodiscard]] Read<std::vector<Run>> readRuns(const QString& path);

} // namespace shardwise::fit
