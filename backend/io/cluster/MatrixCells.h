#pragma once

#include "core/cluster/NodeTopology.h"
#include "io/cluster/Paste.h"

#include <optional>

/// Tokens of `nvidia-smi topo -m`. Two may be glued together where a terminal wrapped a line.
namespace shardwise::io {

struct Cell {
    Path path;
    QStringView word;
};

/// Consumes the next cell. Leaves `words` unchanged if it does not start with one.
[[nodiscard]] std::optional<Cell> takeCell(PasteWords& words);

/// Consumes the next word, or only its first device name if several are glued together.
QStringView takeLabel(PasteWords& words);

[[nodiscard]] bool isGpuLabel(QStringView word);

/// "NIC0", or a device's own name such as "mlx5_0".
[[nodiscard]] bool isNicLabel(QStringView word);

[[nodiscard]] bool isEllipsis(QStringView word);

/// "0-23,48-71", "1" or "N/A".
[[nodiscard]] bool isAffinity(QStringView word);

} // namespace shardwise::io
