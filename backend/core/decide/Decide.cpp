#include "core/decide/Decide.h"

#include <algorithm>
#include <initializer_list>

namespace shardwise {
namespace {

using enum ZeroStage;

struct Pick {
    Strategy strategy;
    LayoutSettings settings;
};

/// The rule for one model and kind of hardware, at any GPU count.
class ThreeQuestions {
public:
    ThreeQuestions(const Model& model, const Hardware& hardware)
        : m_parameters(model.parameters),
          m_layers(model.shape.layers()),
          m_heads(model.shape.commonHeads()),
          m_fastGroup(hardware.interconnect.fastGroup),
          m_usable(usableMemory(hardware.gpu))
    {
    }

    /// Calls `record` with each check, in order.
    [[nodiscard]] std::optional<Pick> walk(int gpus, auto record) const
    {
        const auto ask = [&](const Check& check) {
            record(check);
            return check.answer();
        };

        if (ask(stateCheck(WalkQuestion::FitsOneGpu, gpus, {})))
            return Pick{gpus == 1 ? Strategy::SingleGpu : Strategy::Data, {}};

        // ZeRO-3 all-gathers the weights for every pass, which needs fast links.
        const ZeroStage highest = gpus <= m_fastGroup ? Weights : Gradients;
        const LayoutSettings sharded{.zero = std::min(highest, lowestStage(gpus, {}).value_or(Weights))};
        if (ask(stateCheck(WalkQuestion::ZeroShardsIt, gpus, sharded)))
            return Pick{Strategy::ZeroData, sharded};

        const int tp = largestTp(gpus, m_fastGroup, m_heads);
        return ask(weightsCheck(gpus, tp)) ? withoutPipeline(gpus, tp) : withPipeline(gpus, tp);
    }

    [[nodiscard]] Shortfall explainShortfall(int gpus) const
    {
        Shortfall shortfall{.cause = causeOfShortfall(gpus), .minimumGpus = nextFittingCount(gpus, +1)};
        if (shortfall.cause == Shortfall::Cause::Division)
            shortfall.fewerGpus = nextFittingCount(gpus, -1);
        return shortfall;
    }

    [[nodiscard]] bool fits(int gpus, LayoutSettings settings) const
    {
        return modelStatePerGpu(m_parameters, gpus, settings).total() <= m_usable;
    }

private:
    [[nodiscard]] Check stateCheck(WalkQuestion question, int gpus, LayoutSettings settings) const
    {
        return {.question = question,
                .tried = settings,
                .need = modelStatePerGpu(m_parameters, gpus, settings),
                .limit = m_usable};
    }

    [[nodiscard]] Check weightsCheck(int gpus, int tp) const
    {
        Check check = stateCheck(WalkQuestion::WeightsFitGroup, gpus, {.tp = tp});
        check.need = {.weights = check.need.weights};
        return check;
    }

