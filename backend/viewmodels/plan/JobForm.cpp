#include "viewmodels/plan/JobForm.h"

#include "io/TypedText.h"
#include "io/plan/JobSettings.h"
#include "io/plan/PlanKeys.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

namespace shardwise {
namespace {

QVariant fact(const QString& name, const QString& value)
{
    return QVariant::fromValue(Listing{.name = name, .facts = value});
}

} // namespace

JobForm::JobForm(Scenario& scenario, QObject* parent) : QObject(parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &JobForm::refresh);
    connect(&m_pins, &LayoutForm::edited, this, [this] { setPins(m_pins.values()); });
    connect(&m_pins, &LayoutForm::refused, this, &JobForm::refused);
}

void JobForm::refresh()
{
    m_problem.clear();
    m_pins.setValues(inputs().pins);
    emit changed();
}

void JobForm::take(const PlanInputs& chosen)
{
    m_scenario.setPlan(chosen);
    refresh();
}

void JobForm::set(int field, std::optional<double> value)
{
    PlanInputs chosen = inputs();
    io::jobSettings().at(field).member.set(chosen, value);
    take(chosen);
}

void JobForm::setPins(const Pins& pins)
{
    PlanInputs chosen = inputs();
    chosen.pins = pins;
    take(chosen);
}

Job JobForm::job() const
{
    return inputs().jobFor(m_scenario.model() ? m_scenario.model()->shape : ModelShape(),
                           std::max(1, m_scenario.gpuCount()));
}

QString JobForm::modelName() const
{
    return m_scenario.model() ? text::modelName(*m_scenario.model()) : tr("None");
}

QString JobForm::modelWarning() const
{
    const auto& model = m_scenario.model();
    if (model && model->origin == Model::Origin::Size)
        return tr("A typical shape for this size.");
    const auto costs = m_scenario.state().costs();
    return costs ? text::paragraph(text::jobWarnings(*costs)) : QString();
}

QString JobForm::gpuCount() const
{
    return text::number(m_scenario.gpuCount());
}

QString JobForm::gpuName() const
{
    return m_scenario.gpu() ? text::gpuName(*m_scenario.gpu()) : tr("None");
}

QVariantList JobForm::modelFacts() const
{
    const auto& model = m_scenario.model();
    if (!model)
        return {};
    const ModelShape& shape = model->shape;
    QVariantList facts{fact(tr("Parameters"), text::parameterCount(model->parameters)),
                       fact(tr("Layers"), text::number(shape.layers)),
                       fact(tr("Hidden size"), text::number(shape.hidden)),
                       fact(tr("Attention heads"), text::number(shape.attention.heads)),
                       fact(tr("Key-value heads"), text::number(shape.attention.keyValueHeads))};
    if (shape.experts) {
        facts << fact(tr("Experts"), text::number(shape.experts->count))
              << fact(tr("Experts per token"), text::number(shape.experts->perToken));
    }
    return facts;
}

QVariantList JobForm::clusterFacts() const
{
    const auto hardware = m_scenario.hardware();
    if (!hardware)
        return {};
    const Interconnect& wires = hardware->interconnect;
    const QString link = text::linkName(wires.fastGroup > 1 ? wires.link : GpuLink::Pcie);
    // Without a cluster, the heading says it of them all.
    const auto marked = [this](const QString& name, Source source) {
        return source == Source::Assumed && fromCluster() ? tr("%1 (assumed)").arg(name) : name;
    };
    QVariantList facts{
        fact(marked(tr("GPUs per node"), wires.sources.gpusPerNode), text::number(wires.gpusPerNode))};
    if (wires.fastGroup > 1 && wires.fastGroup != wires.gpusPerNode)
        facts << fact(marked(tr("GPUs on %1").arg(link), wires.sources.fastGroup),
                      text::number(wires.fastGroup));
    // Both per GPU, so that the slower link looks slower.
    facts << fact(marked(tr("%1 per GPU").arg(link), wires.sources.fastGroup),
                  text::bandwidth(wires.fastGroup > 1 ? wires.linkBandwidth : wires.pcieBandwidth))
          << fact(marked(tr("Network per GPU"), wires.sources.network),
                  text::bandwidth(wires.nodeNetworkBandwidth / wires.gpusPerNode));
    if (wires.oversubscription > 1)
        facts << fact(tr("Oversubscription"), tr("%1 to 1").arg(text::roundNumber(wires.oversubscription)));
    return facts;
}

QVariantList JobForm::jobFacts() const
{
    QVariantList facts{fact(tr("Tokens per step"), text::number(job().tokens()))};
    for (const QVariant& each : fields()) {
        if (const auto field = each.value<FormField>(); !field.choices.isEmpty())
            facts << fact(field.name, field.choices[field.choice]);
    }
    return facts;
}

QVariantList JobForm::fields() const
{
    QVariantList list;
    for (const io::JobSetting& setting : io::jobSettings()) {
        const double value = *setting.member.get(PlanInputs::of(job(), inputs().tokenBudget));
        FormField field{.key = setting.key,
                        .name = setting.label,
                        .hint = setting.hint,
                        .text = setting.spelling(value),
                        .prominent = setting.prominent};
        for (const io::JobSetting::Choice& choice : setting.choices) {
            field.choices << choice.label;
            field.choice = static_cast<int>(value);
        }
        list << QVariant::fromValue(field);
    }
    return list;
}

void JobForm::type(int field, const QString& typed)
{
    const io::JobSetting setting = io::jobSettings().at(field);
    if (typed.trimmed().isEmpty()) {
        set(field, std::nullopt);
    } else if (const Read<double> value = setting.read(io::fromLocalNumbers(typed), setting.label)) {
        set(field, *value);
    } else {
        m_problem = text::describe(value.error());
        emit changed();
        emit refused(m_problem);
    }
}

QStringList JobForm::frameworks()
{
    QStringList names{tr("Any")};
    for (const Framework each : allFrameworks)
        names << text::frameworkName(each);
    return names;
}

int JobForm::framework() const
{
    return inputs().pins.framework ? static_cast<int>(*inputs().pins.framework) + 1 : 0;
}

void JobForm::setFramework(int index)
{
    setPins({.values = inputs().pins.values,
             .framework = index > 0 ? std::optional(allFrameworks.at(index - 1)) : std::nullopt});
}

QString JobForm::pinned() const
{
    return text::pinnedSettings(inputs().pins);
}

void JobForm::unpinAll()
{
    setPins({});
}

} // namespace shardwise
