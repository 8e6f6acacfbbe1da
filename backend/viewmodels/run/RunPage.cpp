#include "viewmodels/run/RunPage.h"

#include "io/run/RunText.h"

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
    m_refusal.clear();
    if (m_run) {
        const io::Told told{m_run->typed, m_run->model.value, m_run->gpu.value, m_calibrations};
        const Read<io::RunCheck> checked = io::checkRun(m_run->files, told);
        m_check =
            checked.value_or(io::RunCheck{.run = io::readRun(m_run->files, told.settings), .told = told});
        if (!checked)
            m_refusal = text::describe(checked.error());
    }
    m_fixes = m_check ? fixRowsOf(*m_check) : QList<FixRow>();
    refresh();
}

void RunPage::refresh()
{
    const io::PricedRun* priced = shownRun();
    m_answer = m_check ? answerOf(*m_check, triedFix(), m_refusal) : RunAnswer();
    m_detail = priced != nullptr ? detailOf(priced->costs, priced->estimate) : LayoutDetail();
    m_read = m_check ? readRowsOf(*m_check, triedFix()) : QList<ReadRow>();
    if (m_check) {
        const io::Reading& run = triedFix() != nullptr ? triedFix()->run : m_check->run;
        m_mirrored = {.model = m_run->model,
                      .gpu = m_run->gpu,
                      .gpus = std::clamp(run[u"gpus"_s].toInt(), 0, static_cast<int>(allowedGpuCount.most))};
        if (priced != nullptr) {
            const GpuType& gpu = priced->costs.hardware().gpu;
            m_mirrored.gpu = {QString::fromStdString(gpu.name), gpu};
            m_mirrored.plan = PlanInputs::of(priced->costs.job(), priced->budget);
        }
        m_own.restore(m_mirrored);
        m_form.show(run, m_check->told);
    }
    emit changed();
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

const io::RunFix* RunPage::triedFix() const
{
    return m_check && m_tried >= 0 ? &m_check->fixes.at(m_tried) : nullptr;
}

const io::PricedRun* RunPage::shownRun() const
{
    if (triedFix() != nullptr)
        return &triedFix()->after;
    return m_check && m_check->priced ? &*m_check->priced : nullptr;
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
    const io::RunFix& fix = m_check->fixes.at(index);
    QGuiApplication::clipboard()->setText(linesToCopy(fix));
    m_announcer.announce(tr("Copied: %1").arg(linesToCopy(fix).replace(u'\n', u"; "_s)));
}

void RunPage::plan()
{
    if (shownRun() == nullptr)
        return;
    ScenarioState state = m_scenario.state();
    PlanInputs inputs = m_mirrored.plan.withBudgetOf(state.plan);
    inputs.calibrations = m_calibrations;
    // The search may choose these afresh.
    inputs.technique.tensorOverlap.reset();
    state.plan = inputs;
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
    if (!m_check)
        return {};
    const QString headline = text::closed(m_answer.headline);
    if (shownRun() == nullptr)
        return text::paragraph(
            {headline, m_answer.points.isEmpty() ? QString() : m_answer.points.last().facts});
    if (triedFix() != nullptr)
        return text::paragraph({headline, io::fixOutcome(*triedFix(), *m_check->priced)});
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