    [[nodiscard]] std::optional<ZeroStage> lowestStage(int gpus, LayoutSettings settings) const
    {
        for (const ZeroStage stage : {None, Optimizer, Gradients, Weights}) {
            settings.zero = stage;
            if (fits(gpus, settings))
                return stage;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Pick> withoutPipeline(int gpus, int tp) const
    {
        const auto stage = lowestStage(gpus, {.tp = tp});
        if (!stage)
            return std::nullopt;
        return Pick{tp > 1 ? Strategy::TensorData : Strategy::ZeroData, {.tp = tp, .zero = *stage}};
    }

    [[nodiscard]] std::optional<Pick> withPipeline(int gpus, int tp) const
    {
        const int groups = gpus / tp;
        const int deepest = std::min(groups, m_layers);
        // An early exit, because `nextFittingCount` may call this for up to a million GPU counts.
        if (!fits(gpus, {.tp = tp, .pp = deepest, .zero = Optimizer}))
            return std::nullopt;

        for (int pp = 2; pp <= deepest; ++pp) {
            if (groups % pp != 0)
                continue;
            if (const auto stage = lowestStage(gpus, {.tp = tp, .pp = pp}); stage && *stage <= Optimizer)
                return Pick{Strategy::TensorPipelineData, {.tp = tp, .pp = pp, .zero = *stage}};
        }
        return std::nullopt;
    }

    [[nodiscard]] Shortfall::Cause causeOfShortfall(int gpus) const
    {
        if (!fits(gpus, {.zero = Weights}))
            return Shortfall::Cause::Memory;
        const int bestTp = largestTp(m_fastGroup, m_fastGroup, m_heads);
        const bool anEvenCountWouldFit = fits(gpus, {.tp = bestTp, .pp = m_layers, .zero = Optimizer});
        return anEvenCountWouldFit ? Shortfall::Cause::Division : Shortfall::Cause::FewLayers;
    }

    /// False if even the most GPUs, cut as finely as the rule ever cuts, leave too much on each.
    [[nodiscard]] bool mayFitManyGroups() const
    {
        const int tp = largestTp(m_fastGroup, m_fastGroup, m_heads);
        return weightsCheck(mostGpus, tp).answer()
               || fits(mostGpus, {.tp = tp, .pp = m_layers, .zero = Optimizer});
    }

    /// The nearest GPU count in `direction` that fits. Beyond one fast group, only whole groups count.
    [[nodiscard]] std::optional<int> nextFittingCount(int gpus, int direction) const
    {
        const int most = direction < 0 || mayFitManyGroups() ? mostGpus : m_fastGroup;
        for (int count = gpus + direction; count >= 1 && count <= most; count += direction) {
            if ((count <= m_fastGroup || count % m_fastGroup == 0) && walk(count, [](const Check&) {}))
                return count;
        }
        return std::nullopt;
    }

    double m_parameters;
    int m_layers;
    int m_heads;
    int m_fastGroup;
    Bytes m_usable;
};

Fit price(const Pick& pick, const Model& model, const Hardware& hardware)
{
    const Layout layout = Layout::create(hardware.gpus, pick.settings).value();
    const ModelState perGpu = modelStatePerGpu(model.parameters, layout);
    const int layers = model.shape.layers();
    return {.strategy = pick.strategy,
            .layout = layout,
            .perGpu = perGpu,
            .perGpuOnLongestStage =
                perGpu.total() * divideRoundingUp(layers, layout.pp()) * layout.pp() / layers,
            .lastResort = layout.zero() == Weights && hardware.gpus > hardware.interconnect.fastGroup,
            .fitCheck = checkFit(model, hardware, layout)};
}

Shortfall withCountsTried(Shortfall shortfall, const ThreeQuestions& rule, const Model& model,
                          Hardware hardware)
{
    for (const std::optional<int> count : {shortfall.fewerGpus, shortfall.minimumGpus}) {
        hardware.gpus = count.value_or(0);
        if (count && !price(*rule.walk(*count, [](const Check&) {}), model, hardware).fitCheck.runs())
            shortfall.countsInDoubt.push_back(*count);
    }
    return shortfall;
}

} // namespace

int largestTp(int gpus, int fastGroup, int heads)
{
    const auto works = [&](int tp) {
        return tp <= fastGroup && gpus % tp == 0 && heads % tp == 0
               && (gpus <= fastGroup || fastGroup % tp == 0);
    };
    int tp = 1;
    while (works(2 * tp))
        tp *= 2;
    return tp;
}

Decision decide(const Model& model, const Hardware& hardware)
{
    Decision decision{.model = model, .hardware = hardware};
    const ThreeQuestions rule(model, hardware);
    if (const auto pick =
            rule.walk(hardware.gpus, [&](const Check& check) { decision.checks.push_back(check); }))
        decision.verdict = price(*pick, model, hardware);
    else
        decision.verdict = withCountsTried(rule.explainShortfall(hardware.gpus), rule, model, hardware);

    const LayoutSettings stageThree{.zero = Weights};
    if (decision.checks.back().question == WalkQuestion::WeightsFitGroup
        && rule.fits(hardware.gpus, stageThree))
        decision.stageThree = checkFit(model, hardware, Layout::create(hardware.gpus, stageThree).value());
    return decision;
}

} // namespace shardwise
