#pragma once

#include "scenes/RoundState.h"
#include "text/learn/ResultText.h"

/// A student's unfinished rounds and results as JSON. This is a stored format: see docs/formats.md.
namespace shardwise {

[[nodiscard]] QString jsonOf(const KeptRound& round);
[[nodiscard]] QString jsonOf(const text::Result& result);

/// These return nothing for damaged JSON.
[[nodiscard]] std::optional<KeptRound> roundIn(const QString& json);
[[nodiscard]] std::optional<text::Result> resultIn(const QString& json);

} // namespace shardwise
