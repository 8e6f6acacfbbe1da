#include "core/plan/Planner.h"

#include "core/plan/Validity.h"

#include <algorithm>

namespace shardwise {
namespace {

enum class Outcome { NoLayout, TooLarge, MayFit, Fits };

Outcome outcomeOf(const Plan& plan)
{
    const Ranking& ranking = plan.ranking;
    if (ranking.recommended)
        return ranking.surelyFits() ? Outcome::Fits : Outcome::MayFit;
    return ranking.estimated > 0 ? Outcome::TooLarge : Outcome::NoLayout;
}

Seconds stepOf(const Plan& plan)
{
    return plan.ranking.recommended->step.total();
}

} // namespace

Plan planFor(const Frameworks& frameworks, const Model& model, const Hardware& hardware,
             const PlanInputs& inputs, int keep, const Watcher& watcher)
{
    const CostModel given = inputs.costsFor(model, hardware);
    const auto planIn = [&](std::optional<Framework> framework, const Watcher& told) {
        const CostModel costs = given.in(framework);
        return Plan{.costs = costs,
                    .ranking =
                        search(costs, {.values = inputs.pins.values, .framework = framework}, keep, told)};
    };
    if (!inputs.leavesFrameworkOpen())
        return planIn(inputs.pins.framework, watcher);

    std::vector<Plan> plans;
    for (const Framework framework : inUsualOrder(frameworks, inputs.budget().purpose)) {
        plans.push_back(planIn(framework, [&](double done) {
            return !watcher
                   || watcher((static_cast<double>(plans.size()) + done)
                              / static_cast<double>(frameworks.size()));
        }));
    }
    Plan& chosen = *std::ranges::max_element(plans, {}, outcomeOf);
    if (outcomeOf(chosen) == Outcome::NoLayout) {
        Plan textbook = planIn(std::nullopt, watcher);
        // If the usual framework does not support the model, it refers users to the fine-tuning framework, so
        // report that one's objection.
        const Framework usual = *chosen.costs.job().framework;
        const Framework asked =
            objectionOf(usual, chosen.costs) ? inUsualOrder(frameworks, Purpose::FineTuning).front() : usual;
        if (textbook.ranking.estimated > 0)
            textbook.unrunnable =
                whyNoLayout(given.in(asked), {.values = inputs.pins.values, .framework = asked});
        return textbook;
    }
    for (const Plan& other : plans) {
        if (outcomeOf(other) == Outcome::Fits
            && stepOf(other) < (chosen.quicker ? chosen.quicker->estimate.step.total()
                                               : clearlyQuicker * stepOf(chosen)))
            chosen.quicker = {.framework = *other.costs.job().framework,
                              .estimate = *other.ranking.recommended};
    }
    return std::move(chosen);
}

} // namespace shardwise
