#include "core/plan/RuleOfThumb.h"

#include "core/plan/Validity.h"

namespace shardwise {

std::optional<Alternative> inUsualFramework(const Frameworks& frameworks, const CostModel& costs,
                                            const Layout& pick)
{
    for (const Framework framework : inUsualOrder(frameworks, Purpose::PreTraining)) {
        const CostModel priced = costs.in(framework);
        for (const Recompute recompute : {pick.recompute(), Recompute::Full}) {
            LayoutSettings settings = pick.settings();
            settings.recompute = recompute;
            const auto layout = layoutFor(priced, settings);
            if (!layout || objectionOf(framework, priced) || objectionOf(framework, priced, *layout))
                continue;
            if (const Estimate estimate = priced.estimate(*layout); estimate.fits())
                return Alternative{.framework = framework, .estimate = estimate};
        }
    }
    return std::nullopt;
}

std::optional<SearchLead> leadOverRule(const Frameworks& frameworks, const CostModel& costs,
                                       const Layout& pick, const Watcher& watcher)
{
    const std::optional<Alternative> rule = inUsualFramework(frameworks, costs, pick);
    if (!rule)
        return std::nullopt;
    const CostModel priced = costs.in(rule->framework);
    const Ranking ranking = search(priced, {.framework = rule->framework}, 1, watcher);
    if (!ranking.surelyFits()
        || ranking.recommended->step.total() >= clearlyQuicker * rule->estimate.step.total())
        return std::nullopt;
    const double tokens = PlanInputs().budget().tokens;
    return SearchLead{.framework = rule->framework,
                      .tokens = tokens,
                      .byRule = priced.timeFor(tokens, rule->estimate),
                      .bySearch = priced.timeFor(tokens, *ranking.recommended)};
}

} // namespace shardwise
