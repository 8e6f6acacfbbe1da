#include "viewmodels/workspace/Workspace.h"

#include "io/TextFile.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "viewmodels/deck/Titles.h"
#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/shell/FilePicker.h"
#include "viewmodels/shell/Preferences.h"

#include <QFileInfo>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace shardwise {
namespace {

constexpr auto suffix = "shardwise"_L1;

bool sameContent(const Scene& one, const Scene& other)
{
    return one.scenario == other.scenario && one.states == other.states;
}

} // namespace

Workspace::Workspace(Director& director, Work& work, LessonPlayer& lesson, Announcer& announcer,
                     Preferences& preferences, FilePicker* picker, QObject* parent)
    : QObject(parent),
      m_director(director),
      m_work(work),
      m_lesson(lesson),
      m_announcer(announcer),
      m_preferences(preferences),
      m_picker(picker)
{
    connect(this, &Workspace::changed, this, &Workspace::edited);
    connect(&work, &Work::changed, this, &Workspace::edited);
    connect(&m_reader, &QFutureWatcherBase::finished, this, &Workspace::takeFile);
    connect(&m_writer, &QFutureWatcherBase::finished, this, &Workspace::takeSave);
    connect(&director, &Director::contentChanged, this, [this] {
        emit edited();
        saveWhenReady();
    });
}

void Workspace::markSaved()
{
    m_saved = holdings();
}

bool Workspace::holds(const Holdings& holdings) const
{
    const auto covers = [this](const QList<Scene>& all, const QList<Scene>& some) {
        return std::ranges::all_of(some, [&](const Scene& scene) { return m_work.isAmong(scene, all); });
    };
    const QList<Scene> now = m_work.scenes();
    return m_deck == holdings.deck
           && (now == holdings.scenes || (covers(holdings.scenes, now) && covers(now, holdings.scenes)));
}

bool Workspace::hasUnsavedWork() const
{
    return !m_saved || !holds(*m_saved);
}

bool Workspace::modified() const
{
    return m_origin.path.isEmpty() && m_saved ? m_deck != m_saved->deck : hasUnsavedWork();
}

void Workspace::setDiscarded(bool discarded)
{
    m_discarded = discarded ? std::optional(holdings()) : std::nullopt;
}

bool Workspace::isWorthKeeping() const
{
    return hasUnsavedWork() && !(m_discarded && holds(*m_discarded));
}

bool Workspace::showsCurrent() const
{
    const Scene now = m_director.capture();
    return m_deck.has(m_current) && m_shown && now.screen == m_deck.slides[m_current].scene.screen
           && sameContent(now, *m_shown);
}

QString Workspace::fileName() const
{
    return QFileInfo(m_origin.path).fileName();
}

QList<Listing> Workspace::listings() const
{
    return listingsOf(m_deck);
}

void Workspace::conclude(const QString& sentence)
{
    m_history.record(m_deck);
    m_announcer.dismissProblem();
    if (!sentence.isEmpty())
        m_announcer.announce(sentence);
    emit changed();
}

Slide Workspace::slideOfScreen(const QString& title) const
{
    return {.title = title, .scene = m_director.capture(), .frames = 1};
}

bool Workspace::add(const QString& title, const QString& figure)
{
    Slide slide = slideOfScreen(title.simplified());
    slide.figure = figure;
    if (io::plainText(slide.title).trimmed().isEmpty() || slide.title.size() > Slide::longestTitle) {
        m_announcer.complain(tr("Give the slide a title of up to %1 characters.").arg(Slide::longestTitle));
        return false;
    }
    const bool added = insert(slide);
    if (added)
        m_shown = slide.scene;
    return added;
}

bool Workspace::insert(const Slide& slide)
{
    Deck longer = m_deck;
    const int index = m_deck.has(m_current) ? m_current + 1 : m_deck.size();
    longer.slides.insert(index, slide);
    change(longer, index, tr("Added slide %1: %2").arg(text::number(index + 1), text::closed(slide.title)));
    return m_deck.size() == longer.size();
}

void Workspace::change(const Deck& deck, int current, const QString& sentence, bool amends)
{
    if (deck.size() > Deck::mostSlides || deck.pictureBytes() > Deck::mostPictureBytes) {
        m_announcer.complain(
            tr("A workspace holds up to %1 slides, with %2 of pictures.")
                .arg(text::number(Deck::mostSlides), text::smallMemory(Deck::mostPictureBytes)));
        return;
    }
    if (deck.slides.value(current).scene != m_deck.slides.value(m_current).scene)
        m_shown.reset();
    m_current = current;
    m_deck = deck;
    if (amends)
        m_history.amend(deck);
    conclude(sentence);
}

void Workspace::undo()
{
    choose(canUndo() ? -1 : m_current);
    conclude(m_history.undo() ? tr("The last change to the slides is undone.")
                              : tr("There is nothing to undo."));
}

void Workspace::redo()
{
    choose(canRedo() ? -1 : m_current);
    conclude(m_history.redo() ? tr("The change to the slides is made again.")
                              : tr("There is nothing to redo."));
}

void Workspace::choose(int index)
{
    if (std::exchange(m_current, index) != index)
        m_shown.reset();
    emit edited();
}

bool Workspace::reach(int index)
{
    choose(index);
    const Slide& slide = m_deck.slides.at(index);
    const bool shows = slide.kind == Slide::Kind::Figure;
    const bool setAside = shows && m_work.lend(slide.scene, Work::Borrower::Slide);
    // Close the lesson only after lending, or its scene would enter the user's undo history.
    if (shows) {
        m_lesson.close();
        m_shown = m_director.capture();
    } else {
        m_lesson.leave();
    }
    return setAside;
}

