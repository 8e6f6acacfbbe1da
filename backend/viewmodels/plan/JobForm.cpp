#include "viewmodels/plan/JobForm.h"

#include "io/TypedText.h"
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
    connect(&scenario, &Scenario::changed, this, [this] {
        m_problem.clear();
        m_pins.setValues(inputs().pins);
        emit changed();
    });
    connect(&m_pins, &LayoutForm::edited, this, [this] { set(&PlanInputs::pins, m_pins.values()); });
    connect(&m_pins, &LayoutForm::refused, this, &JobForm::refused);
}

template <typename Value>
void JobForm::set(Value PlanInputs::* member, const std::type_identity_t<Value>& value)
{
    PlanInputs changedInputs = inputs();
    changedInputs.*member = value;
    m_problem.clear();
    m_scenario.setPlan(changedInputs);
    emit changed();
}

template <typename Value, typename Typed>
void JobForm::take(Value PlanInputs::* member, const QString& typed, const Read<Typed>& read)
{
    if (typed.trimmed().isEmpty()) {
        set(member, PlanInputs().*member);
    } else if (read) {
        set(member, *read);
    } else {
        m_problem = text::describe(read.error());
        emit changed();
        emit refused(m_problem);
    }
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
    const auto pair = [](int one, int other) {
        return tr("%1 / %2").arg(text::number(one), text::number(other));
    };
    QVariantList facts{
        fact(tr("Parameters"), text::parameterCount(model->parameters)),
        fact(tr("Layers"), text::number(shape.layers)), fact(tr("Hidden size"), text::number(shape.hidden)),
        fact(tr("Heads / KV heads"), pair(shape.attention.heads, shape.attention.keyValueHeads))};
    if (shape.experts)
        facts << fact(tr("Experts / a token"), pair(shape.experts->count, shape.experts->perToken));
    return facts;
}

QVariantList JobForm::clusterFacts() const
{
    const auto hardware = m_scenario.hardware();
    if (!hardware)
        return {};
    const Interconnect& wires = hardware->interconnect;
    const QString link = wires.fastGroup > 1
                             ? tr("%1 on %2").arg(text::number(wires.fastGroup), text::linkName(wires.link))
                             : text::linkName(GpuLink::Pcie);
    // Without a cluster, the heading says it of them all.
    const auto marked = [this](const QString& name, Source source) {
        return source == Source::Assumed && fromCluster() ? tr("%1 (assumed)").arg(name) : name;
    };
    QVariantList facts{
        fact(marked(tr("GPUs a node"), wires.sources.gpusPerNode), text::number(wires.gpusPerNode)),
        fact(marked(link, wires.sources.fastGroup),
             text::bandwidth(wires.fastGroup > 1 ? wires.linkBandwidth : wires.pcieBandwidth)),
        fact(marked(tr("Network a node"), wires.sources.network),
             text::bandwidth(wires.nodeNetworkBandwidth))};
    if (wires.oversubscription > 1)
        facts << fact(tr("Oversubscription"), tr("%1 to 1").arg(text::roundNumber(wires.oversubscription)));
    return facts;
}

QVariantList JobForm::jobFacts() const
{
    return {fact(tr("Tokens a step"), text::parameterCount(job().tokens())),
            fact(tr("Attention, gradients"),
                 tr("%1, %2").arg(io::attentionKeys()[attention()], io::precisionKeys()[gradients()]))};
}

QString JobForm::sequenceLength() const
{
    return text::number(job().sequenceLength);
}

QString JobForm::globalBatch() const
{
    return text::number(job().globalBatch);
}

QString JobForm::tokenBudget() const
{
    return text::exactParameterCount(inputs().tokenBudget);
}

void JobForm::typeSequenceLength(const QString& typed)
{
    take(&PlanInputs::sequenceLength, typed,
         io::readSequenceLength(io::fromLocalNumbers(typed), tr("Sequence")));
}

void JobForm::typeGlobalBatch(const QString& typed)
{
    take(&PlanInputs::globalBatch, typed,
         io::readCount(io::fromLocalNumbers(typed), allowedGlobalBatch, tr("Global batch")));
}

void JobForm::typeTokenBudget(const QString& typed)
{
    take(&PlanInputs::tokenBudget, typed,
         io::readTokenBudget(io::fromLocalNumbers(typed), tr("Tokens in all")));
}

void JobForm::setAttention(int index)
{
    set(&PlanInputs::attention, static_cast<AttentionKernel>(index));
}

void JobForm::setGradients(int index)
{
    set(&PlanInputs::gradients, static_cast<GradientPrecision>(index));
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
    set(&PlanInputs::pins,
        {.values = inputs().pins.values,
         .framework = index > 0 ? std::optional(allFrameworks.at(index - 1)) : std::nullopt});
}

QString JobForm::pinned() const
{
    return text::pinnedSettings(inputs().pins);
}

void JobForm::unpinAll()
{
    set(&PlanInputs::pins, {});
    m_pins.setValues({});
}

} // namespace shardwise
