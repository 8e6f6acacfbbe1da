#include "viewmodels/plan/CalibrationForm.h"

#include "core/cost/FrameworkProfile.h"
#include "text/Notes.h"
#include "text/plan/AccuracyText.h"
#include "text/plan/EstimateText.h"
#include "text/plan/LayoutText.h"

using namespace Qt::StringLiterals;

namespace shardwise {

CalibrationForm::CalibrationForm(Scenario& scenario, Announcer& announcer, QObject* parent)
    : Form(true, parent), m_scenario(scenario), m_announcer(announcer)
{
    connect(&scenario, &Scenario::planChanged, this, &Form::changed);
    connect(this, &Form::refused, &announcer, &Announcer::announce);
}

void CalibrationForm::start(const CostModel& costs, const Layout& layout, const Measurement& measured)
{
    m_costs = costs.uncorrected();
    m_estimate = m_costs->estimate(layout);
    m_typed = {measured.step, measured.peak.transform([](Bytes bytes) { return bytes / gibibyte; })};
    dismissProblem();
    emit changed();
}

QString CalibrationForm::subject() const
{
    if (!m_costs)
        return {};
    return tr("Give what you measured of %1, with %2, as %3. The estimate is %4 a step, and a peak of %5.")
        .arg(text::scenarioTitle(m_costs->model(), m_costs->hardware()), text::jobName(m_costs->job()),
             text::layoutInFull(m_estimate.layout), text::duration(m_estimate.time()),
             text::memory(reportedPeak(*m_costs, m_estimate)));
}

io::SettingTable CalibrationForm::tableOf(Typed& typed) const
{
    const bool reserved = m_costs && profileOf(m_costs->job().framework).reportsReserved;
    return {{.key = u"step_seconds"_s,
             .value = io::bindTo(typed.step),
             .type = io::SettingType::amount(allowedStepSeconds, nullptr, text::roundNumber),
             .label = tr("Step time"),
             .unit = tr("seconds")},
            {.key = u"peak_gib"_s,
             .value = io::bindTo(typed.peakGibibytes),
             .type = io::SettingType::amount(allowedPeakGibibytes, nullptr, text::roundNumber),
             .label = reserved ? tr("Peak reserved memory") : tr("Peak allocated memory"),
             .unit = tr("GiB")}};
}

QList<FormField> CalibrationForm::fields() const
{
    Typed typed = m_typed;
    return fieldsOf(tableOf(typed));
}

void CalibrationForm::apply(const Edit& edit)
{
    if (edit(tableOf(m_typed)) == nullptr)
        return;
    emit changed();
    dismissProblem();
}

QString CalibrationForm::refusalOf(Implausible fault) const
{
    switch (fault) {
    case Implausible::Step:
        return tr("That step is so far from the estimate that it must be of another job. Check the batch and "
                  "the length.");
    case Implausible::PeakBelowState:
        return tr("The model's state alone takes %1, so that peak must be of another layout.")
            .arg(text::memory(m_estimate.memory.state.total()));
    case Implausible::PeakAboveGpu: break;
    }
    return tr("That peak is more than this GPU has.");
}

bool CalibrationForm::keep()
{
    if (!m_costs || !problem().isEmpty())
        return false;
    if (!m_typed.step && !m_typed.peakGibibytes) {
        refuse(tr("Give a step time, a peak, or both."));
        return false;
    }
    const auto calibration = calibrate(
        *m_costs, m_estimate.layout,
        {m_typed.step, m_typed.peakGibibytes.transform([](double amount) { return amount * gibibyte; })});
    if (!calibration) {
        refuse(refusalOf(calibration.error()));
        return false;
    }
    PlanInputs inputs = m_scenario.state().plan;
    inputs.keep(*calibration);
    if (inputs.calibrations.size() > mostCalibrations) {
        refuse(tr("At most %1 measurements are kept. Remove one first.").arg(mostCalibrations));
        return false;
    }
    m_announcer.announce(
        tr("The estimates are corrected: %1.").arg(text::correctionWords(calibration->correction)));
    m_scenario.setPlan(inputs);
    return true;
}

QStringList CalibrationForm::kept() const
{
    QStringList lines;
    for (const auto& [model, gpu, gpus, measured, correction] : m_scenario.state().plan.calibrations) {
        const double size = QString::fromStdString(model).toDouble();
        lines << tr("%1 on %2 × %3 took %4, which gives %5.")
                     .arg(size > 0 ? text::parameterCount(size) : text::excerpt(model), text::number(gpus),
                          text::excerpt(gpu),
                          text::listOf(text::applicable(
                              {{measured.step.has_value(), text::duration(measured.step.value_or(0))},
                               {measured.peak.has_value(), text::memory(measured.peak.value_or(0))}})),
                          text::correctionWords(correction));
    }
    return lines;
}

void CalibrationForm::remove(int index)
{
    PlanInputs inputs = m_scenario.state().plan;
    if (index < 0 || index >= std::ssize(inputs.calibrations))
        return;
    inputs.calibrations.erase(inputs.calibrations.begin() + index);
    m_announcer.announce(tr("The measurement is removed."));
    m_scenario.setPlan(inputs);
}

} // namespace shardwise
