#include "viewmodels/cluster/ClusterInput.h"

#include "io/cluster/ClusterPresets.h"
#include "io/cluster/ClusterSource.h"
#include "text/ErrorText.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

constexpr auto typingPause = 400ms;
constexpr qsizetype longestInBox = 50'000;

} // namespace

ClusterInput::ClusterInput(Scenario& scenario, QObject* parent)
    : QObject(parent), m_scenario(scenario), m_files(scenario.cluster())
{
    if (m_files != Cluster())
        m_fileNames << tr("the command line's files");
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ClusterInput::takeOutcome);
}

QString ClusterInput::problem() const
{
    return m_problem ? text::describe(*m_problem) : QString();
}

QVariantList ClusterInput::presets()
{
    QVariantList listings;
    for (const io::ClusterPreset& preset : io::clusterPresets())
        listings << QVariant::fromValue(Listing{.name = preset.name, .facts = preset.facts});
    return listings;
}

void ClusterInput::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) != busy)
        emit busyChanged();
}

void ClusterInput::setText(const QString& text)
{
    if (std::exchange(m_text, text) == text)
        return;
    emit textChanged();
    setBusy(true);
    m_pause->set(typingPause, [this] { read(); });
}

void ClusterInput::openFiles(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names << text::excerpt(QFileInfo(path).fileName().toStdString());
    read([paths] { return io::readClusterFiles(paths); }, names);
}

void ClusterInput::openUrls(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls)
        paths << (url.isLocalFile() ? url.toLocalFile() : url.toString());
    openFiles(paths);
}

void ClusterInput::pickFile(FilePicker* picker)
{
    if (picker != nullptr)
        picker->pickToOpen(tr("Add a file of command output"), {tr("All files (*)")}, this,
                           [this](const QString& path) { openFiles({path}); });
}

bool ClusterInput::takeLongClipboard()
{
    const QString pasted = QGuiApplication::clipboard()->text();
    if (pasted.size() <= longestInBox)
        return false;
    const QString name = tr("a long paste");
    read([pasted, name] { return io::readCluster(pasted, name); }, {name});
    return true;
}

void ClusterInput::startOver(const QString& text)
{
    m_files = {};
    m_fileNames.clear();
    m_scenario.setTypedFacts({});
    setText(text);
    read();
}

void ClusterInput::choosePreset(const QString& name)
{
    const auto preset = std::ranges::find(io::clusterPresets(), name, &io::ClusterPreset::name);
    if (preset == io::clusterPresets().end())
        return;
    m_scenario.setGpu(preset->gpu);
    startOver(preset->text);
}

void ClusterInput::clear()
{
    startOver({});
}

void ClusterInput::read(std::function<Read<Cluster>()> more, const QStringList& names)
{
    m_pause->cancel();
    setBusy(true);
    // A newer read replaces this one in the watcher, so a slow one never overwrites it.
    m_watcher.setFuture(QtConcurrent::run(
        [outcome = Outcome{m_files, m_fileNames}, pasted = m_text, more = std::move(more), names] {
            Outcome result = outcome;
            if (more) {
                result.whole = more();
                if (!result.whole)
                    return result;
                result.files.add(*result.whole);
                result.fileNames << names;
            }
            result.whole = pasted.trimmed().isEmpty() ? Cluster() : io::readCluster(pasted, tr("The paste"));
            if (result.whole)
                result.whole->add(result.files);
            return result;
        }));
}

void ClusterInput::takeOutcome()
{
    const Outcome outcome = m_watcher.result();
    m_files = outcome.files;
    m_fileNames = outcome.fileNames;
    m_problem = outcome.whole ? std::nullopt : std::optional(outcome.whole.error());
    if (outcome.whole)
        m_scenario.setCluster(*outcome.whole);
    emit finished();
    setBusy(false);
}

} // namespace shardwise
