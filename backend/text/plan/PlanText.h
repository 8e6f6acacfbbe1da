#pragma once

#include "core/plan/Nearest.h"
#include "core/plan/Remedies.h"

#include <QStringList>

/// Why a search came out as it did.
namespace shardwise::text {

/// "46 of 60 layouts fit".
[[nodiscard]] QString fitCount(const Ranking& ranking);

/// Why the recommended layout won, its bottleneck, and why its rivals lost. Some layout must fit.
[[nodiscard]] QStringList whyRecommended(const CostModel& costs, const Ranking& ranking);

/// Any other layout beside the recommended one, or by itself if none fits. `fix` is what makes it fit.
[[nodiscard]] QStringList comparedWithRecommended(const CostModel& costs, const Ranking& ranking,
                                                  const Estimate& estimate,
                                                  const std::optional<Fix>& fix = {});

/// A change that lets some layout fit, and the job that it leads to.
struct WayToFit {
    QString name; ///< "QLoRA in Transformers".
    PlanInputs inputs;
    int gpus = 0;
};

/// For a job with these inputs on so many GPUs, the cheapest first.
[[nodiscard]] QList<WayToFit> waysToFit(const Remedies& remedies, const PlanInputs& inputs, int gpus);

/// The changes that would let some layout fit, the cheapest first.
[[nodiscard]] QString remedySentence(const Remedies& remedies, std::optional<Framework> framework);

/// The same for a job that may not fit. Empty if there are none.
[[nodiscard]] QString roomSentence(const Remedies& remedies, std::optional<Framework> framework);

/// Which framework it was priced for, or why for none.
[[nodiscard]] QString pricingSentence(const Plan& plan);
/// Empty unless another framework is clearly quicker.
[[nodiscard]] QString quickerSentence(const Plan& plan);

/// What comes closest, and what would help. Some layout must have been priced.
[[nodiscard]] QStringList whyNothingFits(const CostModel& costs, const Ranking& ranking,
                                         const Remedies& remedies, std::optional<Framework> pinned);

/// Where the pick of a rule of thumb ranks. `rule` is the name of its screen, whose job `costs` has.
[[nodiscard]] QString rankOfPick(const CostModel& costs, const Ranking& ranking, const QString& rule,
                                 const Layout& pick);

} // namespace shardwise::text
