#include "viewmodels/run/RunPage.h"

#include "io/run/RunText.h"
#include "viewmodels/serve/ServingLooks.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace shardwise {

RunPage::RunPage(const ScreenContext& context, CalibrationForm& calibration, QObject* parent)
    : QObject(parent),
      m_scenario(context.scenario),
      m_announcer(context.announcer),
      m_calibration(calibration),
      m_opener(context.scenario, context.filePicker, this)
{
    connect(&m_scenario, &Scenario::planChanged, this, &RunPage::follow);
    // Queued, since the answer restores `m_own` while that is still announcing its change.
    connect(&m_own, &Scenario::changed, this, &RunPage::takeChoices, Qt::QueuedConnection);
    connect(&m_form, &RunForm::told, this, [this](const QString& setting, const QString& value) {
        change([&](OwnRun& run) {
            run.typed.remove(setting);
            if (!value.isEmpty() && io::readRun(run.files, run.typed)[setting] != value)
                run.typed.insert(setting, value);
        });
    });
    connect(&m_opener, &RunOpener::opened, this, &RunPage::answered);
    connect(&m_opener, &RunOpener::refused, &m_announcer, &Announcer::announce);
    connect(&m_form, &Form::refused, &m_announcer, &Announcer::announce);
    connect(&m_own, &Scenario::refused, &m_announcer, &Announcer::announce);
    follow();
}

void RunPage::follow()
{
    const ScenarioState& state = m_scenario.state();
    if (m_run == state.pages.run && m_calibrations == state.plan.calibrations)
        return;
    if (!m_run || !state.pages.run || m_run->files != state.pages.run->files)
        m_form.forgetAsked();
    m_run = state.pages.run;
    m_calibrations = state.plan.calibrations;
    m_tried = -1;
    check();
}

void RunPage::check()
{
    m_check.reset();
    m_server.reset();
    m_refusal.clear();
    m_fixes.clear();
    if (m_run) {
        const io::Told told{m_run->typed, m_run->model.value, m_run->gpu.value, m_calibrations};
        const io::Reading run = io::readRun(m_run->files, told.settings);
        const auto take = [&]<typename Check>(std::optional<Check>& kept, const Read<Check>& checked) {
            kept = checked.value_or(Check{.run = run, .told = told});
            m_refusal = checked ? QString() : text::describe(checked.error());
            m_fixes = fixRowsOf(*kept);
        };
        if (run.tool->serves)
            take(m_server, io::checkServer(m_run->files, told));
        else
            take(m_check, io::checkRun(m_run->files, told));
    }
    refresh();
}

void RunPage::refresh()
{
    m_answer = {};
    m_detail = {};
    m_read = {};
    if (m_check)
        showTraining();
    if (m_server)
        showServer();
    if (m_run)
        m_own.restore(m_mirrored);
    emit changed();
}

void RunPage::mirror(const io::Reading& run, const Hardware* hardware)
{
    m_mirrored = {.model = m_run->model,
                  .gpu = m_run->gpu,
                  .gpus = std::clamp(run[u"gpus"_s].toInt(), 0, static_cast<int>(allowedGpuCount.most))};
    if (hardware != nullptr)
        m_mirrored.gpu = {QString::fromStdString(hardware->gpu.name), hardware->gpu};
}

void RunPage::showTraining()
{
    const io::RunFix* tried = m_tried >= 0 ? &m_check->fixes.at(m_tried) : nullptr;
    const std::optional<io::PricedRun> priced = tried != nullptr ? tried->after : m_check->priced;
    const io::Reading& run = tried != nullptr ? tried->run : m_check->run;
    m_answer = answerOf(*m_check, tried, m_refusal);
    m_read = readRowsOf(m_check->run, run);
    mirror(run, priced ? &priced->costs.hardware() : nullptr);
    if (priced) {
        m_detail = detailOf(priced->costs, priced->estimate);
        m_mirrored.plan = PlanInputs::of(priced->costs.job(), priced->budget);
    }
    m_form.show(run, io::missingFrom(run, m_check->told));
}

void RunPage::showServer()
{
    const io::ServerFix* tried = m_tried >= 0 ? &m_server->fixes.at(m_tried) : nullptr;
    const std::optional<io::PricedServer> priced = tried != nullptr ? tried->after : m_server->priced;
    m_answer = answerOf(*m_server, tried, m_refusal);
    m_read = readRowsOf(m_server->run, m_server->run);
    // Use the GPU as it was chosen: the estimate's copy may have its memory corrected by the log.
    const Hardware hardware{.gpu = m_server->told.gpu.value_or(GpuType())};
    mirror(m_server->run, m_server->told.gpu ? &hardware : nullptr);
    if (priced) {
        m_detail = detailOf(priced->served, priced->estimate);
        m_mirrored.gpus = priced->estimate.layout.gpus();
        m_mirrored.pages.workload = priced->served.workload();
    }
    m_form.show(m_server->run, m_server->missing);
}

