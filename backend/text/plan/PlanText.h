#pragma once

#include "core/plan/WhatIf.h"

#include <QStringList>

/// Why a search came out as it did.
namespace shardwise::text {

/// "46 of 60 fit".
[[nodiscard]] QString fitCount(const Ranking& ranking);

/// Why the recommended layout won, its bottleneck, and why its rivals lost. Some layout must fit.
[[nodiscard]] QStringList whyRecommended(const CostModel& costs, const Ranking& ranking);

/// Any other layout beside the recommended one, or by itself if none fits. `fix` is what makes it fit.
[[nodiscard]] QStringList comparedWithRecommended(const CostModel& costs, const Ranking& ranking,
                                                  const Estimate& estimate,
                                                  const std::optional<Estimate>& fix = {});

/// The changes that would let some layout fit.
[[nodiscard]] QString remedySentence(const Remedies& remedies);

/// What comes closest, and what would help. Some layout must have been priced.
[[nodiscard]] QStringList whyNothingFits(const CostModel& costs, const Ranking& ranking,
                                         const Remedies& remedies);

/// Where the pick of a rule of thumb ranks. `rule` is the name of its screen, whose job `costs` has.
[[nodiscard]] QString rankOfPick(const CostModel& costs, const Ranking& ranking, const QString& rule,
                                 const Layout& pick);

} // namespace shardwise::text
