#include "core/serve/ServingPlan.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace shardwise {
namespace {

using Fault = ServingFault::Kind;

constexpr double leadOverSafer = 1.1;

/// The width of an MLP that its kernels cannot take once TP has cut it, or 0.
int refusedWidth(const ServingModel& served, const ServingLayout& layout, int multiple)
{
    const auto refuses = [&](int width) { return width % (layout.tp * multiple) != 0 ? width : 0; };
    for (const LayerKind& kind : served.model().shape.kinds) {
        const auto* experts = kind.find<Experts>();
        const auto* mlp = kind.find<Mlp>();
        if (const int width = experts != nullptr && layout.ep == 1 ? refuses(experts->routed.width) : 0)
            return width;
        if (const int width = mlp != nullptr && served.weights().mlps ? refuses(mlp->width) : 0)
            return width;
    }
    return 0;
}

std::vector<ServingLayout> candidatesFor(const ServingModel& served)
{
    const Workload& pins = served.workload();
    const int gpus = served.hardware().gpus;
    const auto degrees = [](std::optional<int> pinned, int of) {
        std::vector<int> all;
        for (int degree = 1; degree <= std::min<int>(of, allowedServingDegree.most); ++degree) {
            if (of % degree == 0)
                all.push_back(degree);
        }
        return pinned ? std::vector{*pinned} : all;
    };
    std::vector<ServingLayout> layouts;
    for (const int tp : degrees(pins.tp, gpus)) {
        for (const int pp : degrees(pins.pp, std::max(1, gpus / tp))) {
            ServingLayout layout{
                .tp = tp, .pp = pp, .dp = std::max(1, gpus / tp / pp), .ep = pins.ep.value_or(1)};
            // Whole experts on each GPU are priced like cut ones, so they are taken only where they help.
            if (const auto fault = faultOf(served, layout); !pins.ep && fault && fault->kind == Fault::Kernel)
                layout.ep = tp;
            layouts.push_back(layout);
            if (!pins.ep && served.model().shape.hasExperts() && layout.dp > 1 && pp == 1)
                layouts.push_back({.tp = tp, .dp = layout.dp, .ep = tp * layout.dp});
        }
    }
    return layouts;
}

double guardedRequest(const ServingEstimate& estimate)
{
    const bool unproven = estimate.layout.pp > 1 || estimate.layout.sharesExperts();
    return estimate.speed.request * (unproven ? leadOverSafer : 1)
           * (estimate.verdict != FitVerdict::Fits ? leadOverSafer : 1);
}

class RemedyFinder {
    using Lever = ServingRemedy::Lever;

public:
    explicit RemedyFinder(const ServingPlan& plan)
        : m_plan(plan), m_hadStarted(plan.best() != nullptr && plan.best()->surelyStarts())
    {
    }

    [[nodiscard]] std::vector<ServingRemedy> all() const
    {
        const ServingRemedy none{.workload = m_plan.served.workload(), .gpus = m_plan.served.hardware().gpus};
        std::vector<ServingRemedy> remedies;
        ServingRemedy together = none;
        for (const Lever lever : {Lever::Context, Lever::Cache, Lever::Weights, Lever::Gpus}) {
            if (lever == Lever::Gpus && remedies.empty() && isEnough(together))
                remedies.push_back(withoutNeedless(together, none));
            if (ServingRemedy alone = pulled(none, lever); isEnough(alone))
                remedies.push_back(alone);
            if (lever != Lever::Gpus && !isEnough(together))
                together = pulled(together, lever);
        }
        return remedies;
    }

private:
    /// Also fills in the remedy's estimate.
    bool isEnough(ServingRemedy& remedy) const
    {
        Hardware hardware = m_plan.served.hardware();
        hardware.gpus = remedy.gpus;
        const ServingPlan plan = planServing(m_plan.served.with(remedy.workload).on(hardware));
        if (remedy.levers.empty() || plan.best() == nullptr || faultOf(plan.served, plan.best()->layout))
            return false;
        remedy.after = *plan.best();
        return m_hadStarted ? plan.servesAll() : remedy.after.surelyStarts();
    }

    /// The ways to pull a lever, the gentlest first.
    [[nodiscard]] std::vector<ServingRemedy> optionsOf(ServingRemedy remedy, Lever lever) const
    {
        std::vector<ServingRemedy> options;
        Workload& workload = remedy.workload;
        const ServingModel& served = m_plan.served;
        remedy.levers.push_back(lever);
        if (lever == Lever::Context) {
            for (unsigned context = std::bit_floor<unsigned>(served.context() - 1);
                 std::cmp_greater_equal(context, workload.length()); context /= 2) {
                workload.context = context;
                options.push_back(remedy);
            }
        } else if (lever == Lever::Cache && workload.cache != CacheFormat::Fp8
                   && served.hardware().gpu.hasBf16()) {
            workload.cache = CacheFormat::Fp8;
            options.push_back(remedy);
        } else if (lever == Lever::Weights) {
            for (const WeightFormat format : {WeightFormat::Fp8, WeightFormat::Int4}) {
                workload.weights = format;
                if (format > served.weights().format)
                    options.push_back(remedy);
            }
        } else if (lever == Lever::Gpus) {
            workload.tp = workload.pp = workload.ep = std::nullopt;
            for (unsigned gpus = 2 * std::bit_floor<unsigned>(remedy.gpus); gpus <= mostGpus; gpus *= 2) {
                remedy.gpus = static_cast<int>(gpus);
                options.push_back(remedy);
            }
        }
        return options;
    }

