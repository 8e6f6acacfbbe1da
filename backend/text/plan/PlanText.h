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

/// Compares a layout with the recommended one, or describes it alone if none fits. `fix` makes it fit.
[[nodiscard]] QStringList comparedWithRecommended(const CostModel& costs, const Ranking& ranking,
                                                  const Estimate& estimate,
                                                  const std::optional<Fix>& fix = {});

/// A change that lets some layout fit, and the job that it leads to.
struct WayToFit {
    QString name; ///< "QLoRA in Transformers".
    PlanInputs inputs;
    int gpus = 0;
};

/// The ways to make this job on `gpus` GPUs fit, the cheapest first.
[[nodiscard]] QList<WayToFit> waysToFit(const Remedies& remedies, const PlanInputs& inputs, int gpus);

/// The changes that would let some layout fit, the cheapest first.
[[nodiscard]] QString remedySentence(const Remedies& remedies, std::optional<Framework> framework);

/// Like `remedySentence`, for a job that may not fit. Empty if there are no remedies.
[[nodiscard]] QString roomSentence(const Remedies& remedies, std::optional<Framework> framework);

/// Which framework the estimate is for, or why it is generic.
[[nodiscard]] QString pricingSentence(const Plan& plan);
/// Empty unless another framework is clearly quicker.
[[nodiscard]] QString quickerSentence(const Plan& plan);

/// The layout that comes closest to fitting, and what would help. Requires at least one estimate.
[[nodiscard]] QStringList whyNothingFits(const CostModel& costs, const Ranking& ranking,
                                         const Remedies& remedies, std::optional<Framework> pinned);

/// Where a rule of thumb's pick ranks. `rule` names the rule's screen, and `costs` has that screen's job.
[[nodiscard]] QString rankOfPick(const CostModel& costs, const Ranking& ranking, const QString& rule,
                                 const Layout& pick);

} // namespace shardwise::text
