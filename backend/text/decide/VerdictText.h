#pragma once

#include "core/decide/Decision.h"

#include <QString>
#include <QStringList>

namespace shardwise::text {

/// "TP + PP + DP", without the axes of degree 1; or "Does not fit".
[[nodiscard]] QString headline(const Decision& decision);

/// The reason for the verdict, in a few plain sentences.
[[nodiscard]] QString explanation(const Decision& decision);

/// What should make a reader careful with this verdict. Often empty.
[[nodiscard]] QStringList cautions(const Decision& decision);

/// The overhead and its parts, as a sentence.
[[nodiscard]] QString overheadSentence(const Fit& fit);

/// The job and links behind the overhead estimate, and which are assumed. Requires a strategy that fits.
[[nodiscard]] QString assumptions(const Decision& decision);

/// The whole verdict as it is announced: the figures first, then the reasons.
[[nodiscard]] QString spokenVerdict(const Decision& decision);

/// The strategy's name, with a remark if the cost model finds that it fails.
[[nodiscard]] QString qualified(const QString& strategy, const FitCheck& fitCheck);

} // namespace shardwise::text
