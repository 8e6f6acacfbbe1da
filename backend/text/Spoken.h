#pragma once

#include <QString>

namespace shardwise::text {

/// With its units written out, since a screen reader says "ghee bee" for GiB.
[[nodiscard]] QString spoken(QString written);

/// With a no-break space between each number, or place for one, and its unit.
[[nodiscard]] QString withUnitsAttached(QString written);

} // namespace shardwise::text
