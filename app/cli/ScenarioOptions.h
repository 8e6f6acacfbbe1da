#pragma once

#include "core/InputError.h"
#include "core/cluster/Hardware.h"
#include "core/model/Model.h"

#include <QCommandLineParser>

namespace shardwise::cli {

struct GivenScenario {
    Model model;
    Hardware hardware;
    QString origin;      ///< What was taken from --cluster files, if there were any.
    QStringList caveats; ///< What reading them assumed.
};

[[nodiscard]] QList<QCommandLineOption> hardwareOptions();

/// An option comes first, then what the cluster tells, then what is usual for the GPU type.
[[nodiscard]] Read<GivenScenario> readScenario(const QCommandLineParser& parser);

} // namespace shardwise::cli
