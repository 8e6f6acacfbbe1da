#include "viewmodels/quiz/Round.h"

#include "text/Format.h"
#include "viewmodels/learn/Records.h"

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

Round::Round(Wording wording, Records& records, QObject* parent, Ending ending)
    : QObject(parent), m_wording(std::move(wording)), m_records(records), m_ending(ending)
{
    connect(&m_asker, &Asker::marked, this, [this] {
        if (m_length == endless || m_asker.answer().isEmpty())
            return;
        m_answers.resize(m_turn);
        m_answers << m_asker.answer();
    });
    connect(&m_asker, &Asker::changed, this, &Round::changed);
    connect(&m_asker, &Asker::settled, this, &Round::keep);
    connect(&m_asker, &Asker::settled, this, &Round::settled);
    connect(&m_asker, &Asker::said, this,
            [this](const QString& sentence) { emit said(text::paragraph({sentence, score()})); });
}

void Round::startEndless(const RoundState& from)
{
    ask(endless, from);
}

void Round::start(int length, KeptRound round, const std::optional<RoundState>& from)
{
    m_kept = std::move(round);
    m_kept.state = from ? *from : m_records.placeIn(m_kept);
    // The records do not store an option that is selected but not yet submitted.
    const RoundState place = m_kept.state;
    if (place.mark == Mark::Open)
        m_kept.state.chosen = -1;
    ask(length, place);
}

void Round::keep()
{
    if (m_length == endless)
        return;
    m_records.forget(m_kept);
    m_kept.state = state();
    m_records.keep(m_kept);
}

void Round::ask(int length, const RoundState& from)
{
    m_length = length;
    m_turn = length == endless ? from.turn : std::min(from.turn, length - 1);
    m_earlier = from.earlier;
    m_answers = from.answers;
    // A file may omit the earlier questions' marks. Missing ones count as shown.
    m_earlier.resize(length == endless ? 0 : m_turn);
    std::ranges::replace(m_earlier, Mark::Open, Mark::Shown);
    m_asker.ask(m_wording.question(m_turn), outcomeOf(from.mark), from.chosen);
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
        m_asker.reword(m_wording.question(m_turn));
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
    if (m_length == endless || hasMore()) {
        ask(*m_length, {.turn = m_turn + 1, .earlier = marks, .answers = m_answers});
        keep();
    } else {
        finish();
    }
}

void Round::finish()
{
    text::Result result{
        .title = m_wording.title(m_kept), .seed = m_kept.seed, .time = QDateTime::currentDateTime()};
    for (int turn = 0; const int outcome : outcomes()) {
        result.entries << text::Result::Entry{
            m_wording.question(turn), text::FirstAnswer{m_answers.value(turn), outcome == Asker::Right}};
        ++turn;
    }
    m_records.keep(result);
    m_records.forget(m_kept);
    emit finished(result);
}

} // namespace shardwise
