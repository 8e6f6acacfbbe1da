#include "core/plan/Validity.h"

#include "core/cost/FrameworkSpec.h"

#include <algorithm>
#include <initializer_list>

namespace shardwise {
namespace {

using Kind = fault::BadLayout::Kind;

struct Constraint {
    Kind kind;
    bool broken = false;
    int number = 0;
    int divisor = 0;
};

Constraint divides(Kind kind, int number, int divisor)
{
    return {.kind = kind, .broken = number % divisor != 0, .number = number, .divisor = divisor};
}

std::optional<fault::BadLayout> firstBroken(const LayoutSettings& settings,
                                            std::initializer_list<Constraint> rules)
{
    const Constraint* rule = std::ranges::find(rules, true, &Constraint::broken);
    if (rule == rules.end())
        return std::nullopt;
    return fault::BadLayout{
        .kind = rule->kind, .settings = settings, .number = rule->number, .divisor = rule->divisor};
}

std::optional<fault::BadLayout> firstObjection(Framework framework, const CostModel& costs,
                                               const Layout& layout,
                                               std::initializer_list<RuleQuery::Scope> scopes)
{
    for (const RuleQuery::Scope scope : scopes) {
        if (!framework->objection({scope, costs, layout}))
            continue;
        return fault::BadLayout{
            .kind = scope <= RuleQuery::Scope::Job ? Kind::JobInFramework : Kind::LayoutInFramework,
            .settings = layout.settings(),
            .objection = [=] { return framework->objection({scope, costs, layout, true}).value(); }};
    }
    return std::nullopt;
}

} // namespace

std::expected<Layout, fault::BadLayout> layoutFor(const CostModel& costs, LayoutSettings settings)
{
    const ModelShape& shape = costs.model().shape;
    const int gpus = costs.hardware().gpus;
    const Technique& technique = costs.job().technique;
    const bool fp8 = technique.precision == Precision::Fp8;
    const double replica = 1.0 * settings.tp * settings.cp * settings.pp;
    const double chunks = 1.0 * settings.pp * (settings.pp > 1 ? settings.virtualStages : 1);
    if (replica > gpus)
        return std::unexpected(*firstBroken(settings, {{Kind::TooFewGpus, true, gpus}}));
    if (const auto fault = firstBroken(
            settings,
            {{Kind::NoFp8OnGpu, fp8 && !costs.hardware().gpu.hasFp8()},
             {Kind::QuantisedFp8, fp8 && technique.method == Method::Qlora},
             divides(Kind::GpusLeftOver, gpus, static_cast<int>(replica)),
             divides(Kind::Heads, shape.headsUndividedBy(settings.tp), settings.tp),
             divides(Kind::KeyValueHeads, shape.keyValueHeadsUndividedBy(settings.tp), settings.tp),
             {Kind::Layers, settings.pp > shape.layers() || chunks > mostChunks(shape), shape.layers()},
             divides(Kind::Sequence, costs.job().sequenceLength, settings.cp),
             {Kind::NoExperts, settings.ep > 1 && !shape.hasExperts()},
             divides(Kind::Experts, shape.hasExperts() ? shape.experts()->count : 0, settings.ep),
             divides(Kind::ExpertGpus, gpus / settings.pp, settings.ep)}))
        return std::unexpected(*fault);

    const Layout layout = Layout::create(gpus, settings).value();
    const int batch = costs.job().globalBatch;
    if (batch % layout.dp() != 0 || batch / layout.dp() % layout.microBatch() != 0)
        return std::unexpected(*firstBroken(settings, {{Kind::Batch, true, batch, layout.dp()}}));
    return layout;
}

std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs)
{
    return firstObjection(framework, costs, {}, {RuleQuery::Scope::Model});
}

std::optional<fault::BadLayout> objectionOf(Framework framework, const CostModel& costs, const Layout& layout)
{
    using Scope = RuleQuery::Scope;
    return firstObjection(framework, costs, layout, {Scope::Job, Scope::Split, Scope::Schedule});
}

} // namespace shardwise
