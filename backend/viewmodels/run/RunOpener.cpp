#include "viewmodels/run/RunOpener.h"

#include "io/model/ModelSource.h"
#include "io/run/Paring.h"
#include "io/run/PricedRun.h"

#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

/// What the user told of the run before still counts where the new files are silent.
OwnRun followingOn(const OwnRun& before, const io::RunFiles& whole, bool isSameRun)
{
    const io::Reading read = io::readRun(whole);
    OwnRun run{.files = io::pared(whole), .typed = before.typed, .gpu = before.gpu};
    run.files.modelConfig = {};
    if (!isSameRun)
        run.typed.removeIf([&read](const auto& entry) {
            return entry.key() != u"gpus" || read.facts.contains(entry.key());
        });
    const bool namesSameModel = read[u"model_name"_s] == io::readRun(before.files)[u"model_name"_s]
                                && (isSameRun || read.facts.contains(u"model_name"_s));
    if (before.model.value && namesSameModel && whole.modelConfig.text.isEmpty())
        run.model = before.model;
    else if (const std::optional<Model> model = io::modelOf(read))
        run.model = {QString::fromStdString(model->name), model};
    if (const std::optional<GpuType> gpu = io::gpuOf(read); gpu && !(isSameRun && run.gpu.value))
        run.gpu = {QString::fromStdString(gpu->name), gpu};
    return run;
}

} // namespace

RunOpener::RunOpener(Scenario& scenario, FilePicker* picker, QObject* parent)
    : QObject(parent), m_scenario(scenario), m_picker(picker)
{
    connect(&m_reading, &QFutureWatcherBase::finished, this, [this] {
        take(m_reading.result());
        if (!m_waiting.isEmpty())
            read(m_waiting.takeFirst());
    });
}

void RunOpener::dismissProblem()
{
    if (!std::exchange(m_problem, {}).isEmpty())
        emit changed();
}

void RunOpener::openFiles(const QStringList& paths)
{
    read([paths] { return io::readRunFiles(paths); });
}

void RunOpener::drop(const QList<QUrl>& urls)
{
    const QStringList paths = QUrl::toStringList(urls, QUrl::PreferLocalFile);
    const bool mayBeModel = paths.size() == 1 && m_scenario.state().pages.shown != PlanPages::Page::Run;
    if (mayBeModel && (paths.first().endsWith(u"/config.json") || io::findModel(paths.first())))
        m_scenario.openModel(urls.first());
    else
        openFiles(paths);
}

void RunOpener::paste(const QString& text)
{
    const std::optional<OwnRun>& run = m_scenario.state().pages.run;
    QString name = tr("paste");
    for (int number = 2; run && run->files.names.contains(name); ++number)
        name = tr("paste %1").arg(number);
    read([name, text] { return io::readRunTexts({{name, text}}); });
}

void RunOpener::pickFiles()
{
    if (m_picker != nullptr)
        m_picker->pickSeveral(tr("Open your run's configs, scripts and logs"), this,
                              [this](const QStringList& paths) { openFiles(paths); });
}

void RunOpener::pickFolder()
{
    if (m_picker != nullptr)
        m_picker->pickFolder(tr("Choose your run's folder"), this,
                             [this](const QString& folder) { openFiles({folder}); });
}

void RunOpener::read(const std::function<Read<io::RunFiles>()>& reader)
{
    if (std::exchange(m_busy, true)) {
        m_waiting << reader;
        return;
    }
    m_problem.clear();
    m_reading.setFuture(QtConcurrent::run(reader));
    emit changed();
}

void RunOpener::take(const Read<io::RunFiles>& read)
{
    m_busy = false;
    if (!read) {
        m_problem = text::describe(read.error());
        emit changed();
        emit refused(m_problem);
        return;
    }
    PlanPages pages = m_scenario.state().pages;
    const OwnRun before = pages.run.value_or(OwnRun());
    if (before.files != m_pared)
        m_whole = before.files;
    const bool isSameRun = pages.run && !m_whole.clashesWith(*read);
    if (isSameRun)
        m_whole.add(*read);
    else
        m_whole = *read;
    pages.run = followingOn(before, m_whole, isSameRun);
    pages.shown = PlanPages::Page::Run;
    m_whole.modelConfig = {};
    m_pared = pages.run->files;
    m_scenario.setPages(pages);
    emit changed();
    emit opened();
}

} // namespace shardwise
