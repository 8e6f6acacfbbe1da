#include "viewmodels/quiz/Asker.h"

#include "io/TypedText.h"
#include "text/Format.h"

namespace shardwise {

void Asker::ask(text::Question question)
{
    m_question = std::move(question);
    m_chosen = -1;
    m_outcome = Open;
    m_problem.clear();
    emit changed();
    emit asked();
}

QString Asker::mark() const
{
    const int answer = static_cast<int>(m_question.answer);
    const QString right = options().value(answer, text::integer(answer));
    switch (m_outcome) {
    case Right: return tr("Right: %1.").arg(right);
    case Wrong: return tr("Not quite. The answer: %1.").arg(right);
    case Shown: return tr("The answer: %1.").arg(right);
    case Open: break;
    }
    return {};
}

void Asker::choose(int option)
{
    if (m_outcome != Open || option < 0 || option >= options().size())
        return;
    m_chosen = option;
    m_problem.clear();
    emit changed();
}

void Asker::check(const QString& typed)
{
    constexpr Range anyNumber{.least = -1e15, .most = 1e15};
    if (m_outcome != Open)
        return;
    if (options().isEmpty()) {
        if (const Read<double> number = io::readNumber(typed, anyNumber, {}))
            settle(*number == m_question.answer ? Right : Wrong);
        else
            complain(tr("Type a number, such as 12 or -3."));
    } else if (m_chosen < 0) {
        complain(tr("Choose an answer first."));
    } else {
        settle(m_chosen == m_question.answer ? Right : Wrong);
    }
}

void Asker::showAnswer()
{
    if (m_outcome == Open)
        settle(Shown);
}

void Asker::settle(Outcome outcome)
{
    m_outcome = outcome;
    m_problem.clear();
    emit changed();
    emit settled();
    emit said(text::paragraph({mark(), outcome == Right ? QString() : working()}));
}

void Asker::complain(const QString& problem)
{
    m_problem = problem;
    emit changed();
    emit said(problem);
}

} // namespace shardwise
