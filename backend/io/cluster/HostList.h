#pragma once

#include "core/cluster/PasteFault.h"

#include <QStringView>

#include <expected>
#include <vector>

namespace shardwise::io {

inline constexpr int mostHosts = 1'000'000;

/// Counts the different names in Slurm host lists such as "n[00-03,12],r[1-2]n[1-4]", in any letter case.
class HostSet {
public:
    /// Returns how many names the list has. A part that would pass `mostHosts` in all is refused unexpanded.
    [[nodiscard]] std::expected<int, fault::Paste> add(QStringView list);
    [[nodiscard]] int count() const;

private:
    /// Hashes stand for the names, of which there may be a million.
    std::vector<std::size_t> m_hashes;
};

} // namespace shardwise::io
