#include "viewmodels/learn/LearnViewModel.h"

#include "text/ErrorText.h"
#include "text/ExerciseText.h"
#include "text/LearnText.h"

namespace shardwise {

LearnViewModel::LearnViewModel(LessonPlayer& player, Progress& progress, Announcer& announcer,
                               FilePicker* picker, QObject* parent)
    : QObject(parent), m_player(player), m_progress(progress), m_announcer(announcer), m_picker(picker)
{
    connect(&progress, &Progress::changed, this, &LearnViewModel::changed);
}

QVariantList LearnViewModel::lessons() const
{
    QVariantList list;
    for (const Lesson& lesson : m_lessons) {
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
    if (index >= 0 && index < m_lessons.size())
        m_player.start(m_lessons[index]);
}

bool LearnViewModel::openLesson(const QString& path)
{
    const Read<Lesson> lesson = io::readLesson(path);
    if (!lesson) {
        m_announcer.complain(text::describe(lesson.error()));
        return false;
    }
    m_announcer.dismissProblem();
    enlist(*lesson);
    m_player.start(*lesson);
    return true;
}

void LearnViewModel::enlist(const Lesson& lesson)
{
    m_opened << lesson;
    if (const auto same = std::ranges::find(m_lessons, lesson.id, &Lesson::id); same != m_lessons.end())
        *same = lesson;
    else
        m_lessons << lesson;
}

void LearnViewModel::takeOver(const LearnViewModel& before)
{
    for (const Lesson& lesson : before.m_opened)
        enlist(lesson);
    emit changed();
    if (before.m_player.active())
        m_player.start(*std::ranges::find(m_lessons, before.m_player.id(), &Lesson::id));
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
