#include "viewmodels/learn/LessonPlayer.h"

#include "viewmodels/shell/Announcer.h"

namespace shardwise {

LessonPlayer::LessonPlayer(Director& director, Announcer& announcer, Progress& progress, QObject* parent)
    : QObject(parent), m_director(director), m_announcer(announcer), m_progress(progress)
{
    connect(&m_asker, &Asker::settled, this, [this] { show(step().answered); });
    connect(&m_asker, &Asker::marked, this, [this] {
        m_progress.keepFirstAnswer(m_lesson.id, m_index,
                                   {m_asker.answer(), m_asker.outcome() == Asker::Right});
    });
    connect(&director, &Director::screenChanged, this, [this] { setCloseUp(false); });
    connect(this, &LessonPlayer::activeChanged, &director, [this] { m_director.setBorrowed(active()); });
    connect(&m_asker, &Asker::said, &announcer, &Announcer::announce);
}

const LessonStep& LessonPlayer::step() const
{
    static const LessonStep none;
    return active() ? m_lesson.steps[m_index] : none;
}

ScreenPart LessonPlayer::pointed() const
{
    if (point().isEmpty())
        return {};
    const QList<ScreenPart> parts =
        std::ranges::find(m_director.formats(), step().scene.screen, &ScreenFormat::key)->parts();
    return *std::ranges::find(parts, point(), &ScreenPart::key);
}

QString LessonPlayer::speech() const
{
    return text::paragraph(
        {tr("Step %1 of %2: %3")
             .arg(text::number(m_index + 1), text::number(stepCount()), text::closed(stepTitle())),
         text()});
}

void LessonPlayer::start(const Lesson& lesson)
{
    if (!active())
        m_ownScene = m_director.capture();
    m_lesson = lesson;
    const int reached = m_progress.stepOf(lesson.id);
    m_index = reached < stepCount() ? reached : 0;
    emit activeChanged();
    goTo(m_index);
}

void LessonPlayer::reword(const Lesson& lesson)
{
    // A teacher's copy may have taken the lesson's id since it began.
    if (lesson.steps.size() != m_lesson.steps.size())
        return;
    m_lesson = lesson;
    m_asker.reword(step().question.value_or(text::Question()));
    emit changed();
}

void LessonPlayer::goTo(int index)
{
    if (!active() || index < 0)
        return;
    if (index >= stepCount()) {
        finish();
        return;
    }
    m_index = index;
    m_progress.reach(m_lesson.id, index);
    m_asker.ask(step().question.value_or(text::Question()));
    show(step().scene);
    emit changed();
    emit moved();
    m_announcer.announce(text::paragraph({speech(), m_asker.prompt()}));
}

void LessonPlayer::show(const Scene& scene)
{
    m_director.show(scene);
    m_closeUp = step().closeUp;
    emit closeUpChanged();
}

void LessonPlayer::setCloseUp(bool closeUp)
{
    if (closeUp)
        show(m_asker.isSettled() ? step().answered : step().scene);
    else if (std::exchange(m_closeUp, false))
        emit closeUpChanged();
}

QUrl LessonPlayer::closeUpSource() const
{
    const Screen& screen = m_director.current();
    return m_closeUp ? screen.sourceOf(screen.slideFor(point(), m_director.step()).name) : QUrl();
}

void LessonPlayer::finish()
{
    text::Result result{.title = title()};
    for (int index = 0; index < stepCount(); ++index) {
        if (const auto& question = m_lesson.steps[index].question)
            result.entries << text::Result::Entry{*question, m_progress.firstAnswer(m_lesson.id, index)};
    }
    m_progress.finish(m_lesson.id);
    m_director.show(*m_ownScene);
    close();
    emit finished(result);
}

void LessonPlayer::leave()
{
    if (!active())
        return;
    m_director.show(*m_ownScene);
    close();
    m_announcer.announce(tr("You have left %1. It will go on from this step.").arg(title()));
}

void LessonPlayer::close()
{
    if (!std::exchange(m_ownScene, std::nullopt))
        return;
    setCloseUp(false);
    emit activeChanged();
    emit changed();
}

} // namespace shardwise
