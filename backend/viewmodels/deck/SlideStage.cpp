#include "viewmodels/deck/SlideStage.h"

#include "text/Format.h"
#include "viewmodels/deck/Markup.h"
#include "viewmodels/deck/Pictures.h"
#include "viewmodels/quiz/Round.h"
#include "viewmodels/screen/Director.h"

using namespace Qt::StringLiterals;

namespace shardwise {

void SlideStage::enter(const Deck& deck, int index, Surroundings surroundings)
{
    m_slide = deck.slides[index];
    m_surroundings = surroundings;
    m_number = text::number(index + 1);
    m_section = m_slide.section.isEmpty()
                    ? QString()
                    : tr("Section %1 of %2").arg(deck.sectionOf(index) + 1).arg(deck.sectionStarts().size());
    begin();
}

void SlideStage::enterScreen(Surroundings surroundings)
{
    m_slide = {};
    m_surroundings = surroundings;
    m_number = m_section = QString();
    begin();
}

void SlideStage::followEdit()
{
    // The same frame stays up, even if the edit has sent a walk back to its start.
    const bool stays = m_screen == &m_director.current() && quiz() == nullptr && !m_frames.isEmpty();
    const Frame shown = m_frames.value(m_at);
    if (stays && m_director.step() == 0)
        m_director.goToStep(shown.step > 0 && shown.step == m_frames.last().step ? Scene::lastStep
                                                                                 : shown.step);
    const std::optional<int> frames =
        stays && m_slide.frames ? std::optional(std::max(1, *m_slide.frames - m_advanced)) : std::nullopt;
    m_slide = {.notes = m_slide.notes};
    m_slide.figure = stays ? shown.name : QString();
    m_slide.frames = frames;
    m_surroundings.reachesBack = true;
    begin();
}

void SlideStage::leave()
{
    m_director.setVeiled(false);
    m_slide = {.kind = Slide::Kind::Text};
    m_screen = nullptr;
}

void SlideStage::begin()
{
    m_picture = imageOf(m_slide.picture);
    m_director.setVeiled(m_slide.veiled);
    m_frames.clear();
    m_first = m_at = m_advanced = 0;
    m_screen = nullptr;
    if (isFigure()) {
        if (m_director.current().frames().isEmpty())
            m_director.setScreen(m_director.keys().constFirst());
        m_screen = &m_director.current();
        findFrame(m_slide.figure);
        m_first = m_at;
    }
    emit changed();
}

void SlideStage::findFrame(const QString& name)
{
    const QList<Frame> all = m_screen->frames();
    const Frame named{.name = name, .step = m_director.step()};
    const Frame wanted = all.contains(named) ? named : m_screen->frameFor(m_slide.part, named.step);
    m_frames = all;
    m_frames.removeIf(
        [&](const Frame& frame) { return frame.aside && !m_surroundings.isAlone && frame != wanted; });
    m_at = static_cast<int>(std::max<qsizetype>(0, m_frames.indexOf(wanted)));
    if (wanted.step != named.step)
        m_director.goToStep(wanted.step);
}

void SlideStage::showFrame(int index)
{
    m_advanced = index - m_first;
    m_at = index;
    const bool steps = m_frames[index].step != m_director.step();
    m_director.goToStep(m_frames[index].step);
    emit changed();
    if (!steps)
        emit said(speech());
}

Round* SlideStage::quiz() const
{
    return m_screen != nullptr ? m_screen->round() : nullptr;
}

bool SlideStage::showsPrediction() const
{
    return quiz() != nullptr && quiz()->asker()->isSettled() && quiz()->outcomes().isEmpty();
}

int SlideStage::lastFrame() const
{
    return std::min(static_cast<int>(m_frames.size()), m_first + m_slide.frames.value_or(Scene::lastStep))
           - 1;
}

bool SlideStage::hasMore() const
{
    if (const Round* round = quiz())
        return !round->asker()->isSettled() || round->hasMore()
               || (!round->endsHere() && m_surroundings.isLast);
    if (!isFigure())
        return isQuestion() && m_advanced == 0;
    return m_at < lastFrame();
}

bool SlideStage::advance()
{
    if (!hasMore())
        return false;
    if (isFigure() && quiz() == nullptr) {
        showFrame(m_at + 1);
        return true;
    }
    ++m_advanced;
    if (Round* round = quiz()) {
        if (round->asker()->isSettled())
            round->next();
        else
            round->asker()->showAnswer();
        findFrame({});
    }
    emit changed();
    emit said(speech());
    return true;
}

bool SlideStage::retreat()
{
    if (revealed()) {
        m_advanced = 0;
        emit changed();
        emit said(speech());
        return true;
    }
    const bool asking = quiz() != nullptr && !quiz()->asker()->isSettled();
    if (!isFigure() || asking || m_at <= (m_surroundings.reachesBack ? 0 : m_first))
        return false;
    showFrame(m_at - 1);
    return true;
}

void SlideStage::goToLast()
{
    if (!isFigure())
        advance();
    else if (quiz() == nullptr && hasMore())
        showFrame(lastFrame());
}

QUrl SlideStage::source() const
{
    return m_screen != nullptr ? m_screen->sourceOf(frameName()) : QUrl(u"TextSlide.qml"_s);
}

QObject* SlideStage::viewModel()
{
    return m_screen != nullptr ? static_cast<QObject*>(m_screen) : this;
}

QString SlideStage::heading() const
{
    return quiz() != nullptr && !quiz()->asker()->isSettled() ? quiz()->asker()->prompt() : m_slide.title;
}

QString SlideStage::speech() const
{
    if (const Asker* asker = quiz() != nullptr ? quiz()->asker() : nullptr) {
        return text::paragraph(asker->isSettled()
                                   ? QStringList{asker->mark(), asker->working()}
                                   : QStringList{asker->prompt(), asker->given(),
                                                 text::closed(asker->options().join(tr("; or ")))});
    }
    if (m_screen != nullptr) {
        // A search may have ended since the frames were listed.
        const QList<Frame> now = m_screen->frames();
        return text::paragraph({m_advanced == 0 ? Markup(beside()).spoken() : QString(),
                                now.value(now.indexOf(m_frames.value(m_at))).speech});
    }
    QStringList lettered;
    for (const QString& option : m_slide.options)
        lettered << text::closed(
            u"%1: %2"_s.arg(QChar(static_cast<char16_t>(u'A' + lettered.size())), option));
    if (revealed())
        return text::paragraph({tr("The answer."), lettered.value(m_slide.rightOption),
                                Markup(m_slide.answer).spoken(), point()});
    return text::paragraph(QStringList{Markup(m_slide.text).spoken(),
                                       pictureDescription().isEmpty()
                                           ? QString()
                                           : text::closed(tr("Picture: %1").arg(pictureDescription()))}
                           << lettered);
}

} // namespace shardwise
