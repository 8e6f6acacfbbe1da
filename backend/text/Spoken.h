#pragma once

#include <QString>

namespace shardwise::text {

/// Spells units out, since a screen reader says "ghee bee" for GiB.
[[nodiscard]] QString spoken(QString written);

/// Puts a no-break space between each number or placeholder and its unit.
[[nodiscard]] QString withUnitsAttached(QString written);

} // namespace shardwise::text
