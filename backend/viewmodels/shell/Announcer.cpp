#include "viewmodels/shell/Announcer.h"

#include "text/Format.h"

#include <utility>

using namespace std::chrono_literals;

namespace shardwise {
namespace {

// Longer than a held key's repeat, and long enough for the screen reader to speak a change of focus first.
constexpr auto waitBeforeSpeaking = 250ms;
constexpr auto waitAfterFlood = 1500ms;

} // namespace

Announcer::Announcer(QObject* parent, std::unique_ptr<Alarm> alarm)
    : QObject(parent), m_alarm(std::move(alarm))
{
}

void Announcer::announce(const QString& sentence)
{
    if (sentence.isEmpty())
        return;
    m_mention.clear();
    m_unspoken.clear();
    append(sentence);
}

void Announcer::complain(const QString& problem)
{
    announce(problem);
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

void Announcer::appendResult(const QString& sentence)
{
    m_results << sentence;
    append(sentence);
}

void Announcer::dropResults()
{
    m_unspoken.removeIf([this](const QString& sentence) { return m_results.contains(sentence); });
}

void Announcer::mention(const QString& words)
{
    m_mention = words;
    speakSoon();
}

void Announcer::speakSoon()
{
    m_alarm->set(m_flooded ? waitAfterFlood : waitBeforeSpeaking, [this] {
        m_flooded = false;
        m_results.clear();
        const QString words =
            text::paragraph(QStringList{std::exchange(m_mention, {})} + std::exchange(m_unspoken, {}));
        if (!words.isEmpty())
            emit spoken(words);
    });
}

void Announcer::append(const QString& sentence)
{
    if (sentence.isEmpty())
        return;
    m_unspoken << sentence;
    speakSoon();

    if (sentence == caption())
        return;
    m_transcript.prepend(sentence);
    if (m_transcript.size() > transcriptLength)
        m_transcript.removeLast();
    emit captionChanged();
}

} // namespace shardwise
