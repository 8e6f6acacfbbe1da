#pragma once

#include "core/decide/Decision.h"

#include <QString>

namespace shardwise::text {

/// One question of the decision tree, worded for its card and for a screen reader.
struct WordedCheck {
    QString title;      ///< "Does it fit on one GPU?"
    QString purpose;    ///< What it compares, before there are numbers.
    QString arithmetic; ///< "7B parameters × 16 bytes", or why the question was skipped.
    QString need;       ///< "104 GiB".
    QString comparison; ///< "> 56".
    QString limit;      ///< "56 GiB usable".
    QString remark;     ///< What the numbers alone would hide. Usually empty.
    QString brief;      ///< The question and its answer in a few words.
    QString answer;     ///< The answer and its reason in full sentences.
};

/// Only the title and the purpose, which need no scenario.
[[nodiscard]] WordedCheck wordQuestion(WalkQuestion question);

/// Covers skipped questions too.
[[nodiscard]] WordedCheck wordCheck(const Decision& decision, WalkQuestion question);

/// "Question 2 of 3: Can ZeRO shard it?" for index 1.
[[nodiscard]] QString numberedQuestion(int index, int count, const QString& title);

} // namespace shardwise::text
