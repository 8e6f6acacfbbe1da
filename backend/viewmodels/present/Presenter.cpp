#include "viewmodels/present/Presenter.h"

#include "text/Format.h"
#include "viewmodels/common/Playback.h"
#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/quiz/Round.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/workspace/Workspace.h"

using namespace Qt::StringLiterals;

namespace shardwise {

Presenter::Presenter(Director& director, LessonPlayer& lesson, Workspace& workspace, Announcer& announcer,
                     QObject* parent)
    : QObject(parent), m_director(director), m_lesson(lesson), m_workspace(workspace), m_announcer(announcer)
{
    connect(&workspace, &Workspace::opened, this, [this] {
        if (m_active)
            start(true);
    });
    connect(&workspace, &Workspace::visited, this, [this] {
        if (m_active)
            arrive();
    });
}

QUrl Presenter::source() const
{
    if (m_screen == nullptr)
        return {};
    return showsWords() ? QUrl(u"WordsSlide.qml"_s) : m_screen->sourceOf(m_slideName);
}

QObject* Presenter::viewModel() const
{
    return showsWords() ? static_cast<QObject*>(&m_lesson) : m_screen;
}

QString Presenter::heading() const
{
    if (m_cue == Cue::Question && asker() != nullptr)
        return asker()->prompt();
    return m_lesson.active() ? m_lesson.stepTitle() : m_bookmarkName;
}

void Presenter::start(bool fromFirstBookmark)
{
    m_active = true;
    m_blank = m_inputsShown = false;
    // This makes the window stop the screen's playback, so emit it before choosing the first slide.
    emit activeChanged();
    if ((fromFirstBookmark || m_director.current().slides().isEmpty()) && !m_workspace.bookmarks().isEmpty())
        m_workspace.go(0);
    arrive();
    if (m_lesson.active())
        goTo(0);
    m_announcer.append(keys());
}

QString Presenter::keys()
{
    return tr("Space goes on and Left goes back. I shows the inputs, B blanks the screen, and Esc leaves.");
}

QString Presenter::speech() const
{
    if (m_screen == nullptr)
        return {};
    if (showsWords())
        return m_lesson.speech();
    if (m_cue == Cue::Question && asker() != nullptr)
        return text::paragraph(
            {asker()->prompt(), asker()->given(), text::closed(asker()->options().join(tr("; or ")))});
    if (m_cue == Cue::Answer && asker() != nullptr)
        return text::paragraph({asker()->mark(), asker()->working()});
    if (m_lesson.active())
        return m_lesson.asks() ? tr("This is the figure. A question follows.") : m_screen->summary();
    return slides().value(m_index).speech;
}

void Presenter::describe()
{
    m_announcer.announce(text::paragraph({m_cue == Cue::Figure ? text::closed(heading()) : QString(),
                                          speech(), tr("Tab enters the figure."), keys()}));
}

void Presenter::stop()
{
    m_active = m_blank = m_inputsShown = false;
    m_screen = nullptr;
    emit activeChanged();
    emit changed();
    m_announcer.announce(tr("The presentation is over."));
}

void Presenter::setBlank(bool blank)
{
    m_blank = blank;
    emit changed();
    m_announcer.announce(blank ? tr("The screen is blank. Any key brings it back.")
                               : tr("The slide is back."));
}

void Presenter::setInputsShown(bool shown)
{
    m_inputsShown = shown;
    if (shown)
        m_sceneOfSlide = m_director.capture();
    else if (m_director.capture() != m_sceneOfSlide)
        arrive();
    emit changed();
    m_announcer.announce(shown ? tr("The inputs. Esc goes back to the slide.")
                               : m_director.current().summary());
}

QList<Presenter::Cue> Presenter::cues() const
{
    return m_lesson.asks() ? QList{Cue::Words, Cue::Figure, Cue::Question, Cue::Answer}
                           : QList{Cue::Words, Cue::Figure};
}

QList<Slide> Presenter::slides() const
{
    QList<Slide> all = m_director.current().slides();
    if (!m_workspace.bookmarks().isEmpty())
        all.removeIf(std::mem_fn(&Slide::aside));
    return all;
}

qsizetype Presenter::count() const
{
    if (m_lesson.active())
        return cues().size();
    const std::optional<int> most =
        m_bookmarkName.isEmpty() ? std::nullopt : m_workspace.bookmarks().value(m_workspace.current()).slides;
    return most ? std::min(slides().size(), m_first + *most) : slides().size();
}

Round* Presenter::quiz() const
{
    return m_lesson.active() ? nullptr : m_director.current().round();
}

const Asker* Presenter::asker() const
{
    if (m_lesson.asks())
        return m_lesson.asker();
    return quiz() != nullptr ? quiz()->asker() : nullptr;
}

void Presenter::show(Cue cue, const QString& slideName, const QString& sentence)
{
    m_cue = cue;
    m_screen = &m_director.current();
    m_slideName = slideName;
    emit changed();
    m_announcer.announce(sentence);
}

void Presenter::showScreen(Cue cue)
{
    const Slide slide = m_director.current().slideFor(m_lesson.point(), m_director.step());
    if (slide.step != m_director.step()) {
        const QString said = m_announcer.caption();
        m_director.goToStep(slide.step);
        m_announcer.announce(said);
    }
    m_index = m_lesson.active() ? cues().indexOf(cue) : std::max<qsizetype>(0, slides().indexOf(slide));
    show(cue, slide.name, cue == Cue::Question ? asker()->prompt() : QString());
    if (cue == Cue::Question)
        m_announcer.append(
            text::paragraph({asker()->given(), text::closed(asker()->options().join(tr("; or ")))}));
}

void Presenter::arrive()
{
    if (m_director.current().slides().isEmpty())
        m_director.setScreen(m_director.keys().constFirst());
    m_bookmarkName = m_workspace.shownBookmark();
    const bool settled = asker() != nullptr && asker()->isSettled();
    showScreen(settled ? Cue::Answer : quiz() != nullptr ? Cue::Question : Cue::Figure);
    m_first = std::min(m_index, firstSlideOfBookmark());
}

qsizetype Presenter::firstSlideOfBookmark() const
{
    if (m_bookmarkName.isEmpty())
        return m_index;
    Screen& screen = m_director.current();
    const int lastStep = screen.playback() != nullptr ? screen.playback()->lastStep() : 0;
    const int step = std::min(m_workspace.bookmarks()[m_workspace.current()].scene.step, lastStep);
    return std::max<qsizetype>(0, slides().indexOf(screen.slideFor({}, step)));
}

void Presenter::goTo(qsizetype index)
{
    m_index = index;
    if (!m_lesson.active()) {
        const Slide slide = slides().at(index);
        // If the step changes, the screen narrates it, so the slide's own speech is left out.
        const QString sentence = slide.step == m_director.step() ? slide.speech : QString();
        m_director.goToStep(slide.step);
        show(Cue::Figure, slide.name, sentence);
        return;
    }

    const Cue cue = cues().at(index);
    if (cue == Cue::Answer)
        m_lesson.asker()->showAnswer();
    else if (cue == Cue::Words || m_lesson.asker()->isSettled())
        m_lesson.goTo(m_lesson.stepIndex());
    if (cue == Cue::Words) {
        show(cue, u"Words"_s, m_lesson.speech());
        return;
    }
    showScreen(cue);
    if (cue == Cue::Figure)
        m_announcer.announce(speech());
}

void Presenter::nextInQuiz(Round& round)
{
    if (!round.asker()->isSettled()) {
        round.asker()->showAnswer();
    } else if (round.hasMore()
               || (!round.endsHere() && m_workspace.current() + 1 == m_workspace.bookmarks().size())) {
        round.next();
    } else {
        skip(1);
        return;
    }
    showScreen(round.asker()->isSettled() ? Cue::Answer : Cue::Question);
}

void Presenter::next()
{
    if (quiz() != nullptr)
        nextInQuiz(*quiz());
    else if (m_index + 1 < count())
        goTo(m_index + 1);
    else
        skip(1);
}

void Presenter::back()
{
    // Going back from the answer to a bookmark's prediction asks the question again.
    if (m_cue == Cue::Answer && !m_bookmarkName.isEmpty() && quiz() != nullptr
        && quiz()->outcomes().isEmpty()) {
        m_workspace.go(m_workspace.current());
        return;
    }
    // Showing the answer played the pass to another slide, so update the slide index first.
    if (quiz() != nullptr && m_cue == Cue::Answer)
        showScreen(Cue::Answer);
    const bool asking = quiz() != nullptr && m_cue == Cue::Question;
    const bool atBookmark =
        !m_lesson.active() && !m_bookmarkName.isEmpty() && m_workspace.current() > 0 && m_index == m_first;
    if (m_index > 0 && !atBookmark && !asking)
        goTo(m_index - 1);
    // Go to the last slide of the previous step or bookmark, so that Back retraces the way forward.
    else if (skip(-1) && quiz() == nullptr)
        goTo(count() - 1);
}

bool Presenter::skip(int offset)
{
    const int target = (m_lesson.active() ? m_lesson.stepIndex() : m_workspace.current()) + offset;
    if (target < 0 || target >= (m_lesson.active() ? m_lesson.stepCount() : m_workspace.bookmarks().size())) {
        m_announcer.announce(offset < 0 ? tr("This is the start.")
                                        : tr("That was the last slide. Esc leaves."));
        return false;
    }
    if (m_lesson.active()) {
        m_lesson.goTo(target);
        m_index = 0;
        show(Cue::Words, u"Words"_s);
    } else {
        m_workspace.go(target);
    }
    return true;
}

} // namespace shardwise
