#pragma once

#include "core/cluster/Cluster.h"
#include "core/model/Model.h"
#include "text/InputError.h"

#include <QCommandLineParser>

namespace shardwise::cli {

struct GivenScenario {
    Model model;
    Hardware hardware;
    Cluster cluster;
    QString origin;      ///< The wiring, and where it comes from. Empty for one GPU.
    QStringList caveats; ///< What reading the options and the cluster assumed or found doubtful.
};

[[nodiscard]] QList<QCommandLineOption> scenarioOptions();

/// An option comes first, then what the cluster tells, then what is usual for the GPU type.
[[nodiscard]] Read<GivenScenario> readScenario(const QCommandLineParser& parser);

} // namespace shardwise::cli
