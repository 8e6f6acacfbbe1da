#pragma once

#include "core/serve/ServingModel.h"
#include "text/InputError.h"

#include <QStringList>

namespace shardwise::io {

struct ServerCommand {
    QString text; ///< For bash. It can be pasted or saved.
    QStringList notes;
};

/// For the workload's engine. It refuses what that cannot start.
[[nodiscard]] Read<ServerCommand> serverCommand(const ServingModel& served, const ServingEstimate& estimate);

} // namespace shardwise::io
