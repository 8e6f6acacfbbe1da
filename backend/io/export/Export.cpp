#include "io/export/Export.h"

#include "core/plan/Nearest.h"
#include "core/plan/Validity.h"
#include "text/Format.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutErrorText.h"
#include "text/plan/LayoutText.h"

namespace shardwise::io {

bool refusesLayout(const Target& target, const CostModel& planned, const Layout& layout)
{
    const Framework framework = target.framework;
    const CostModel costs = planned.in(framework);
    const auto objection =
        objectionOf(framework, costs).or_else([&] { return objectionOf(framework, costs, layout); });
    return objection && !objection->holdsForEveryLayout();
}

QString withNearest(const QString& refusal, const std::optional<Estimate>& nearest)
{
    return nearest ? text::paragraph({refusal, Tr::tr("The nearest layout that it runs and that fits is %1.")
                                                   .arg(text::layoutInFull(nearest->layout))})
                   : refusal;
}

Read<Exported> exportLayout(const Target& target, const CostModel& planned, const Layout& layout,
                            const Budget& budget)
{
    const Framework framework = target.framework;
    const CostModel costs = planned.in(framework);
    if (const auto objection = objectionOf(framework, costs))
        return refuse(Tr::tr("Export"), text::causeOf(*objection));
    if (const auto objection = objectionOf(framework, costs, layout))
        return refuse(Tr::tr("Export"), text::causeOf(*objection));

    const Job& job = costs.job();
    if (job.technique.objective == Objective::Dpo)
        return refuse(
            Tr::tr("Export"),
            Tr::tr(
                "the launch files do not train with DPO. Give this layout's settings to TRL's DPOTrainer."));
    if (job.technique.packs && job.exampleLength() < job.sequenceLength)
        return refuse(Tr::tr("Export"), Tr::tr("the launch files pad their examples, and do not pack them."));
    if (const QString lacking = target.whatItLacks(costs); !lacking.isEmpty())
        return refuse(Tr::tr("Export"), lacking);

    const Estimate estimate = costs.estimate(layout);
    Read<Exported> exported =
        target.write({.target = target, .costs = costs, .estimate = estimate, .budget = budget});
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
