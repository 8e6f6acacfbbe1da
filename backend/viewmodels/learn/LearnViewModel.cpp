#include "viewmodels/learn/LearnViewModel.h"

#include "text/ErrorText.h"
#include "text/learn/ExerciseText.h"
#include "text/learn/Glossary.h"
#include "viewmodels/common/Listing.h"

#include <QtConcurrentRun>

namespace shardwise {

LearnViewModel::LearnViewModel(const ScreenContext& context)
    : m_director(context.director),
      m_player(context.lesson),
      m_progress(context.progress),
      m_announcer(context.announcer),
      m_picker(context.filePicker)
{
    connect(&m_progress, &Progress::changed, this, &LearnViewModel::changed);
    connect(&m_reader, &QFutureWatcherBase::finished, this, &LearnViewModel::takeLesson);
    connect(m_selfCheck.round(), &Round::changed, this, &Screen::stateChanged);
    connect(&m_selfCheck, &SelfCheck::asked, this, [this] {
        if (m_shown)
            m_announcer.announce(summary());
    });
}

QList<Lesson> LearnViewModel::all() const
{
    if (m_builtIn.isEmpty())
        m_builtIn = builtInLessons(m_director.formats());
    QList<Lesson> lessons = m_builtIn;
    for (const Lesson& lesson : m_opened) {
        if (const auto same = std::ranges::find(lessons, lesson.id, &Lesson::id); same != lessons.end())
            *same = lesson;
        else
            lessons << lesson;
    }
    return lessons;
}

QString LearnViewModel::summary() const
{
    return m_selfCheck.active() ? m_selfCheck.summary()
                                : tr("Learn. %Ln lesson(s) and a self-check. Enter starts a lesson, and F4 "
                                     "opens the glossary.",
                                     nullptr, static_cast<int>(all().size()));
}

QString LearnViewModel::brief() const
{
    return m_selfCheck.active() ? tr("%1. F2 reads the question.").arg(m_selfCheck.heading())
                                : tr("Enter starts the lesson.");
}

void LearnViewModel::retranslate()
{
    // A teacher's lessons stay as they were read.
    m_builtIn.clear();
    m_selfCheck.retranslate();
    if (m_player.active()) {
        const QList<Lesson> lessons = all();
        m_player.reword(*std::ranges::find(lessons, m_player.id(), &Lesson::id));
    }
    emit changed();
}

QVariantList LearnViewModel::lessons() const
{
    QVariantList list;
    for (const Lesson& lesson : all()) {
        const int steps = static_cast<int>(lesson.steps.size());
        const int reached = m_progress.stepOf(lesson.id);
        const bool finished = m_progress.isFinished(lesson.id);
        const QString status = reached > 0 && reached < steps
                                   ? tr("Step %1 of %2").arg(text::number(reached + 1), text::number(steps))
                               : finished ? tr("Finished")
                                          : tr("%Ln step(s)", nullptr, steps);
        list << QVariant::fromValue(LessonEntry{
            .title = lesson.title, .summary = lesson.summary, .status = status, .finished = finished});
    }
    return list;
}

QVariantList LearnViewModel::skills() const
{
    QVariantList list;
    for (int index = 0; index < skillCount; ++index) {
        const auto skill = static_cast<Skill>(index);
        const Progress::Tally tally = m_progress.tallyOf(skill);
        list << QVariant::fromValue(Listing{
            .name = text::skillName(skill),
            .facts = tally.asked == 0
                         ? tr("Not tried")
                         : tr("%1 of %2 right").arg(text::number(tally.right), text::number(tally.asked))});
    }
    return list;
}

QVariantList LearnViewModel::glossary()
{
    QVariantList list;
    for (const auto& [term, meaning] : text::glossary())
        list << QVariant::fromValue(Listing{.name = term, .facts = meaning});
    return list;
}

void LearnViewModel::startLesson(int index)
{
    if (const QList<Lesson> lessons = all(); index >= 0 && index < lessons.size())
        m_player.start(lessons[index]);
}

void LearnViewModel::startNextLesson()
{
    const QList<Lesson> lessons = all();
    const auto next = std::ranges::find_if(
        lessons, [this](const Lesson& lesson) { return !m_progress.isFinished(lesson.id); });
    m_player.start(next != lessons.end() ? *next : lessons.front());
}

void LearnViewModel::openLesson(const QString& path)
{
    m_reading = true;
    m_announcer.announce(tr("Reading the lesson."));
    m_reader.setFuture(QtConcurrent::run(readLesson, path, m_director.formats()));
}

void LearnViewModel::takeLesson()
{
    m_reading = false;
    const Read<Lesson> lesson = m_reader.result();
    if (!lesson) {
        m_announcer.complain(text::describe(lesson.error()));
        return;
    }
    m_announcer.dismissProblem();
    m_opened << *lesson;
    m_player.start(*lesson);
}

void LearnViewModel::pickLesson()
{
    m_picker->pickToOpen(tr("Open a lesson"), {tr("Lessons (*.json)"), tr("All files (*)")}, this,
                         [this](const QString& path) { openLesson(path); });
}

void LearnViewModel::clearProgress()
{
    m_progress.clear();
    m_announcer.announce(tr("Your progress is cleared."));
}

} // namespace shardwise
