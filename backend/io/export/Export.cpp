#include "core/plan/Nearest.h"
#include "core/plan/Validity.h"
#include "io/TextFile.h"
#include "io/export/Writers.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

namespace shardwise::io {
namespace {

Read<Exported> write(const PlannedRun& run)
{
    switch (frameworkOf(run.target)) {
    case Framework::Megatron: return writeMegatron(run);
    case Framework::DeepSpeed: return writeDeepSpeed(run);
    case Framework::Torchtitan: return writeTorchtitan(run);
    case Framework::Transformers: break;
    }
    return writeTransformers(run);
}

} // namespace

InputError withNearest(InputError refusal, const CostModel& planned, const Layout& layout,
                       const Watcher& watcher)
{
    if (!mayHaveNearest(refusal))
        return refusal;
    auto objection = std::get<fault::BadLayout>(refusal.fault.kind());
    if (const auto nearest = nearestAsFast(planned.in(objection.framework), layout, watcher))
        objection.nearest = nearest->layout;
    refusal.fault = objection;
    return refusal;
}

bool mayHaveNearest(const InputError& refusal)
{
    return refusal.fault.is<fault::BadLayout>()
           && !std::get<fault::BadLayout>(refusal.fault.kind()).holdsForEveryLayout();
}

Read<Exported> exportLayout(Target target, const CostModel& planned, const Layout& layout,
                            const Budget& budget)
{
    const Framework framework = frameworkOf(target);
    const CostModel costs = planned.in(framework);
    if (const auto objection = objectionOf(framework, costs))
        return refuse(Tr::tr("Export"), *objection);
    if (const auto objection = objectionOf(framework, costs, layout))
        return refuse(Tr::tr("Export"), *objection);

    const Estimate estimate = costs.estimate(layout);
    Read<Exported> exported =
        write({.target = target, .costs = costs, .estimate = estimate, .budget = budget});
    if (!exported)
        return exported;

    QStringList memory;
    if (estimate.memory.need() > planned.estimate(layout).memory.need())
        memory << Tr::tr("%1 keeps more in memory than the general estimate counts.")
                      .arg(text::frameworkName(framework));
    if (estimate.verdict != FitVerdict::Fits || !memory.isEmpty())
        memory << text::memorySentence(costs, estimate);
    if (const auto fix = estimate.fits() ? std::nullopt : smallChangeThatFits(costs, layout))
        memory << text::fixSentence(costs, estimate, *fix);
    if (costs.model().origin == Model::Origin::Size)
        exported->cautions.prepend(
            Tr::tr("The model is only a size, so its shape is a typical one. Open its config.json."));
    if (!memory.isEmpty())
        (estimate.verdict == FitVerdict::Fits ? exported->notes : exported->cautions)
            .prepend(text::paragraph(memory));
    if (const QString host = text::hostSentence(costs, estimate); !host.isEmpty())
        exported->notes << host;
    return exported;
}

} // namespace shardwise::io
