#pragma once

#include "core/decide/Decision.h"

#include <QString>
#include <QStringList>

namespace shardwise::text {

/// "TP + PP + DP", without the axes of degree 1; or "Does not fit".
[[nodiscard]] QString headline(const Decision& decision);

/// Why, in a few plain sentences.
[[nodiscard]] QString explanation(const Decision& decision);

/// What should make a reader careful with this verdict. Often empty.
[[nodiscard]] QStringList cautions(const Decision& decision);

/// The overhead and its parts, as a sentence.
[[nodiscard]] QString overheadSentence(const Fit& fit);

/// The job and the links that the overhead was priced for, and what of them is assumed. A strategy must fit.
[[nodiscard]] QString assumptions(const Decision& decision);

/// The whole verdict as it is announced: the figures first, then the reasons.
[[nodiscard]] QString spokenVerdict(const Decision& decision);

/// The name of what a rule picked, and that it fails if the cost model says so.
[[nodiscard]] QString qualified(const QString& strategy, const FitCheck& fitCheck);

} // namespace shardwise::text
