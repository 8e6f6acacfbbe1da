#include "viewmodels/cluster/ClusterInput.h"

#include "io/TextFile.h"
#include "scenes/SceneJson.h"
#include "text/InputError.h"
#include "text/Language.h"

#include <QClipboard>

#include <QGuiApplication>
#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

constexpr auto typingPause = 400ms;
constexpr qsizetype longestInBox = 50'000;

QString shownName(const io::ClusterPreset& preset)
{
    return text::translated("Clusters", preset.name);
}

auto gpusOf(const Scenario& scenario)
{
    return std::pair(scenario.gpuCount(), scenario.gpu());
}

} // namespace

ClusterInput::ClusterInput(Scenario& scenario, QObject* parent) : QObject(parent), m_scenario(scenario)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ClusterInput::takeOutcome);
    connect(&scenario, &Scenario::clusterChanged, this, [this] {
        if (m_scenario.state().inputs != m_published)
            adoptScenario();
    });
    adoptScenario();
}

QStringList ClusterInput::fileNames() const
{
    QStringList names;
    for (const io::NamedText& file : m_files)
        names << text::excerpt(file.name);
    return names;
}

QString ClusterInput::problem() const
{
    return m_problem ? text::describe(*m_problem) : QString();
}

QList<Listing> ClusterInput::presets()
{
    QList<Listing> listings;
    for (const io::ClusterPreset& preset : io::clusterPresets())
        listings << Listing{.name = shownName(preset), .facts = text::translated("Clusters", preset.facts)};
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
    m_typing = true;
    setBusy(true);
    m_pause->set(typingPause, [this] { read(); });
}

std::optional<io::ClusterTexts> ClusterInput::draft() const
{
    if (m_text == m_published.paste && m_files == m_published.files)
        return std::nullopt;
    return io::ClusterTexts{.paste = m_text, .files = m_files};
}

void ClusterInput::restore(const std::optional<io::ClusterTexts>& draft)
{
    if (draft == this->draft())
        return;
    adoptScenario();
    if (!draft)
        return;
    m_text = draft->paste;
    m_files = draft->files;
    emit textChanged();
    read();
    m_restoring = true;
}

void ClusterInput::openFiles(const QStringList& paths)
{
    read([paths] { return io::loadClusterFiles(paths); });
}

void ClusterInput::openUrls(const QList<QUrl>& urls)
{
    openFiles(QUrl::toStringList(urls, QUrl::PreferLocalFile));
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
    read([pasted] { return Texts{{.name = tr("a long paste"), .text = io::plainText(pasted)}}; });
    return true;
}

void ClusterInput::adoptScenario()
{
    m_pause->cancel();
    m_typing = false;
    m_published = m_scenario.state().inputs;
    m_files = m_published.files;
    m_additions.clear();
    m_problem.reset();
    if (std::exchange(m_text, m_published.paste) != m_published.paste)
        emit textChanged();
    emit sourcesChanged();
    setBusy(false);
}

void ClusterInput::choosePreset(const QString& name)
{
    const auto preset = std::ranges::find(io::clusterPresets(), name, shownName);
    if (preset != io::clusterPresets().end())
        startOver(withPreset(m_scenario.state(), *preset));
}

void ClusterInput::retranslate()
{
    // Error messages are translated during parsing, so parse again to get the new language.
    if (m_problem) {
        read();
        m_restoring = true;
    }
    emit sourcesChanged();
}

void ClusterInput::clear()
{
    ScenarioState state = m_scenario.state();
    state.inputs = {};
    state.typed = {};
    startOver(state);
}

void ClusterInput::startOver(const ScenarioState& state)
{
    const auto before = gpusOf(m_scenario);
    m_scenario.restore(state);
    adoptScenario();
    emit finished(gpusOf(m_scenario) != before);
}

ClusterInput::Outcome ClusterInput::readAll(const QString& pasted, Texts files,
                                            const QList<Addition>& additions)
{
    std::optional<InputError> refusal;
    for (const Addition& addition : additions) {
        // Check each addition alone, so that good files survive an invalid paste and bad ones are dropped.
        const Read<Texts> added = addition();
        if (const auto alone = added ? io::readClusterInputs({}, *added) : std::unexpected(added.error()))
            files += alone->files;
        else
            refusal = alone.error();
    }
    return {files, io::readClusterInputs(pasted, files), refusal};
}

void ClusterInput::read(Addition more)
{
    m_pause->cancel();
    m_typing = m_restoring = false;
    if (more)
        m_additions << std::move(more);
    setBusy(true);
    // This replaces any running read in the watcher, so it has to include that read's additions too.
    m_watcher.setFuture(QtConcurrent::run(readAll, m_text, m_files, m_additions));
}

void ClusterInput::takeOutcome()
{
    if (!m_busy)
        return;
    const Outcome outcome = m_watcher.result();
    m_files = outcome.files;
    m_additions.clear();
    m_problem = outcome.refusal || outcome.whole ? outcome.refusal : outcome.whole.error();
    const auto before = gpusOf(m_scenario);
    if (outcome.whole)
        m_scenario.setCluster(m_published = *outcome.whole);
    emit sourcesChanged();
    if (!m_restoring)
        emit finished(gpusOf(m_scenario) != before);
    setBusy(m_typing);
}

} // namespace shardwise
