#include "core/plan/Search.h"
#include "core/plan/Validity.h"
#include "io/TextFile.h"
#include "io/export/Writers.h"
#include "text/ErrorText.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace shardwise::io {

QString exportTarget(Framework framework)
{
    const QStringList versions{u"Core 0.20.0"_s, u"0.19.6"_s, u"v0.2.2"_s};
    return text::frameworkName(framework) + u' ' + versions[static_cast<int>(framework)];
}

QString headingComment(Framework framework, const CostModel& costs)
{
    static const QRegularExpression special(uR"([^\p{L}\p{N} ._-])"_s);
    const auto inert = [](QString name) { return name.replace(special, u"_"_s); };
    const std::string& name = costs.model().name;
    return u"# %1 on %2 x %3, for %4"_s.arg(
        inert(name.empty() ? text::modelName(costs.model()) : text::excerpt(name)),
        QString::number(costs.hardware().gpus), inert(text::gpuName(costs.hardware().gpu)),
        exportTarget(framework));
}

QList<LayerSpan> chunksOf(const CostModel& costs, const Layout& layout)
{
    QList<LayerSpan> chunks;
    for (int chunk = 0; chunk < layout.chunks(); ++chunk)
        chunks << layersOfStage(costs.model().shape.layers, layout.chunks(), chunk);
    return chunks;
}

Read<Exported> exportLayout(Framework framework, const CostModel& costs, const Estimate& estimate)
{
    if (auto objection = objectionOf(framework, costs, estimate.layout)) {
        if (const auto nearest = nearestFor(framework, costs, estimate.layout))
            objection->nearest = nearest->layout;
        return refuse(Tr::tr("Export"), *objection);
    }

    constexpr std::array writers{writeMegatron, writeDeepSpeed, writeTorchtitan};
    Exported exported = writers.at(static_cast<int>(framework))(costs, estimate);
    if (costs.model().origin == Model::Origin::Size)
        exported.notes.prepend(
            Tr::tr("The model is only a size, so its shape is a typical one. Open its config.json."));
    if (estimate.verdict != FitVerdict::Fits)
        exported.notes.prepend(text::memorySentence(costs, estimate));
    return exported;
}

} // namespace shardwise::io
