#pragma once

#include "core/cluster/Cluster.h"
#include "core/model/Model.h"
#include "viewmodels/shell/Preferences.h"

#include <QSize>

#include <expected>

namespace shardwise {

/// The window's command line. It holds for one run and leaves the stored preferences alone.
struct WindowOptions {
    int screen = 0;
    Cluster cluster;
    QString modelKey;
    Model model;
    int gpus = 0;
    QString gpu;
    bool evaluate = false;
    Preferences::Overrides preferences;
    QSize size;
    QString screenshot;
};

/// Or the exit code, after the help or an error has been printed.
[[nodiscard]] std::expected<WindowOptions, int> readWindowOptions(const QStringList& arguments);

} // namespace shardwise
