#pragma once

#include "text/InputError.h"

#include <QStringView>

#include <expected>
#include <functional>

namespace shardwise::io {

inline constexpr int mostHosts = 1'000'000;

/// Calls `visit` for each name of a Slurm host list such as "n[00-03,12],r[1-2]n[1-4]", with a hash that
/// stands for it in any letter case. `begin` is called first for each part, with its text up to the first
/// bracket. Returns how many names there were. A part that would pass `most` is refused unexpanded.
[[nodiscard]] std::expected<int, QString> forEachHost(QStringView list, int most,
                                                      const std::function<void(QStringView stem)>& begin,
                                                      const std::function<void(std::size_t hash)>& visit);

} // namespace shardwise::io
