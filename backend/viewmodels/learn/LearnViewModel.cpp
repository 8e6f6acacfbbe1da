#include "viewmodels/learn/LearnViewModel.h"

#include "text/Format.h"
#include "text/InputError.h"
#include "text/learn/ExerciseText.h"
#include "text/learn/Glossary.h"
#include "viewmodels/shell/Preferences.h"

#include <QSettings>

namespace shardwise {

LearnViewModel::LearnViewModel(const ScreenContext& context)
    : m_director(context.director),
      m_player(context.lesson),
      m_progress(context.progress),
      m_announcer(context.announcer),
      m_picker(context.filePicker),
      m_shelf(new LessonShelf(
          QFileInfo(context.preferences.settings().fileName()).dir().filePath(QStringLiteral("lessons")),
          m_director.formats(), m_progress, this)),
      m_homework(context.preferences.settings(), m_announcer, m_picker, this)
{
    connect(&m_progress, &Progress::changed, this, [this] {
        if (m_shown)
            m_records.refresh();
        emit changed();
    });
    connect(&m_records, &RecordList::resultWanted, this, &LearnViewModel::showResult);
    connect(&m_records, &RecordList::aboutToGoOn, &m_player, &LessonPlayer::leave);
    connect(m_shelf, &LessonShelf::changed, this, &LearnViewModel::changed);
    connect(m_shelf, &LessonShelf::failed, this,
            [this](const InputError& error) { m_announcer.complain(text::describe(error)); });
    connect(m_shelf, &LessonShelf::opened, this, [this](const Lesson& lesson) {
        m_announcer.dismissProblem();
        m_player.start(lesson);
    });
    connect(&m_player, &LessonPlayer::finished, this, &LearnViewModel::showResult);
    connect(&m_player, &LessonPlayer::moved, &m_results, &ResultsPage::close);
    connect(&m_selfCheck, &SelfCheck::finished, this, &LearnViewModel::showResult);
    connect(m_selfCheck.round(), &Round::changed, this, &Screen::stateChanged);
    connect(&m_homework, &Homework::pageChanged, this, [this] {
        if (m_homework.page() == Homework::Closed)
            return;
        m_results.close();
        if (m_selfCheck.active())
            m_selfCheck.stop();
    });
    connect(&m_selfCheck, &SelfCheck::asked, this, [this] {
        m_results.close();
        m_homework.close();
        if (m_shown)
            m_announcer.announce(summary());
    });
}

void LearnViewModel::showResult(const text::Result& result)
{
    m_director.setScreen(learnFormat().key);
    m_results.show(result);
}

void LearnViewModel::setShown(bool shown)
{
    m_shown = shown;
    if (!shown)
        return;
    m_records.refresh();
    m_selfCheck.rememberChoice();
    m_homework.refresh();
    // Build may have changed a program.
    m_homework.desk()->refresh();
}

QString LearnViewModel::nameOf(const KeptRound& round) const
{
    return SelfCheck::nameOf(round);
}

void LearnViewModel::goOn(const KeptRound& round)
{
    m_selfCheck.goOn(round);
}

QList<Frame> LearnViewModel::frames() const
{
    return m_selfCheck.active() ? QList<Frame>{{.name = QStringLiteral("Exercise"), .speech = summary()}}
                                : QList<Frame>();
}

QString LearnViewModel::summary() const
{
    if (m_results.active())
        return m_results.summary();
    if (m_homework.page() != Homework::Closed)
        return m_homework.summary();
    return m_selfCheck.active() ? m_selfCheck.summary()
                                : tr("Learn. %Ln lesson(s) and a self-check. Enter starts a lesson, and F4 "
                                     "opens the glossary.",
                                     nullptr, static_cast<int>(m_shelf->all().size()));
}

QString LearnViewModel::brief() const
{
    if (m_results.active() || m_homework.page() != Homework::Closed)
        return summary();
    return m_selfCheck.active() ? tr("%1. F2 reads the question.").arg(m_selfCheck.heading())
                                : tr("Enter starts the lesson.");
}

void LearnViewModel::retranslate()
{
    m_shelf->retranslate();
    emit m_results.changed();
    m_selfCheck.retranslate();
    m_homework.retranslate();
    m_records.refresh();
    if (m_player.active() && !m_shelf->isCopy(m_player.key())) {
        const QList<Lesson> lessons = m_shelf->all();
        if (const auto same = std::ranges::find(lessons, m_player.key(), &Lesson::key); same != lessons.end())
            m_player.reword(*same);
    }
    emit changed();
}

QList<LessonEntry> LearnViewModel::lessons() const
{
    QList<LessonEntry> list;
    for (const Lesson& lesson : m_shelf->all()) {
        const int steps = static_cast<int>(lesson.steps.size());
        const int reached = m_progress.stepOf(lesson);
        const bool finished = m_progress.isFinished(lesson);
        const bool begun = reached > 0 && reached < steps;
        const QString status = begun ? tr("Step %1 of %2").arg(text::number(reached + 1), text::number(steps))
                               : finished ? tr("Finished")
                                          : tr("%Ln step(s)", nullptr, steps);
        list << LessonEntry{.chapter = m_shelf->chapterAt(list.size()),
                            .title = lesson.title,
                            .summary = lesson.summary,
                            .status = status,
                            .begun = begun,
                            .finished = finished,
                            .removable = m_shelf->isCopy(lesson.key)};
    }
    return list;
}

QList<Listing> LearnViewModel::skills() const
{
    using enum Skill;
    static constexpr std::array asInTheLessons{
        Memory,  Activations, Collectives, Overlap,      Zero,        Layer,   Pipeline, Context,
        Experts, FindGroups,  LargestTp,   MemoryPerGpu, CrossSocket, SizeJob, Adapters, Serving};
    static_assert(asInTheLessons.size() == skillCount);
    QList<Listing> list;
    for (const Skill skill : asInTheLessons) {
        const Progress::Tally tally = m_progress.tallyOf(skill);
        list << Listing{
            .name = text::skillName(skill),
            .facts = tally.asked == 0
                         ? tr("Not tried")
                         : tr("%1 of %2 right").arg(text::number(tally.right), text::number(tally.asked))};
    }
    return list;
}

QList<Listing> LearnViewModel::glossary()
{
    QList<Listing> list;
    for (const auto& [term, meaning] : text::glossary())
        list << Listing{.name = term, .facts = meaning};
    return list;
}

void LearnViewModel::startLesson(int index)
{
    if (const QList<Lesson> lessons = m_shelf->all(); index >= 0 && index < lessons.size())
        m_player.start(lessons[index]);
}

void LearnViewModel::startNextLesson()
{
    const QList<Lesson> lessons = m_shelf->all();
    const auto next = std::ranges::find_if(
        lessons, [this](const Lesson& lesson) { return !m_progress.isFinished(lesson); });
    m_player.start(next != lessons.end() ? *next : lessons.front());
}

void LearnViewModel::openLesson(const QString& path)
{
    m_announcer.announce(tr("Reading the lesson."));
    m_shelf->open(path);
}

void LearnViewModel::openUrls(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls)
        paths << (url.isLocalFile() ? url.toLocalFile() : url.toString());
    if (!paths.isEmpty() && !m_homework.openFiles(paths))
        openLesson(paths.first());
}

void LearnViewModel::removeLesson(int index)
{
    const Lesson lesson = m_shelf->all().value(index);
    if (!m_shelf->isCopy(lesson.key))
        return;
    if (m_player.key() == lesson.key)
        m_player.leave();
    m_shelf->remove(lesson.key);
    m_announcer.announce(tr("Removed %1 from the list. Its file is untouched.").arg(lesson.title));
}

void LearnViewModel::pickLesson()
{
    m_picker->pickToOpen(tr("Open a lesson"), {tr("Lessons (*.json)"), tr("All files (*)")}, this,
                         [this](const QString& path) { openUrls({QUrl::fromLocalFile(path)}); });
}

void LearnViewModel::clearProgress()
{
    m_progress.clear();
    m_announcer.announce(tr("Your progress is cleared."));
}

} // namespace shardwise
