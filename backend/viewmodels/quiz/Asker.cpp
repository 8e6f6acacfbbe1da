#include "viewmodels/quiz/Asker.h"

#include "io/TypedText.h"
#include "text/Format.h"

#include <cmath>

namespace shardwise {

void Asker::ask(text::Question question, Outcome outcome, int chosen)
{
    m_chosen = chosen < question.options.size() ? chosen : -1;
    m_outcome = outcome;
    reword(std::move(question));
    emit asked();
}

void Asker::reword(text::Question question)
{
    m_question = std::move(question);
    m_problem.clear();
    emit changed();
    emit worded();
}

QString Asker::mark() const
{
    const QString right = text::rightAnswer(m_question);
    switch (m_outcome) {
    case Right: return tr("Right: %1.").arg(right);
    case Wrong: return tr("Not quite. The answer: %1.").arg(right);
    case Shown: return tr("The answer: %1.").arg(right);
    case Missed: return tr("Not quite. Try again, or show the answer.");
    case Open: break;
    }
    return {};
}

void Asker::choose(int option)
{
    if (isSettled() || option < 0 || option >= options().size())
        return;
    m_outcome = Open;
    m_chosen = option;
    m_problem.clear();
    emit changed();
}

void Asker::check(const QString& typed)
{
    constexpr Range anyNumber{.least = -1e15, .most = 1e15};
    if (isSettled() || prompt().isEmpty())
        return;
    if (options().isEmpty()) {
        QString digits = typed.trimmed();
        if (digits.endsWith(unit(), Qt::CaseInsensitive))
            digits.chop(unit().size());
        if (const Read<double> number = io::readNumber(io::fromLocalNumbers(digits), anyNumber, {}))
            settle(std::abs(*number - m_question.answer) <= m_question.tolerance ? Right : Wrong);
        else
            complain(unit().isEmpty() ? tr("Type a number, such as 12 or -3.")
                                      : tr("Type a number, in %1.").arg(unit()));
    } else if (m_chosen < 0) {
        complain(tr("Choose an answer first."));
    } else {
        settle(m_chosen == m_question.answer ? Right : Wrong);
    }
}

void Asker::tryAgain()
{
    if (m_outcome != Missed)
        return;
    m_outcome = Open;
    emit changed();
}

void Asker::showAnswer()
{
    if (!isSettled() && !prompt().isEmpty())
        settle(Shown);
}

void Asker::settle(Outcome outcome)
{
    m_outcome = outcome == Wrong && m_rule == WrongAnswer::MayTryAgain ? Missed : outcome;
    m_problem.clear();
    emit changed();
    if (isSettled())
        emit settled();
    emit said(text::paragraph(
        {mark(), outcome == Right && m_rule == WrongAnswer::Settles ? QString() : working()}));
}

void Asker::complain(const QString& problem)
{
    m_problem = problem;
    emit changed();
    emit said(problem);
}

} // namespace shardwise
