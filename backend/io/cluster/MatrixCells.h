#pragma once

#include "core/cluster/NodeTopology.h"
#include "io/cluster/Paste.h"

#include <optional>

/// The words of `nvidia-smi topo -m`. Where a terminal wrapped a line, two may be glued together.
namespace shardwise::io {

struct Cell {
    Path path;
    QStringView word;
};

/// Takes the next cell, or takes nothing and gives nothing.
[[nodiscard]] std::optional<Cell> takeCell(PasteWords& words);

/// Takes the next word, or the first device name in it.
QStringView takeLabel(PasteWords& words);

[[nodiscard]] bool isGpuLabel(QStringView word);

/// "NIC0", or a device's own name such as "mlx5_0".
[[nodiscard]] bool isNicLabel(QStringView word);

[[nodiscard]] bool isEllipsis(QStringView word);

/// "0-23,48-71", "1" or "N/A".
[[nodiscard]] bool isAffinity(QStringView word);

} // namespace shardwise::io
