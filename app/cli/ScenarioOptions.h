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
    QString origin;      ///< Describes the interconnect and its source. Empty for one GPU.
    QStringList caveats; ///< Assumptions and warnings from reading the options and the cluster.
};

[[nodiscard]] QList<QCommandLineOption> scenarioOptions();

/// Options take precedence over the cluster's values, and those over the GPU type's defaults.
[[nodiscard]] Read<GivenScenario> readScenario(const QCommandLineParser& parser);

} // namespace shardwise::cli
