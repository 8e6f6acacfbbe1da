#include "viewmodels/plan/JobForm.h"

#include "io/TypedText.h"
#include "io/plan/JobSettings.h"
#include "io/plan/PlanKeys.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "text/ScenarioText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise {

JobForm::JobForm(Scenario& scenario, QObject* parent) : QObject(parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &JobForm::refresh);
    connect(&m_pins, &LayoutForm::edited, this, [this] { setPins(m_pins.values()); });
    connect(&m_pins, &LayoutForm::refused, this, &JobForm::refused);
    m_pins.setValues(inputs().pins);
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

void JobForm::choose(int field, int choice)
{
    const int index = choice - (io::jobSettings().at(field).automatic ? 1 : 0);
    set(field, index >= 0 ? std::optional<double>(index) : std::nullopt);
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
        return tr("%1 has no FP8").arg(text::gpuName(*m_scenario.gpu()));
    const auto costs =
        key == u"method" && inputs().technique.adapts() ? m_scenario.state().costs() : std::nullopt;
    return costs ? tr("trains %1 of the weights")
                       .arg(text::percent(costs->trainedParameters() / costs->model().parameters))
                 : QString();
}

QVariantList JobForm::fields() const
{
    PlanInputs whole = PlanInputs::of(job(), inputs().budget());
    if (const auto costs = m_scenario.state().costs())
        whole.nodeRam = std::round(costs->nodeRam() / gibibyte);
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
        if (setting.key == u"node_ram" && !inputs().nodeRam)
            field.unit = tr("%1, assumed").arg(field.unit);
        if (setting.automatic)
            field.choices << tr("Automatic");
        for (const io::JobSetting::Choice& choice : setting.choices) {
            field.choices << choice.label;
            field.choice = static_cast<int>(value.value_or(-1)) + (setting.automatic ? 1 : 0);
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
    QStringList names{tr("Automatic")};
    for (const Framework each : allFrameworks)
        names << text::frameworkName(each);
    return names << tr("Textbook");
}

int JobForm::framework() const
{
    return io::pricingOf(inputs()).value_or(-1) + 1;
}

void JobForm::setFramework(int index)
{
    PlanInputs chosen = inputs();
    io::setPricing(chosen, index > 0 ? std::optional(index - 1) : std::nullopt);
    take(chosen);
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
