#include "viewmodels/present/Presenter.h"

#include "text/Format.h"
#include "viewmodels/deck/Markup.h"
#include "viewmodels/learn/LessonPlayer.h"
#include "viewmodels/shell/Announcer.h"
#include "viewmodels/workspace/Workspace.h"

namespace shardwise {

Presenter::Presenter(Director& director, LessonPlayer& lesson, Workspace& workspace, Announcer& announcer,
                     QObject* parent)
    : QObject(parent), m_director(director), m_lesson(lesson), m_workspace(workspace), m_announcer(announcer)
{
    connect(&m_stage, &SlideStage::said, &announcer, &Announcer::announce);
    connect(&m_stage, &SlideStage::changed, this, &Presenter::changed);
    connect(&workspace, &Workspace::opened, this, [this] {
        if (m_active)
            start(true);
    });
    connect(&workspace, &Workspace::visited, this, [this] {
        if (!m_active)
            return;
        takeDeck();
        goTo(m_workspace.current());
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (m_active && !m_lesson.active() && m_deck != m_workspace.deck()) {
            takeDeck();
            emit changed();
        }
    });
}

void Presenter::takeDeck()
{
    m_deck = m_lesson.active() ? m_lesson.deck() : m_workspace.deck();
    m_index = m_lesson.active() ? m_deck.sectionStarts().at(m_lesson.stepIndex()) : m_workspace.current();
}

void Presenter::begin()
{
    m_active = true;
    m_blank = m_inputsShown = false;
    m_stage.leave();
    // This makes the window stop the screen's playback, so emit it before choosing the first frame.
    emit activeChanged();
    takeDeck();
    m_clock.restart();
}

void Presenter::start(bool fromFirstSlide)
{
    begin();
    if (m_lesson.active()) {
        goTo(m_index);
    } else if (m_deck.size() > 0 && (fromFirstSlide || m_director.current().frames().isEmpty())) {
        goTo(0);
    } else if (m_workspace.showsCurrent()) {
        // Go on from the step at which the slide was left.
        const int step = m_director.step();
        goTo(m_index);
        while (m_director.step() < step && m_stage.advance()) {
        }
    } else {
        showScreen();
    }
    m_announcer.append(keys());
}

void Presenter::startAt(int index)
{
    m_lesson.leave();
    begin();
    if (m_deck.size() > 0)
        goTo(index);
    else
        showScreen();
    m_announcer.append(keys());
}

void Presenter::stop()
{
    const bool wasActive = std::exchange(m_active, false);
    m_blank = m_inputsShown = false;
    m_stage.leave();
    emit activeChanged();
    if (wasActive && m_lesson.active())
        m_lesson.goTo(m_deck.sectionOf(m_index));
    emit changed();
    m_announcer.announce(tr("The presentation is over."));
}

void Presenter::showScreen()
{
    m_offDeck = true;
    m_stage.enterScreen(
        {.reachesBack = true, .isLast = m_index + 1 >= m_deck.size(), .isAlone = m_deck.size() == 0});
    settle();
    m_announcer.announce(m_stage.speech());
}

void Presenter::goTo(int index)
{
    if (m_deck.size() == 0)
        return;
    m_index = std::clamp(index, 0, m_deck.size() - 1);
    m_offDeck = m_inputsShown = false;
    const Slide& slide = m_deck.slides.at(m_index);
    bool setAside = false;
    if (m_lesson.active())
        m_lesson.showOnSlide(slide);
    else
        setAside = m_workspace.reach(m_index);
    m_stage.enter(m_deck, m_index,
                  {.reachesBack = m_index == 0 && !slide.frames, .isLast = m_index + 1 == m_deck.size()});
    settle();
    m_announcer.announce(text::paragraph(
        {tr("Slide %1 of %2: %3")
             .arg(text::number(m_index + 1), text::number(m_deck.size()), text::closed(slide.title)),
         m_stage.speech(), m_stage.point(),
         setAside ? tr("What you had made is set aside, under Ctrl+B.") : QString()}));
}

void Presenter::settle()
{
    m_clock.plan(m_deck, m_index, m_shortPath);
    emit changed();
}

int Presenter::neighbour(int offset) const
{
    int index = m_offDeck && offset < 0 ? m_index : m_index + offset;
    while (m_shortPath && m_deck.has(index) && m_deck.slides[index].optional)
        index += offset;
    return index;
}

bool Presenter::skip(int offset)
{
    const int target = neighbour(offset);
    if (m_deck.has(target))
        goTo(target);
    else
        m_announcer.announce(offset < 0 ? tr("This is the start.")
                                        : tr("That was the last slide. Esc leaves."));
    return m_deck.has(target);
}

void Presenter::next()
{
    if (!m_stage.advance())
        skip(1);
}

void Presenter::back()
{
    if (m_stage.showsPrediction() && !m_offDeck) {
        goTo(m_index);
    } else if (!m_stage.retreat() && skip(-1)) {
        // Go to the last frame of the slide before, so that Back retraces the way forward.
        m_stage.goToLast();
    }
}

std::optional<Presenter::Page> Presenter::upcoming() const
{
    if (m_stage.hasMore())
        return m_offDeck ? std::nullopt : std::optional(Page{m_index, std::max(0, m_stage.frame() + 1)});
    return m_deck.has(neighbour(1)) ? std::optional(Page{neighbour(1), 0}) : std::nullopt;
}

QString Presenter::place() const
{
    if (m_offDeck || !m_deck.has(m_index))
        return tr("The screen");
    const QString slide = tr("Slide %1 of %2").arg(text::number(m_index + 1), text::number(m_deck.size()));
    const int section = m_deck.sectionOf(m_index);
    return section < 0
               ? slide
               : QStringLiteral("%1 · %2").arg(slide, m_deck.slides[m_deck.sectionStarts()[section]].section);
}

QString Presenter::keys()
{
    return tr("Space goes on and Left goes back. N gives the notes, F1 the other keys, and Esc leaves.");
}

void Presenter::describe()
{
    m_announcer.announce(
        text::paragraph({text::closed(place()), text::closed(m_stage.slide().title), m_stage.speech(),
                         m_stage.point(), tr("Tab enters the figure."), keys()}));
}

void Presenter::sayNotes()
{
    m_announcer.announce(text::paragraph(
        {m_stage.notes().isEmpty() ? tr("This slide has no notes.") : Markup(m_stage.notes()).spoken(),
         m_clock.speech()}));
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
    const bool edited = !shown && m_director.capture() != m_sceneOfSlide;
    m_sceneOfSlide = m_director.capture();
    if (edited)
        m_stage.followEdit();
    emit changed();
    m_announcer.announce(
        shown
            ? tr("The inputs. Esc goes back to the slide.")
            : text::paragraph({m_stage.speech(),
                               edited && !m_offDeck ? tr("R brings the slide back as it was.") : QString()}));
}

void Presenter::setShortPath(bool shortPath)
{
    m_shortPath = shortPath;
    settle();
    m_announcer.announce(shortPath ? tr("This is the short path, which skips some slides.")
                                   : tr("This is the long path, with every slide."));
}

} // namespace shardwise
