#pragma once

#include "text/Format.h"

namespace shardwise::text {

/// A common wrong answer, and the feedback for it.
struct Slip {
    double answer = 0; ///< A number, or an option's index.
    QString remark;
};

/// A question ready to ask, whichever part of the engine made it.
struct Question {
    QString prompt;
    QString given;       ///< The facts needed to answer without seeing the figure.
    QStringList options; ///< None where the answer is a typed number.
    double answer = 0;   ///< That number, or the right option's index.
    QString working;
    // For a number that is measured rather than counted.
    QString unit;
    double tolerance = 0;
    QString answerText;
    // For a wrong answer.
    QString hint;
    QList<Slip> slips;
};

[[nodiscard]] inline QString rightAnswer(const Question& question)
{
    const int whole = static_cast<int>(question.answer);
    return question.answerText.isEmpty() ? question.options.value(whole, integer(whole))
                                         : question.answerText;
}

} // namespace shardwise::text