void Workspace::go(int index)
{
    if (!m_deck.has(index))
        return;
    const bool setAside = reach(index);
    m_announcer.announce(
        text::paragraph({tr("Slide %1 of %2: %3")
                             .arg(text::number(index + 1), text::number(m_deck.size()),
                                  text::closed(m_deck.slides.at(index).title)),
                         m_director.current().summary(),
                         setAside ? tr("What you had made is set aside, under Ctrl+B.") : QString()}));
    emit visited();
}

QList<Listing> Workspace::recentFiles() const
{
    QList<Listing> list;
    for (const QString& path : m_preferences.recentFiles())
        list << Listing{.name = path};
    return list;
}

void Workspace::read(const QString& path, const std::optional<Resuming>& resuming)
{
    // The file to read may be the one that is still being written.
    finishSaving();
    m_reading = true;
    m_announcer.announce(tr("Reading the workspace."));
    m_reader.setFuture(QtConcurrent::run([path, resuming, screens = m_director.formats()] {
        Read<WorkspaceFile> file = readWorkspace(path, screens);
        const Origin origin = resuming ? resuming->origin : file ? Origin::of(path) : Origin();
        return Reading{.file = std::move(file), .origin = origin, .resuming = resuming};
    }));
}

void Workspace::takeFile()
{
    const auto [file, origin, resuming] = m_reader.result();
    if (!file) {
        m_announcer.complain(text::describe(file.error()));
    } else if (resuming) {
        replace(*file, origin);
        m_saved = resuming->modified ? std::nullopt : std::optional(Holdings{.deck = m_deck});
        conclude(tr("Your work is back. It is not saved yet."));
    } else {
        adopt(*file, origin);
    }
    m_reading = false;
    emit readEnded(file && resuming);
}

void Workspace::pickAndOpen()
{
    m_picker->pickToOpen(tr("Open a workspace"), {tr("Workspaces (*.shardwise)"), tr("All files (*)")}, this,
                         [this](const QString& path) { open(path); });
}

void Workspace::replace(const WorkspaceFile& file, const Origin& origin)
{
    finishSaving();
    emit aboutToBeReplaced();
    m_origin = origin;
    m_discarded.reset();
    m_work.load(file);
    m_history.startFrom(m_deck);
    m_lesson.close();
    // If the saved scene matches a slide's, the lecture continues from that slide.
    m_current = -1;
    for (int index = 0; index < m_deck.size(); ++index) {
        const Slide& slide = m_deck.slides.at(index);
        if (slide.kind == Slide::Kind::Figure && slide.scene.screen == file.scene.screen
            && sameContent(slide.scene, file.scene) && (m_current < 0 || slide.scene.step <= file.scene.step))
            m_current = index;
    }
    m_shown = m_director.capture();
    markSaved();
    emit opened();
}

void Workspace::adopt(const WorkspaceFile& file, const Origin& origin)
{
    replace(file, origin);
    m_preferences.addRecentFile(origin.path);
    conclude(tr("Opened %1, with %Ln slide(s).", nullptr, m_deck.size()).arg(fileName()));
}

bool Workspace::openLecture()
{
    const bool kept = isWorthKeeping();
    replace(builtInLecture(m_director.formats()), {});
    choose(0);
    emit changed();
    return kept;
}

void Workspace::startAfresh()
{
    const bool kept = isWorthKeeping();
    replace({.scene = usualScene()}, {});
    conclude(text::paragraph({tr("This is a new workspace."),
                              kept ? tr("What you had made is set aside, under Ctrl+B.") : QString()}));
}

void Workspace::save()
{
    if (m_origin.path.isEmpty() && !m_saving)
        saveAs();
    else
        saveTo({});
}

void Workspace::saveAs()
{
    m_picker->pickToSave(tr("Save the workspace"), tr("Workspaces (*.shardwise)"),
                         m_origin.path.isEmpty() ? u"%1.%2"_s.arg(tr("workspace"), suffix) : m_origin.path,
                         this, [this](const QString& path) { saveTo(path); });
}

void Workspace::saveTo(const QString& path)
{
    if (!path.isEmpty() || !m_waitingSave)
        m_waitingSave = path;
    saveWhenReady();
}

void Workspace::saveWhenReady()
{
    if (m_waitingSave && !m_saving && !m_director.isPending())
        startSaving();
}

void Workspace::startSaving()
{
    const QString path = *std::exchange(m_waitingSave, std::nullopt);
    const Origin target = path.isEmpty() ? m_origin : Origin{.path = path};
    if (target.path.isEmpty())
        return;
    const WorkspaceFile file = m_work.contentsToSave();
    m_saving = holdings();
    m_writer.setFuture(QtConcurrent::run(&m_disk, saveUnlessChanged, file, target, m_director.formats()));
}

void Workspace::takeSave()
{
    if (!m_saving || !m_writer.future().isFinished())
        return;
    const Holdings written = *std::exchange(m_saving, std::nullopt);
    const Read<std::optional<Origin>> outcome = m_writer.result();
    if (!outcome) {
        m_announcer.complain(text::describe(outcome.error()));
    } else if (!*outcome) {
        emit changedOnDisk();
    } else {
        m_origin = **outcome;
        m_saved = written;
        m_preferences.addRecentFile(m_origin.path);
        conclude(tr("Saved %1.").arg(fileName()));
        emit saved();
    }
    saveWhenReady();
}

void Workspace::finishSaving()
{
    while (saving()) {
        if (!m_saving)
            startSaving();
        m_writer.waitForFinished();
        takeSave();
    }
}

} // namespace shardwise
