#include "viewmodels/plan/JobForm.h"

#include "io/frameworks/Frameworks.h"
#include "io/settings/PlanSettings.h"
#include "text/Format.h"
#include "text/ScenarioText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

/// Adds serving to the choice of the job, which is a table's first row. The training job stays as it was.
io::SettingTable withServing(io::SettingTable table, bool& serves)
{
    io::SettingRow& job = table.first();
    const auto serving = static_cast<double>(job.type.choices.size());
    job.type = io::SettingType::choice(job.type.choices
                                       << io::SettingType::Choice{u"serve"_s, JobForm::tr("Serve")});
    job.value = {[&serves, serving, training = job.value] { return serves ? serving : training.get(); },
                 [&serves, serving, training = job.value](std::optional<double> index) {
                     serves = index == serving;
                     if (!serves)
                         training.set(index);
                 }};
    return table;
}

} // namespace

JobForm::JobForm(Scenario& scenario, QObject* parent) : Form(true, parent), m_scenario(scenario)
{
    connect(&scenario, &Scenario::changed, this, &JobForm::refresh);
    connect(&m_pins, &LayoutForm::edited, this, [this] { setPins(m_pins.values()); });
    connect(&m_pins, &LayoutForm::refused, this, &JobForm::refused);
    m_pins.setValues(inputs().pins);
}

void JobForm::refresh()
{
    m_pins.setValues(inputs().pins);
    emit changed();
    dismissProblem();
}

void JobForm::take(const PlanInputs& chosen)
{
    m_scenario.setPlan(chosen);
    refresh();
}

void JobForm::apply(const Edit& edit)
{
    PlanInputs chosen = inputs();
    PlanPages pages = m_scenario.state().pages;
    if (edit(withServing(io::planSettings(chosen), pages.serves)) == nullptr)
        return;
    if (chosen.technique.precision > inputs().technique.precision && !remarkOn(u"precision"_s).isEmpty()) {
        refuse(text::closed(remarkOn(u"precision"_s)));
        return;
    }
    const PlanInputs whole = chosen.reconciled(inputs(), io::frameworks());
    take(whole);
    m_scenario.setPages(pages);
    if (whole.pins.framework != chosen.pins.framework)
        emit adjusted(tr("The framework is now: %1.").arg(text::frameworkName(*whole.pins.framework)));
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
    const std::optional<CostModel> costs = inputs().assumedMfu ? m_scenario.state().costs() : std::nullopt;
    const std::optional<int> examples = inputs().examples;
    const Budget budget = m_scenario.state().budget();
    return text::paragraph(
        {examples ? tr("%1 examples × %2 epochs × %3 tokens.")
                        .arg(text::number(*examples), text::number(*budget.epochs),
                             text::number(budget.tokens / std::ceil(*examples * *budget.epochs)))
                  : QString(),
         compares() ? QString()
                    : tr("The run is %1 steps of %2 tokens.")
                          .arg(text::number(std::ceil(budget.tokens / tokens)), text::number(tokens)),
         costs ? text::assumedMfuSentence(*costs, budget) : QString()});
}

QString JobForm::departures() const
{
    PlanInputs chosen = inputs();
    const QJsonObject changed = io::changedSettings({}, chosen);
    QStringList sentences;
    for (const io::SettingRow& row : io::jobSettings(chosen)) {
        if (row.tucked && !QStringList{u"assume_mfu"_s, u"examples"_s, u"epochs"_s}.contains(row.key)
            && changed.contains(row.key))
            sentences << tr("%1: %2.").arg(row.label, row.type.labelOf(*row.value.get()));
    }
    return text::paragraph(sentences << (pinned().isEmpty() ? QString() : tr("Pinned: %1.").arg(pinned())));
}

QString JobForm::remarkOn(const QString& key) const
{
    if (key == u"precision" && !compares() && m_scenario.gpu() && !m_scenario.gpu()->hasFp8())
        return tr("%1 has no FP8").arg(text::gpuName(*m_scenario.gpu()));
    const auto costs =
        key == u"method" && inputs().technique.adapts() ? m_scenario.state().costs() : std::nullopt;
    return costs ? tr("trains %1 of the weights")
                       .arg(text::percent(costs->trainedParameters() / costs->model().parameters))
                 : QString();
}

QList<FormField> JobForm::fields() const
{
    PlanInputs whole = PlanInputs::of(job(), m_scenario.state().budget());
    if (const auto costs = m_scenario.state().costs())
        whole.nodeRam = std::round(costs->nodeRam() / gibibyte);
    PlanInputs chosen = inputs();
    whole.examples = chosen.examples;
    // Each count in a comparison has its own usual batch.
    if (compares())
        whole.globalBatch = chosen.globalBatch;
    bool serves = m_scenario.state().pages.serves;
    io::SettingTable table = withServing(io::jobSettings(whole), serves);
    // The framework comes after the job and the method, because its default depends on them.
    table.insert(2, io::frameworkSetting(chosen));
    QList<FormField> all = fieldsOf(table);
    for (FormField& field : all) {
        field.remark = remarkOn(field.key);
        if (field.key == u"global_batch" && chosen.technique.objective == Objective::Dpo)
            field.unit = tr("pairs");
        if (field.key == u"global_batch" && field.text.isEmpty())
            field.unit = tr("automatic");
        if (field.key == u"node_ram" && !chosen.nodeRam)
            field.unit = tr("%1, assumed").arg(field.unit);
    }
    return all;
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
