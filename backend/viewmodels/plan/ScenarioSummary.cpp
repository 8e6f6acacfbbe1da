#include "viewmodels/plan/ScenarioSummary.h"

#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/plan/EstimateText.h"

namespace shardwise {
namespace {

Listing fact(const QString& name, const QString& value)
{
    return Listing{.name = name, .facts = value};
}

} // namespace

ScenarioSummary::ScenarioSummary(const Scenario& scenario, QObject* parent)
    : QObject(parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &ScenarioSummary::changed);
}

QString ScenarioSummary::modelName() const
{
    return m_scenario.model() ? text::modelName(*m_scenario.model()) : tr("Choose…");
}

QString ScenarioSummary::modelWarning() const
{
    const auto& model = m_scenario.model();
    if (model && model->origin == Model::Origin::Size)
        return tr("A typical shape for this size.");
    const auto costs = m_scenario.state().costs();
    return costs ? text::paragraph(text::jobWarnings(*costs)) : QString();
}

QString ScenarioSummary::modelRemark() const
{
    const auto& model = m_scenario.model();
    return model ? tr("%1 parameters, %Ln layer(s)", nullptr, model->shape.layers())
                       .arg(text::parameterCount(model->parameters))
                 : QString();
}

QString ScenarioSummary::gpuRemark() const
{
    const auto hardware = m_scenario.hardware();
    if (!hardware || hardware->gpus == 1)
        return {};
    const Interconnect& wires = hardware->interconnect;
    const QString nodes = tr("%Ln node(s)", nullptr, divideRoundingUp(hardware->gpus, wires.gpusPerNode));
    return (wires.sources.fastGroup == Source::Assumed ? tr("%1, %2 assumed") : tr("%1, with %2"))
        .arg(nodes, text::linkName(wires.linkInUse()));
}

QString ScenarioSummary::gpuName() const
{
    return m_scenario.gpu() ? text::gpuName(*m_scenario.gpu()) : tr("Choose…");
}

QList<Listing> ScenarioSummary::modelFacts() const
{
    const auto& model = m_scenario.model();
    if (!model)
        return {};
    const ModelShape& shape = model->shape;
    QList<Listing> facts{fact(tr("Parameters"), text::parameterCount(model->parameters)),
                         fact(tr("Layers"), text::number(shape.layers())),
                         fact(tr("Hidden size"), text::number(shape.hidden)),
                         fact(tr("Attention heads"), text::number(shape.attention().heads)),
                         fact(tr("Key-value heads"), text::number(shape.attention().keyValueHeads))};
    if (shape.hasExperts()) {
        facts << fact(tr("Experts"), text::number(shape.experts()->count))
              << fact(tr("Experts per token"), text::number(shape.experts()->perToken));
    }
    return facts;
}

QList<Listing> ScenarioSummary::clusterFacts() const
{
    const auto hardware = m_scenario.hardware();
    if (!hardware)
        return {};
    const Interconnect& wires = hardware->interconnect;
    const QString link = text::linkName(wires.linkInUse());
    // Without a cluster, the heading already says that all the values are assumed.
    const auto marked = [this](const QString& name, Source source) {
        return source == Source::Assumed && fromCluster() ? tr("%1 (assumed)").arg(name) : name;
    };
    QList<Listing> facts{
        fact(marked(tr("GPUs per node"), wires.sources.gpusPerNode), text::number(wires.gpusPerNode))};
    if (wires.fastGroup > 1 && wires.fastGroup != wires.gpusPerNode)
        facts << fact(marked(tr("GPUs on %1").arg(link), wires.sources.fastGroup),
                      text::number(wires.fastGroup));
    // Both bandwidths are per GPU, so that they can be compared directly.
    facts << fact(marked(tr("%1 per GPU").arg(link), wires.sources.fastGroup),
                  text::bandwidth(wires.insideNode(hardware->gpus)))
          << fact(marked(tr("Network per GPU"), wires.sources.network),
                  text::bandwidth(wires.networkBandwidth() / wires.gpusPerNode));
    if (wires.oversubscription > 1)
        facts << fact(tr("Oversubscription"), tr("%1 to 1").arg(text::roundNumber(wires.oversubscription)));
    return facts;
}

} // namespace shardwise
