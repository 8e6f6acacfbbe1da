#include "viewmodels/quiz/Round.h"

#include "text/Format.h"

namespace shardwise {

namespace {

Asker::Outcome outcomeOf(Mark mark)
{
    switch (mark) {
    case Mark::Right: return Asker::Right;
    case Mark::Wrong: return Asker::Wrong;
    case Mark::Shown: return Asker::Shown;
    case Mark::Open: break;
    }
    return Asker::Open;
}

Mark markOf(Asker::Outcome outcome)
{
    switch (outcome) {
    case Asker::Right: return Mark::Right;
    case Asker::Wrong: return Mark::Wrong;
    case Asker::Shown: return Mark::Shown;
    case Asker::Open:
    case Asker::Missed: break;
    }
    return Mark::Open;
}

} // namespace

Round::Round(Wording wording, QObject* parent, Ending ending)
    : QObject(parent), m_wording(std::move(wording)), m_ending(ending)
{
    connect(&m_asker, &Asker::marked, this, [this] {
        if (m_length == endless || m_asker.answer().isEmpty())
            return;
        m_answers.resize(m_turn);
        m_answers << m_asker.answer();
    });
    connect(&m_asker, &Asker::changed, this, &Round::changed);
    connect(&m_asker, &Asker::settled, this, &Round::settled);
    connect(&m_asker, &Asker::said, this,
            [this](const QString& sentence) { emit said(text::paragraph({sentence, score()})); });
}

void Round::start(int length, const RoundState& from)
{
    m_length = length;
    m_turn = length == endless ? from.turn : std::min(from.turn, length - 1);
    m_earlier = from.earlier;
    m_answers = from.answers;
    // A file may leave out how the questions before went.
    m_earlier.resize(length == endless ? 0 : m_turn);
    std::ranges::replace(m_earlier, Mark::Open, Mark::Shown);
    m_asker.ask(m_wording(m_turn), outcomeOf(from.mark), from.chosen);
    emit asked();
}

void Round::stop()
{
    m_length.reset();
    m_turn = 0;
    m_earlier.clear();
    m_answers.clear();
    m_asker.ask({});
}

RoundState Round::state() const
{
    return {.turn = m_turn,
            .earlier = m_earlier,
            .mark = markOf(m_asker.outcome()),
            .chosen = m_asker.chosen(),
            .answers = m_answers};
}

void Round::retranslate()
{
    if (active())
        m_asker.reword(m_wording(m_turn));
}

QList<int> Round::outcomes() const
{
    QList<int> all(m_length.value_or(0), Asker::Open);
    std::ranges::transform(m_earlier, all.begin(), outcomeOf);
    if (!all.isEmpty())
        all[m_turn] = m_asker.outcome();
    return all;
}

QString Round::score() const
{
    const QList<int> all = outcomes();
    if (all.isEmpty() || all.contains(Asker::Open))
        return {};
    return tr("The round is over: %1 of %2 right.")
        .arg(text::number(static_cast<double>(all.count(Asker::Right))),
             text::number(static_cast<double>(all.size())));
}

void Round::next()
{
    if (!active() || !m_asker.isSettled())
        return;
    std::vector<Mark> marks = m_earlier;
    marks.push_back(markOf(m_asker.outcome()));
    if (m_length == endless || hasMore())
        start(*m_length, {.turn = m_turn + 1, .earlier = marks, .answers = m_answers});
    else
        emit finished();
}

} // namespace shardwise
