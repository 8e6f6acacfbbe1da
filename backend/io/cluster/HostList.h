#pragma once

#include "text/InputError.h"

#include <QStringView>

#include <expected>
#include <functional>

namespace shardwise::io {

inline constexpr int mostHosts = 1'000'000;

/// Expands a Slurm host list such as "n[00-03,12],r[1-2]n[1-4]", and calls `visit` with a case-insensitive
/// hash of each name. Before each part, `begin` gets its text up to the first bracket. Returns the number of
/// names. A part that would exceed `most` is rejected before it is expanded.
[[nodiscard]] std::expected<int, QString> forEachHost(QStringView list, int most,
                                                      const std::function<void(QStringView stem)>& begin,
                                                      const std::function<void(std::size_t hash)>& visit);

} // namespace shardwise::io
