#include "core/plan/Nearest.h"
#include "core/plan/Validity.h"
#include "io/TextFile.h"
#include "io/export/Writers.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {
namespace {

struct Target {
    QString version;
    Read<Exported> (*write)(const CostModel&, const Estimate&);
};

Target targetOf(Framework framework)
{
    switch (framework) {
    case Framework::Megatron: return {u"Core 0.19.0"_s, writeMegatron};
    case Framework::DeepSpeed: return {u"0.19.5"_s, writeDeepSpeed};
    case Framework::Torchtitan: break;
    }
    return {u"v0.2.2"_s, writeTorchtitan};
}

} // namespace

QString exportTarget(Framework framework)
{
    return text::frameworkName(framework) + u' ' + targetOf(framework).version;
}

QString comment(QString text)
{
    static const QRegularExpression special(uR"([^\p{L}\p{N} .,，。、_-])"_s);
    return u"# "_s + text.replace(special, u"_"_s);
}

QString headingComment(Framework framework, const CostModel& costs)
{
    const std::string& name = costs.model().name;
    return comment(
        u"%1 on %2 x %3, for %4"_s.arg(name.empty() ? text::modelName(costs.model()) : text::excerpt(name),
                                       QString::number(costs.hardware().gpus),
                                       text::gpuName(costs.hardware().gpu), exportTarget(framework)));
}

QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout)
{
    QList<LayerSpan> chunks;
    for (int chunk = 0; chunk < layout.chunks(); ++chunk)
        chunks << layersOfStage(costs.model().shape.layers, layout.chunks(), chunk);
    return chunks;
}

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
           && std::get<fault::BadLayout>(refusal.fault.kind()).kind != fault::BadLayout::Kind::UnshippedModel;
}

Read<Exported> exportLayout(Framework framework, const CostModel& planned, const Layout& layout)
{
    const CostModel costs = planned.in(framework);
    if (const auto objection = objectionOf(framework, costs.model()))
        return refuse(Tr::tr("Export"), *objection);
    if (const auto objection = objectionOf(framework, costs, layout))
        return refuse(Tr::tr("Export"), *objection);

    const Estimate estimate = costs.estimate(layout);
    Read<Exported> exported = targetOf(framework).write(costs, estimate);
    if (!exported)
        return exported;

    QStringList memory;
    if (estimate.memory.need() > planned.estimate(layout).memory.need())
        memory << Tr::tr("%1 keeps more in memory than the general estimate counts.")
                      .arg(text::frameworkName(framework));
    if (estimate.verdict != FitVerdict::Fits || !memory.isEmpty())
        memory << text::memorySentence(costs, estimate);
    if (const auto fix = estimate.fits() ? std::nullopt : smallChangeThatFits(costs, layout))
        memory << text::fixSentence(estimate, *fix);
    if (costs.model().origin == Model::Origin::Size)
        exported->cautions.prepend(
            Tr::tr("The model is only a size, so its shape is a typical one. Open its config.json."));
    if (!memory.isEmpty())
        (estimate.verdict == FitVerdict::Fits ? exported->notes : exported->cautions)
            .prepend(text::paragraph(memory));
    return exported;
}

} // namespace shardwise::io