void RunPage::change(const std::function<void(OwnRun&)>& edit)
{
    PlanPages pages = m_scenario.state().pages;
    if (!pages.run)
        return;
    edit(*pages.run);
    if (pages.run == m_run) {
        m_tried = -1;
        refresh();
    }
    m_scenario.setPages(pages);
    emit answered();
}

void RunPage::takeChoices()
{
    const ScenarioState chosen = m_own.state();
    if (chosen == m_mirrored)
        return;
    change([&](OwnRun& run) {
        run.model = chosen.model;
        if (chosen.gpu != m_mirrored.gpu)
            run.gpu = chosen.gpu;
        if (chosen.gpus != m_mirrored.gpus)
            run.typed.insert(u"gpus"_s, QString::number(chosen.gpus));
    });
}

QString RunPage::files() const
{
    QStringList names;
    for (const QString& name : m_run ? m_run->files.names : QStringList())
        names << text::excerpt(name);
    return m_run ? tr("Open now: %1").arg(text::shortListOf(names)) : QString();
}

void RunPage::tryFix(int index)
{
    if (index < 0 || index >= m_fixes.size())
        return;
    m_tried = index == m_tried ? -1 : index;
    refresh();
    m_announcer.announce(brief());
}

void RunPage::copyFix(int index)
{
    if (index < 0 || index >= m_fixes.size())
        return;
    QString lines = m_fixes[index].copied;
    QGuiApplication::clipboard()->setText(lines);
    m_announcer.announce(tr("Copied: %1").arg(lines.replace(u'\n', u"; "_s)));
}

void RunPage::plan()
{
    if (m_detail.name.isEmpty())
        return;
    ScenarioState state = m_scenario.state();
    // The search may choose the layout and the overlap afresh.
    if (m_server) {
        Workload& workload = state.pages.workload;
        const int users = workload.users;
        workload = m_mirrored.pages.workload;
        workload.users = users;
        workload.tp = workload.pp = workload.ep = std::nullopt;
    } else {
        state.plan = m_mirrored.plan.withBudgetOf(state.plan);
        state.plan.calibrations = m_calibrations;
        state.plan.technique.tensorOverlap.reset();
    }
    state.pages.serves = serves();
    state.model = m_mirrored.model;
    state.gpu = m_mirrored.gpu;
    state.gpus = m_mirrored.gpus;
    state.pages.shown = PlanPages::Page::Search;
    m_scenario.restore(state);
}

void RunPage::startCalibration()
{
    if (!m_check || !m_check->priced)
        return;
    const auto& [costs, estimate, budget] = *m_check->priced;
    const Measurement measured = m_check->measurement();
    // Only a smoke test logs a peak under TRL, and it fills every sequence.
    m_calibration.start(measured.peak ? costs.atFullLength() : costs, estimate.layout, measured);
}

void RunPage::show()
{
    PlanPages pages = m_scenario.state().pages;
    pages.shown = pages.run ? PlanPages::Page::Run : pages.shown;
    m_scenario.setPages(pages);
}

void RunPage::close()
{
    PlanPages pages = m_scenario.state().pages;
    pages.run.reset();
    if (pages.shown == PlanPages::Page::Run)
        pages.shown = PlanPages::Page::Search;
    m_announcer.announce(tr("Your run is closed. Ctrl+Z brings it back."));
    m_scenario.setPages(pages);
}

void RunPage::retranslate()
{
    check();
    emit m_facts.changed();
}

QString RunPage::brief() const
{
    if (!m_run)
        return {};
    const QString headline = text::closed(m_answer.headline);
    if (m_detail.name.isEmpty())
        return text::paragraph(
            {headline, m_answer.points.isEmpty() ? QString() : m_answer.points.last().facts});
    if (m_tried >= 0)
        return text::paragraph({headline, m_fixes[m_tried].outcome});
    return text::paragraph(
        {headline, m_fixes.isEmpty() ? QString() : tr("The first fix: %1").arg(m_fixes.first().title),
         tr("F2 says more.")});
}

QString RunPage::summary() const
{
    QStringList sentences{text::closed(m_answer.standing), text::closed(m_answer.headline)};
    std::ranges::transform(m_answer.points, std::back_inserter(sentences), &Listing::facts);
    if (!m_fixes.isEmpty() && m_tried < 0)
        sentences << tr("There are %Ln fix(es), and any one is enough.", nullptr,
                        static_cast<int>(m_fixes.size()))
                  << tr("The first fix: %1").arg(m_fixes.first().speech);
    return text::paragraph(sentences << m_answer.insteadOfFixes);
}

} // namespace shardwise
