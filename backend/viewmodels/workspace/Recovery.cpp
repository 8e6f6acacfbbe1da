#include "viewmodels/workspace/Recovery.h"

#include "io/Causes.h"
#include "text/InputError.h"
#include "viewmodels/screen/Director.h"
#include "viewmodels/shell/Announcer.h"

#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace shardwise {

Recovery::Recovery(Workspace& workspace, Director& director, Announcer& announcer, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_director(director), m_announcer(announcer)
{
    connect(&workspace, &Workspace::edited, this, &Recovery::writeSoon);
    connect(&director, &Director::screenChanged, this, &Recovery::writeSoon);
    connect(&workspace, &Workspace::aboutToBeReplaced, this, [this] { letGo(false); });
    connect(&workspace, &Workspace::readEnded, this, &Recovery::takeOver);
    connect(&m_writer, &QFutureWatcherBase::finished, this, &Recovery::takeOutcome);
}

// NOLINTNEXTLINE(bugprone-exception-escape): it compares variants, none of which is ever valueless.
Recovery::~Recovery()
{
    m_workspace.finishSaving();
    letGo(true);
}

void Recovery::keepIn(const QString& folder, std::unique_ptr<Alarm> alarm)
{
    m_folder = folder;
    m_alarm = std::move(alarm);
}

std::vector<KeptCopy> Recovery::others() const
{
    return m_alarm ? KeptCopy::claimAllIn(m_folder) : std::vector<KeptCopy>();
}

void Recovery::goOn(const std::optional<Origin>& file)
{
    std::vector<KeptCopy> copies = others();
    const auto wanted = std::ranges::find_if(copies, [&file](const KeptCopy& copy) {
        return copy.note().open && (!file || copy.note().origin == *file);
    });
    m_starting = wanted != copies.end();
    if (m_starting)
        bringBack(std::move(*wanted));
    else if (file && std::ranges::any_of(copies, [&file](const KeptCopy& copy) {
                 return copy.note().origin.path == file->path;
             }))
        m_greeting = tr("Unsaved changes to this file are set aside, under Ctrl+B.");
}

void Recovery::bringBack(KeptCopy copy)
{
    // Mark the copy as closed first, so that if it crashes the program, the next start does not retry it.
    KeptCopy::Note note = copy.note();
    note.open = false;
    copy.setNote(note);
    m_workspace.resume(copy.workspace(), note.origin, note.modified);
    m_coming = std::move(copy);
}

void Recovery::takeOver(bool resumed)
{
    if (resumed)
        m_own = std::move(m_coming);
    m_coming.reset();
    if (!std::exchange(m_starting, false))
        return;
    m_wentOn = resumed;
    m_greeting = resumed ? tr("Your unsaved work is back.") : QString();
    m_director.forgetHistory();
}

void Recovery::writeSoon()
{
    if (m_alarm && !std::exchange(m_due, true) && !m_writing)
        m_alarm->set(200ms, [this] { write(); });
}

void Recovery::write()
{
    m_due = false;
    m_alarm->cancel();
    if (!m_workspace.hasUnsavedWork()) {
        if (m_own)
            std::exchange(m_own, std::nullopt)->remove();
        m_written.reset();
        m_failed = false;
        return;
    }
    const WorkspaceFile contents = m_workspace.contents();
    const Snapshot now{.contents = contents,
                       .note = {.origin = m_workspace.origin(),
                                .title = contents.scene.scenario.title(),
                                .modified = m_workspace.modified()}};
    if (now == m_written)
        return;
    if (!m_own)
        m_own = KeptCopy::makeIn(m_folder);
    if (!m_own) {
        fail({.source = m_folder, .cause = io::cause::noFolder()});
        return;
    }
    m_written = now;
    m_writing = true;
    m_writer.setFuture(QtConcurrent::run(&m_disk, [now, screens = m_director.formats(), &own = *m_own] {
        own.setNote(now.note);
        return writeWorkspace(now.contents, own.workspace(), screens);
    }));
}

void Recovery::takeOutcome()
{
    if (!m_writing || !m_writer.future().isFinished())
        return;
    m_writing = false;
    if (const Read<void> written = m_writer.result(); written)
        m_failed = false;
    else
        fail(written.error());
    if (std::exchange(m_due, false))
        writeSoon();
}

void Recovery::fail(const InputError& error)
{
    // The previous copy stays intact, and the next change retries the write.
    m_written.reset();
    if (!std::exchange(m_failed, true))
        m_announcer.complain(tr("Your unsaved work cannot be kept for the next start, so save it. %1")
                                 .arg(text::describe(error)));
}

void Recovery::waitForWrite()
{
    m_writer.waitForFinished();
    takeOutcome();
}

bool Recovery::keepNow()
{
    if (!m_alarm)
        return true;
    waitForWrite();
    // The user is waiting for this write, so report its failure even if an earlier one was reported.
    m_failed = false;
    write();
    waitForWrite();
    return !m_failed;
}

void Recovery::letGo(bool open)
{
    waitForWrite();
    const bool kept = m_workspace.isWorthKeeping();
    if (kept)
        keepNow();
    if (m_own && !kept) {
        m_own->remove();
    } else if (m_own) {
        KeptCopy::Note note = m_own->note();
        note.open = open;
        m_own->setNote(note);
    }
    m_own.reset();
    m_written.reset();
}

} // namespace shardwise
