#pragma once

#include <QStringList>

namespace shardwise::text {

/// A question ready to ask, whichever part of the engine made it.
struct Question {
    QString prompt;
    QString given;       ///< The facts that it takes to answer without the figure.
    QStringList options; ///< None where the answer is a typed number.
    double answer = 0;   ///< That number, or the right option's index.
    QString working;
};

} // namespace shardwise::text
