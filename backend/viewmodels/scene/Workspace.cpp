#include "viewmodels/scene/Workspace.h"

#include "io/TextFile.h"
#include "text/ErrorText.h"
#include "text/Format.h"
#include "text/PassText.h"
#include "text/ScenarioText.h"
#include "viewmodels/shell/Session.h"

#include <QCryptographicHash>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto suffix = "shardwise"_L1;

QString describe(const Scene& scene)
{
    const auto hardware = scene.scenario.hardware();
    const auto& model = scene.scenario.model.value;
    const QString title = hardware && model ? text::scenarioTitle(*model, *hardware) : QString();
    switch (scene.view.screen) {
    case ScreenId::Tensor:
        return Workspace::tr("Tensor. %1").arg(text::shapeSentence(scene.view.tensor.shape));
    case ScreenId::Plan: return Workspace::tr("Plan. %1").arg(title);
    case ScreenId::Cluster: return Workspace::tr("Cluster. %1").arg(title);
    case ScreenId::Decide: return Workspace::tr("Decide. %1").arg(title);
    case ScreenId::Learn: break;
    }
    return Workspace::tr("Learn");
}

/// Empty for a file that is gone.
QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace

Workspace::Workspace(Session& session) : QObject(&session), m_session(session) {}

QString Workspace::fileName() const
{
    return QFileInfo(m_path).fileName();
}

QVariantList Workspace::listings() const
{
    QVariantList list;
    for (const Bookmark& bookmark : m_bookmarks)
        list << QVariant::fromValue(Listing{.name = bookmark.name, .facts = describe(bookmark.scene)});
    return list;
}

bool Workspace::accepts(const QString& name) const
{
    const bool fine = !io::plainText(name).trimmed().isEmpty() && name.size() <= Bookmark::longestName;
    if (!fine)
        m_session.announcer()->complain(
            tr("Give the bookmark a name of up to %1 characters.").arg(Bookmark::longestName));
    return fine;
}

void Workspace::conclude(const QString& sentence)
{
    m_history.record(m_bookmarks);
    m_session.announcer()->dismissProblem();
    m_session.announcer()->announce(sentence);
    emit changed();
}

bool Workspace::add(const QString& name)
{
    if (m_bookmarks.size() == WorkspaceFile::mostBookmarks) {
        m_session.announcer()->complain(
            tr("A workspace holds up to %1 bookmarks.").arg(WorkspaceFile::mostBookmarks));
        return false;
    }
    if (!accepts(name.simplified()))
        return false;
    m_bookmarks << Bookmark{.name = name.simplified(), .scene = m_session.director()->capture()};
    m_current = static_cast<int>(m_bookmarks.size()) - 1;
    conclude(tr("Added bookmark %1: %2.").arg(text::number(m_current + 1), name.simplified()));
    return true;
}

bool Workspace::rename(int index, const QString& name)
{
    if (!has(index) || !accepts(name.simplified()))
        return false;
    m_bookmarks[index].name = name.simplified();
    conclude(tr("Renamed to %1.").arg(name.simplified()));
    return true;
}

void Workspace::remove(int index)
{
    if (!has(index))
        return;
    m_current -= index <= m_current ? 1 : 0;
    conclude(tr("Removed %1.").arg(m_bookmarks.takeAt(index).name));
}

void Workspace::move(int index, int offset)
{
    if (!has(index) || !has(index + offset))
        return;
    m_bookmarks.move(index, index + offset);
    m_current = -1;
    conclude(
        tr("%1 is now number %2.").arg(m_bookmarks[index + offset].name, text::number(index + offset + 1)));
}

void Workspace::undo()
{
    m_current = canUndo() ? -1 : m_current;
    conclude(m_history.undo() ? tr("The last change to the bookmarks is undone.")
                              : tr("There is nothing to undo."));
}

void Workspace::redo()
{
    m_current = canRedo() ? -1 : m_current;
    conclude(m_history.redo() ? tr("The change to the bookmarks is made again.")
                              : tr("There is nothing to redo."));
}

void Workspace::go(int index)
{
    if (!has(index))
        return;
    m_current = index;
    m_session.lesson()->close();
    m_session.director()->show(m_bookmarks[index].scene);
    m_session.announcer()->announce(text::paragraph(
        {tr("Bookmark %1 of %2: %3")
             .arg(text::number(index + 1), text::number(static_cast<double>(m_bookmarks.size())),
                  text::closed(m_bookmarks[index].name)),
         m_session.director()->summary()}));
}

QVariantList Workspace::recentFiles() const
{
    QVariantList list;
    for (const QString& path : m_session.preferences()->recentFiles())
        list << QVariant::fromValue(Listing{.name = path});
    return list;
}

bool Workspace::open(const QString& path)
{
    const Read<WorkspaceFile> file = io::readWorkspace(path);
    if (file)
        adopt(*file, path);
    else
        m_session.announcer()->complain(text::describe(file.error()));
    return file.has_value();
}

void Workspace::pickAndOpen()
{
    m_session.filePicker()->pickToOpen(tr("Open a workspace"),
                                       {tr("Workspaces (*.shardwise)"), tr("All files (*)")}, this,
                                       [this](const QString& path) { open(path); });
}

void Workspace::adopt(const WorkspaceFile& file, const QString& path)
{
    m_bookmarks = file.bookmarks;
    m_history.startFrom(m_bookmarks);
    m_current = -1;
    m_session.lesson()->close();
    m_session.director()->show(file.scene);
    settleOn(path);
    emit opened();
    conclude(tr("Opened %1, with %Ln bookmark(s).", nullptr, static_cast<int>(m_bookmarks.size()))
                 .arg(fileName()));
}

void Workspace::takeOver(const Workspace& before)
{
    m_path = before.m_path;
    m_bookmarks = before.m_bookmarks;
    m_saved = before.m_saved;
    m_digest = before.m_digest;
    m_history.startFrom(m_bookmarks);
    m_current = before.m_current;
    emit changed();
}

void Workspace::save()
{
    if (m_path.isEmpty())
        saveAs();
    else if (const QByteArray digest = digestOf(m_path); !digest.isEmpty() && digest != m_digest)
        emit changedOnDisk();
    else
        saveOnceRead(m_path);
}

void Workspace::saveOnceRead(const QString& path)
{
    const ClusterInput* input = m_session.cluster()->input();
    if (input->busy())
        connect(
            input, &ClusterInput::busyChanged, this, [this, path] { saveTo(path); },
            Qt::SingleShotConnection);
    else
        saveTo(path);
}

void Workspace::saveAs()
{
    m_session.filePicker()->pickToSave(tr("Save the workspace"), tr("Workspaces (*.shardwise)"),
                                       m_path.isEmpty() ? u"%1.%2"_s.arg(tr("workspace"), suffix) : m_path,
                                       this, [this](const QString& path) { saveOnceRead(path); });
}

bool Workspace::saveTo(const QString& path)
{
    // A lesson only borrows the screens.
    const Scene scene = m_session.lesson()->ownScene().value_or(m_session.director()->capture());
    if (const Read<void> written = io::writeWorkspace({.scene = scene, .bookmarks = m_bookmarks}, path);
        !written) {
        m_session.announcer()->complain(text::describe(written.error()));
        return false;
    }
    settleOn(path);
    conclude(tr("Saved %1.").arg(fileName()));
    emit saved();
    return true;
}

void Workspace::settleOn(const QString& path)
{
    m_path = QFileInfo(path).absoluteFilePath();
    m_saved = m_bookmarks;
    m_digest = digestOf(m_path);
    m_session.preferences()->addRecentFile(m_path);
}

} // namespace shardwise
