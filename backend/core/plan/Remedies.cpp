#include "core/plan/Remedies.h"

#include "core/cost/Constants.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace shardwise {
namespace {

/// The most RAM to suggest. Few nodes have more.
constexpr Bytes largestHost = 2048 * gibibyte;

/// A modified job to try as a remedy.
struct Request {
    const Frameworks& frameworks;
    const Model& model;
    Hardware hardware;
    PlanInputs inputs;
    const Watcher& watcher;
    bool needsFramework = true; ///< Falling back on the textbook's pricing is no remedy.

    [[nodiscard]] CostModel costs() const { return inputs.costsFor(model, hardware); }

    [[nodiscard]] bool fits() const
    {
        PlanInputs leanest = inputs;
        leanest.pins = inputs.pins.leanest();
        const Plan plan = planFor(frameworks, model, hardware, leanest, 1, watcher);
        return plan.ranking.surelyFits() && !(plan.unrunnable && needsFramework);
    }

    [[nodiscard]] std::optional<Remedy> tried(std::vector<Lever> levers) const
    {
        if (!fits())
            return std::nullopt;
        return Remedy{.levers = std::move(levers), .inputs = inputs, .gpus = hardware.gpus};
    }

    /// Doubles the node's RAM until the job fits, up to `largestHost`.
    [[nodiscard]] std::optional<Remedy> triedWithMoreRam(std::vector<Lever> levers) const
    {
        Request larger = *this;
        larger.inputs.nodeRam = largestHost / gibibyte;
        if (!larger.fits())
            return std::nullopt;
        levers.push_back(Lever::MoreRam);
        for (auto ram = 2 * std::bit_floor(static_cast<unsigned>(costs().nodeRam() / gibibyte));
             ram * gibibyte <= largestHost; ram *= 2) {
            larger.inputs.nodeRam = ram;
            if (auto remedy = larger.tried(levers))
                return remedy;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool fitsWith(const Pins& pins, bool textbook) const
    {
        Request repinned = *this;
        repinned.inputs.pins = pins;
        repinned.inputs.textbook = textbook;
        return repinned.fits();
    }
};

/// Applies `lever` to `inputs`. Returns whether that changed anything.
bool pull(Lever lever, PlanInputs& inputs)
{
    const auto raise = []<typename Value>(Value& setting, Value wanted) {
        return std::exchange(setting, std::max(setting, wanted)) < wanted;
    };
    Technique& technique = inputs.technique;
    switch (lever) {
    case Lever::ChunkedLoss:
        // By default a framework already uses its lowest-memory loss.
        return (technique.loss || inputs.textbook)
               && std::exchange(technique.loss, Loss::Chunked) != Loss::Chunked;
    case Lever::Recompute: {
        std::optional<int>& pinned = inputs.pins[Setting::Recompute];
        return pinned && raise(*pinned, static_cast<int>(Recompute::Full));
    }
    case Lever::Lora: return raise(technique.method, Method::Lora);
    case Lever::Qlora:
        return technique.precision == Precision::Bf16 && raise(technique.method, Method::Qlora);
    case Lever::OffloadOptimizer: return raise(technique.offload, Offload::Optimizer);
    case Lever::OffloadAll: return raise(technique.offload, Offload::All);
    case Lever::MoreRam:
    case Lever::ShorterSequence:
    case Lever::MoreGpus: break;
    }
    return false;
}

std::optional<Remedy> withLevers(Request request, const std::vector<Lever>& levers)
{
    PlanInputs& inputs = request.inputs;
    const Method before = inputs.technique.method;
    for (const Lever lever : levers)
        pull(lever, inputs);
    // Suggest adapters only with a framework that can run them.
    if (inputs.technique.method != before) {
        inputs.allowAdapters(request.frameworks);
        request.needsFramework = true;
    }
    // The RAM size is usually assumed, so also suggest an offload together with the RAM it needs.
    return request.tried(levers).or_else([&] {
        return inputs.technique.offload != Offload::None ? request.triedWithMoreRam(levers) : std::nullopt;
    });
}

/// Adapters save so much that they are offered even if they also need a chunked loss or offload.
std::optional<Remedy> withAdapters(const Request& request, Lever adapters)
{
    using enum Lever;
    std::optional<Remedy> found = withLevers(request, {adapters});
    if (PlanInputs inputs = request.inputs; !found && pull(ChunkedLoss, inputs))
        found = withLevers(request, {ChunkedLoss, adapters});
    if (found)
        return found;
    return withLevers(request, {adapters, OffloadAll});
}

/// Adds levers in order until the job fits, then removes those that are not needed.
std::optional<Remedy> combined(const Request& request, const std::vector<Lever>& available)
{
    std::vector<Lever> levers;
    std::optional<Remedy> found;
    for (auto next = available.begin(); next != available.end() && !found; ++next) {
        levers.push_back(*next);
        found = withLevers(request, levers);
    }
    for (std::size_t place = levers.size(); found && place-- > 0;) {
        std::vector<Lever> fewer = found->levers;
        std::erase(fewer, levers[place]);
        std::erase(fewer, Lever::MoreRam);
        if (const auto leaner = withLevers(request, fewer))
            found = leaner;
    }
    return found;
}

/// Tries only counts that divide well: 1, 3, 5 or 7 times a power of two, in whole nodes above one node.
std::optional<Remedy> moreGpus(Request request)
{
    constexpr int largestOddFactor = 7;
    const Technique& technique = request.inputs.technique;
    const bool plain =
        !technique.adapts() && technique.optimizer == Optimizer::Adam && technique.offload == Offload::None;
    const Bytes leastEach = plain                               ? statePerParameter.total()
                            : technique.offload == Offload::All ? 0
                                                                : constants.perQuantised;
    const double tooFew = leastEach * request.model.parameters / request.costs().capacity();
    const int node = request.hardware.interconnect.gpusPerNode;
    for (int& gpus = ++request.hardware.gpus; gpus <= mostGpus; ++gpus) {
        const int units = gpus <= node ? gpus : gpus / node;
        const bool round = (gpus <= node || gpus % node == 0)
                           && units >> std::countr_zero(static_cast<unsigned>(units)) <= largestOddFactor;
        if (auto remedy = round && gpus > tooFew ? request.tried({Lever::MoreGpus}) : std::nullopt)
            return remedy;
    }
    return std::nullopt;
}

std::optional<Remedy> shorterSequence(Request request)
{
    constexpr int shortestUseful = 128;
    const int given = request.costs().job().sequenceLength;
    for (auto length = static_cast<int>(std::bit_floor<unsigned>(given - 1)); length >= shortestUseful;
         length /= 2) {
        request.inputs.sequenceLength = length;
        if (auto remedy = request.tried({Lever::ShorterSequence}))
            return remedy;
    }
    return std::nullopt;
}

std::vector<Remedy> cheapestFirst(const Request& request)
{
    using enum Lever;
    std::vector<Lever> available{ChunkedLoss, Recompute, Lora, Qlora, OffloadOptimizer, OffloadAll};
    std::erase_if(available, [&](Lever lever) {
        PlanInputs inputs = request.inputs;
        return !pull(lever, inputs);
    });

    std::vector<Remedy> remedies;
    const auto add = [&remedies](const std::optional<Remedy>& remedy) {
        if (remedy)
            remedies.push_back(*remedy);
    };
    add(request.triedWithMoreRam({}));
    for (const Lever lever : available) {
        if (lever == Lora || lever == Qlora)
            add(withAdapters(request, lever));
        // Skip full offload if optimizer offload is enough, since it is only slower.
        else if (lever != OffloadAll || remedies.empty()
                 || remedies.back().levers.front() != OffloadOptimizer)
            add(withLevers(request, {lever}));
    }
    if (remedies.empty())
        add(combined(request, available));
    // Not every framework has a chunked loss for every model.
    if (remedies.empty() && std::erase(available, ChunkedLoss) > 0)
        add(combined(request, available));
    add(shorterSequence(request));
    add(moreGpus(request));
    return remedies;
}

} // namespace

const Remedy* Remedies::with(Lever lever) const
{
    const auto found = std::ranges::find(cheapestFirst, std::vector{lever}, &Remedy::levers);
    return found != cheapestFirst.end() ? &*found : nullptr;
}

std::vector<Framework> otherFrameworksFor(const Frameworks& frameworks, const Model& model,
                                          const Hardware& hardware, const PlanInputs& inputs,
                                          const Watcher& watcher)
{
    const Request request{
        .frameworks = frameworks, .model = model, .hardware = hardware, .inputs = inputs, .watcher = watcher};
    const Pins& pins = inputs.pins;
    std::vector<Framework> others;
    std::ranges::copy_if(frameworks, std::back_inserter(others), [&](Framework other) {
        return pins.framework && pins.framework != other
               && request.fitsWith({.values = pins.values, .framework = other}, false);
    });
    return others;
}

Remedies remediesFor(const Frameworks& frameworks, const Plan& plan, const PlanInputs& inputs,
                     const Watcher& watcher)
{
    const Model& model = plan.costs.model();
    const Hardware& hardware = plan.costs.hardware();
    const Request request{.frameworks = frameworks,
                          .model = model,
                          .hardware = hardware,
                          .inputs = inputs,
                          .watcher = watcher,
                          .needsFramework = !plan.unrunnable};
    const Pins& pins = inputs.pins;

    Remedies remedies{.cheapestFirst = cheapestFirst(request),
                      .anyFramework = pins.framework && request.fitsWith({.values = pins.values}, true),
                      .frameworks = otherFrameworksFor(frameworks, model, hardware, inputs, watcher)};
    for (const Setting setting : allSettings) {
        Pins freed = pins;
        if (std::exchange(freed[setting], std::nullopt) && request.fitsWith(freed, inputs.textbook))
            remedies.unpinning.push_back(setting);
    }
    remedies.unpinningAll =
        remedies.unpinning.empty() && request.fitsWith({.framework = pins.framework}, inputs.textbook);
    return remedies;
}

} // namespace shardwise
