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

/// What a command assumes if neither an option nor the cluster says it. Without these, that is an error.
struct AssumedGpus {
    std::optional<int> count;
    QString type;
};

/// Options take precedence over the cluster's values, and those over the GPU type's defaults.
[[nodiscard]] Read<GivenScenario> readScenario(const QCommandLineParser& parser,
                                               const AssumedGpus& assumed = {});

} // namespace shardwise::cli
