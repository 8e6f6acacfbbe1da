#include "viewmodels/plan/JobForm.h"

#include "io/TypedText.h"
#include "io/plan/JobSettings.h"
#include "io/plan/PlanKeys.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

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
    if (chosen.technique.precision > inputs().technique.precision && m_scenario.gpu()
        && !m_scenario.gpu()->hasFp8()) {
        refuse(text::closed(remarkOn(u"precision"_s)));
        return;
    }
    const PlanInputs whole = chosen.reconciled(inputs());
    take(whole);
    if (whole.pins.framework != chosen.pins.framework)
        emit adjusted(tr("The framework is now: %1.").arg(frameworks().at(framework())));
}

void JobForm::refuse(const QString& problem)
{
    m_problem = problem;
    emit changed();
    emit refused(problem);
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

QString JobForm::modelRemark() const
{
    const auto& model = m_scenario.model();
    return model ? tr("%1 parameters, %Ln layer(s)", nullptr, model->shape.layers())
                       .arg(text::parameterCount(model->parameters))
                 : QString();
}

QString JobForm::gpuRemark() const
{
    const auto hardware = m_scenario.hardware();
    if (!hardware || hardware->gpus == 1)
        return {};
    const Interconnect& wires = hardware->interconnect;
    const QString nodes = tr("%Ln node(s)", nullptr, divideRoundingUp(hardware->gpus, wires.gpusPerNode));
    return (wires.sources.fastGroup == Source::Assumed ? tr("%1, %2 assumed") : tr("%1, with %2"))
        .arg(nodes, text::linkName(wires.fastGroup > 1 ? wires.link : GpuLink::Pcie));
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
                  text::bandwidth(wires.insideNode(hardware->gpus)))
          << fact(marked(tr("Network per GPU"), wires.sources.network),
                  text::bandwidth(wires.networkBandwidth() / wires.gpusPerNode));
    if (wires.oversubscription > 1)
        facts << fact(tr("Oversubscription"), tr("%1 to 1").arg(text::roundNumber(wires.oversubscription)));
    return facts;
}

QString JobForm::runSentence() const
{
    const double tokens = job().tokens();
    return tr("The run is %1 steps of %2 tokens.")
        .arg(text::number(std::ceil(inputs().budget().tokens / tokens)), text::number(tokens));
}

QString JobForm::departures() const
{
    QStringList sentences;
    for (const io::JobSetting& setting : io::jobSettings()) {
        const std::optional<double> value = setting.member.get(inputs());
        if (setting.place != io::JobSetting::Place::Dialog || value == setting.member.get(PlanInputs()))
            continue;
        sentences << tr("%1: %2.").arg(setting.label, setting.choices.isEmpty()
                                                          ? setting.spelling(*value)
                                                          : setting.choices[static_cast<int>(*value)].label);
    }
    return text::paragraph(sentences << (pinned().isEmpty() ? QString() : tr("Pinned: %1.").arg(pinned())));
}

QString JobForm::remarkOn(const QString& key) const
{
    if (key == u"precision" && m_scenario.gpu() && !m_scenario.gpu()->hasFp8())
        return tr("%1 has no FP8").arg(gpuName());
    const auto costs =
        key == u"method" && inputs().technique.adapts() ? m_scenario.state().costs() : std::nullopt;
    return costs ? tr("trains %1 of the weights")
                       .arg(text::percent(costs->trainedParameters() / costs->model().parameters))
                 : QString();
}

QVariantList JobForm::fields() const
{
    const PlanInputs whole = PlanInputs::of(job(), inputs().budget());
    QVariantList list;
    for (const io::JobSetting& setting : io::jobSettings()) {
        const std::optional<double> value = setting.member.get(whole);
        FormField field{.key = setting.key,
                        .name = setting.label,
                        .hint = setting.hint,
                        .text = value ? setting.spelling(*value) : QString(),
                        .unit = setting.unit,
                        .remark = remarkOn(setting.key),
                        .prominent = setting.place != io::JobSetting::Place::Dialog};
        for (const io::JobSetting::Choice& choice : setting.choices) {
            field.choices << choice.label;
            field.choice = static_cast<int>(*value);
        }
        list << QVariant::fromValue(field);
    }
    return list;
}

int JobForm::indexOf(const QString& key)
{
    const QList<io::JobSetting> settings = io::jobSettings();
    return static_cast<int>(std::ranges::find(settings, key, &io::JobSetting::key) - settings.begin());
}

void JobForm::type(int field, const QString& typed)
{
    const io::JobSetting setting = io::jobSettings().at(field);
    if (typed.trimmed().isEmpty()) {
        set(field, std::nullopt);
    } else if (const Read<double> value = setting.read(io::fromLocalNumbers(typed), setting.label)) {
        set(field, *value);
    } else {
        refuse(text::describe(value.error()));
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
    return text::pinnedSettings({.values = inputs().pins.values});
}

void JobForm::unpinAll()
{
    setPins({.framework = inputs().pins.framework});
}

} // namespace shardwise
