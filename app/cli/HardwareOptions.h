#pragma once

#include "core/InputError.h"
#include "core/cluster/Hardware.h"

#include <QCommandLineParser>

namespace shardwise::cli {

/// The options that change what is usual for the GPU type.
[[nodiscard]] QList<QCommandLineOption> interconnectOptions();

[[nodiscard]] Read<Hardware> readHardware(const QCommandLineParser& parser);

} // namespace shardwise::cli
