#pragma once

#include "core/cluster/PasteFault.h"

#include <QStringView>

#include <expected>
#include <functional>

namespace shardwise::io {

inline constexpr int mostHosts = 1'000'000;

/// Calls `visit` with each name of a Slurm host list such as "n[00-03,12],r[1-2]n[1-4]", and returns how many
/// there were. A part that would pass `room` is refused before it is expanded.
[[nodiscard]] std::expected<int, fault::Paste>
expandHostList(QStringView list, int room, const std::function<void(const QString&)>& visit);

} // namespace shardwise::io
