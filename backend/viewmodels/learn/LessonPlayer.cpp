#include "viewmodels/learn/LessonPlayer.h"

#include "scenes/deck/LessonDeck.h"
#include "text/Format.h"
#include "text/InputError.h"
#include "viewmodels/shell/Announcer.h"

namespace shardwise {

LessonPlayer::LessonPlayer(Director& director, Work& work, Announcer& announcer, Progress& progress,
                           QObject* parent)
    : QObject(parent), m_director(director), m_work(work), m_announcer(announcer), m_progress(progress)
{
    connect(&m_asker, &Asker::settled, this, [this] { show(step().answered); });
    connect(&m_asker, &Asker::marked, this, [this] {
        m_progress.keepFirstAnswer(m_lesson, m_index, {m_asker.answer(), m_asker.outcome() == Asker::Right});
    });
    connect(&director, &Director::screenChanged, this, [this] { setCloseUp(false); });
    connect(this, &LessonPlayer::activeChanged, &director, [this] { m_director.setBorrowed(active()); });

    connect(&m_asker, &Asker::changed, this, &LessonPlayer::veil);
    connect(this, &LessonPlayer::changed, this, &LessonPlayer::veil);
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
    if (!std::exchange(m_active, true))
        m_slideScene = m_work.isLent() ? std::optional(m_director.capture()) : std::nullopt;
    m_search.stop();
    m_lesson = lesson;
    const int reached = m_progress.stepOf(lesson);
    m_index = reached < stepCount() ? reached : 0;
    emit activeChanged();
    goTo(m_index);
    m_announcer.mention(tr("F9 goes to the figure and back."));
}

void LessonPlayer::reword(const Lesson& lesson)
{

    m_lesson = lesson;
    m_asker.reword(step().question.value_or(text::Question()));
    emit changed();
}

Deck LessonPlayer::deck() const
{
    return deckOf(m_lesson, m_director.formats());
}

void LessonPlayer::showOnSlide(const Slide& slide)
{
    if (slide.kind == Slide::Kind::Figure)
        m_work.lend(slide.scene, Work::Borrower::Lesson);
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
    m_finishing = false;
    m_progress.reach(m_lesson, index);
    m_search.startAt(index, m_lesson, m_director.formats());
    m_asker.ask(step().question.value_or(text::Question()));
    show(step().scene);
    present();
}

void LessonPlayer::present()
{
    emit changed();
    emit moved();
    repeat();
}

void LessonPlayer::repeat()
{
    m_announcer.announce(text::paragraph({speech(), m_asker.prompt()}));
}

void LessonPlayer::takeSearched(int index, const Read<LessonStep>& step)
{
    LessonStep& known = m_lesson.steps[index];
    known.unsearched.reset();
    if (step)
        known = *step;
    else
        known.text = text::describe(step.error());
    if (index == m_index) {
        m_asker.ask(known.question.value_or(text::Question()));
        present();
    }
    if (!step)
        m_announcer.complain(known.text);
    if (m_finishing)
        finish();
}

void LessonPlayer::show(const Scene& scene)
{
    m_work.lend(scene, Work::Borrower::Lesson);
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
    return m_closeUp ? screen.sourceOf(screen.frameFor(point(), m_director.step()).name) : QUrl();
}

void LessonPlayer::finish()
{
    if (std::ranges::any_of(m_lesson.steps, [](const LessonStep& each) {
            return each.unsearched && !each.questionKey.isEmpty();
        })) {
        if (!std::exchange(m_finishing, true))
            m_announcer.announce(tr("Your result comes once the lesson's searches have ended."));
        return;
    }
    text::Result result{.title = title(), .time = QDateTime::currentDateTime(), .lesson = m_lesson.id};
    for (int index = 0; index < stepCount(); ++index) {
        if (const auto& question = m_lesson.steps[index].question)
            result.entries << text::Result::Entry{*question, m_progress.firstAnswer(m_lesson, index)};
    }
    m_progress.records().keep(result);
    m_progress.finish(m_lesson);
    giveScreensBack();
    emit finished(result);
}

void LessonPlayer::leave()
{
    if (!active())
        return;
    giveScreensBack();
    m_announcer.announce(tr("You have left %1. It will go on from this step.").arg(title()));
}

void LessonPlayer::giveScreensBack()
{
    if (m_slideScene)
        m_work.lend(*m_slideScene, Work::Borrower::Slide);
    else
        m_work.giveBack();
    close();
}

void LessonPlayer::close()
{
    if (!std::exchange(m_active, false))
        return;
    m_search.stop();
    setCloseUp(false);
    emit activeChanged();
    emit changed();
}

} // namespace shardwise