    /// The gentlest option that is enough, or else the strongest.
    [[nodiscard]] ServingRemedy pulled(const ServingRemedy& before, Lever lever) const
    {
        ServingRemedy last = before;
        for (const ServingRemedy& option : optionsOf(before, lever)) {
            last = option;
            if (isEnough(last))
                break;
        }
        return last;
    }

    /// Undoes each lever that is not needed, and pulls the first as gently as the others allow.
    [[nodiscard]] ServingRemedy withoutNeedless(ServingRemedy remedy, const ServingRemedy& none) const
    {
        for (const Lever lever : {Lever::Cache, Lever::Context}) {
            ServingRemedy fewer = remedy;
            if (std::erase(fewer.levers, lever) == 0)
                continue;
            if (lever == Lever::Cache)
                fewer.workload.cache = none.workload.cache;
            else
                fewer.workload.context = none.workload.context;
            if (!isEnough(fewer))
                fewer = pulled(fewer, lever);
            if (isEnough(fewer))
                remedy = fewer;
        }
        std::ranges::sort(remedy.levers);
        return remedy;
    }

    const ServingPlan& m_plan;
    bool m_hadStarted;
};

} // namespace

std::optional<ServingFault> faultOf(const ServingModel& served, const ServingLayout& layout)
{
    const ModelShape& shape = served.model().shape;
    const auto fault = [&layout](Fault kind, int number, int divisor) {
        return ServingFault{kind, layout, number, divisor};
    };
    const int gpus = served.hardware().gpus;
    const int vocabulary = 64 * divideRoundingUp(shape.embedding.vocabulary, 64);
    const int experts = shape.hasExperts() ? shape.experts()->count : 0;
    if (layout.gpus() != gpus)
        return fault(Fault::GpusLeftOver, gpus, layout.gpusPerCopy());
    // A server takes the same number of GPUs on each of its nodes.
    const int node = served.hardware().interconnect.gpusPerNode;
    const int server = layout.sharesExperts() ? gpus : layout.gpusPerCopy();
    if (gpus > node
        && ((server % node != 0 && node % server != 0) || (layout.tp % node != 0 && node % layout.tp != 0)))
        return fault(Fault::Nodes, node, server);
    if (const int heads = shape.headsUndividedBy(layout.tp))
        return fault(Fault::Heads, heads, layout.tp);
    if (const int heads = shape.keyValueHeadsUndividedBy(layout.tp))
        return fault(Fault::KeyValueHeads, heads, layout.tp);
    if (vocabulary % layout.tp != 0)
        return fault(Fault::Vocabulary, vocabulary, layout.tp);
    if (layout.pp > shape.layers())
        return fault(Fault::Layers, shape.layers(), layout.pp);
    if (layout.ep > 1 && (experts == 0 || experts % layout.ep != 0))
        return fault(Fault::Experts, experts, layout.ep);
    if (layout.ep != 1 && layout.ep != layout.tp && (layout.ep != layout.tp * layout.dp || layout.pp > 1))
        return fault(Fault::ExpertGroup, layout.ep, layout.tp);

    const Checkpoint& weights = served.weights();
    const int multiple = weights.inBlocks                       ? 128
                         : weights.format == WeightFormat::Int4 ? std::clamp(weights.groupSize, 64, 128)
                                                                : 1;
    if (const int width = layout.tp > 1 ? refusedWidth(served, layout, multiple) : 0)
        return fault(Fault::Kernel, width, multiple);
    return std::nullopt;
}

ServingPlan planServing(const ServingModel& served)
{
    ServingPlan plan{served};
    const Workload& pins = served.workload();
    for (const ServingLayout& layout : candidatesFor(served)) {
        const std::optional<ServingFault> fault = faultOf(served, layout);
        if (!fault || (fault->kind == Fault::Kernel && pins.tp))
            plan.layouts.push_back(served.estimate(layout));
        else if (!plan.fault)
            plan.fault = fault;
    }
    if (plan.layouts.empty())
        return plan;
    plan.fault.reset();
    std::ranges::stable_sort(plan.layouts, {}, [](const ServingEstimate& each) {
        return std::tuple(!each.starts(), each.starts() ? each.speed.request : -each.memory.spare(),
                          each.layout.gpusPerCopy());
    });
    if (plan.layouts.front().starts()) {
        const auto safest = std::ranges::min_element(plan.layouts, {}, [](const ServingEstimate& each) {
            return std::tuple(!each.starts(), !each.surelyStarts(), !each.holdsAll(), guardedRequest(each));
        });
        plan.recommended = static_cast<int>(safest - plan.layouts.begin());
    }
    return plan;
}

std::vector<ServingRemedy> remediesFor(const ServingPlan& plan)
{
    return plan.servesAll() || plan.layouts.empty() ? std::vector<ServingRemedy>() : RemedyFinder(plan).all();
}

} // namespace shardwise
