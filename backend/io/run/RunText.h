#pragma once

#include "io/run/RunCheck.h"

/// The check of a user's run in words, for the window and the command line.
namespace shardwise::io {

/// Why it ran out of memory. It is all empty without such a message.
struct Diagnosis {
    QString headline;
    QString evidence;
    QString why;

    [[nodiscard]] QString sentences() const;
};

[[nodiscard]] Diagnosis diagnosisOf(const RunCheck& check);
/// Where the measured speed lies, and why it may be slow. Empty without one.
[[nodiscard]] QString speedSentences(const RunCheck& check);
/// What the run does that the estimate leaves out.
[[nodiscard]] QStringList unpricedNames(const RunCheck& check, const RunFix* tried = nullptr);
/// Only those that are keys of its files.
[[nodiscard]] QStringList unpricedKeys(const Reading& run);
/// Empty if there are none.
[[nodiscard]] QString unpricedSentence(const QStringList& names);
/// The memory and the time of the run, or of a fix to it.
[[nodiscard]] QString estimateSentences(const RunCheck& check, const RunFix* tried = nullptr);
/// What the user could add, so that less is missing.
[[nodiscard]] QString whatToAdd(const Reading& run, const QStringList& missing);
[[nodiscard]] QString fixTitle(const RunFix& fix, const PricedRun& before);
/// "7% faster", in tokens per second.
[[nodiscard]] QString speedChange(const RunFix& fix, const PricedRun& before);
/// Its memory and its speed.
[[nodiscard]] QString fixOutcome(const RunFix& fix, const PricedRun& before);
/// "train.yaml, line 12".
[[nodiscard]] QString lineName(const QString& file, int line);
/// Its line, or where its key is to be added.
[[nodiscard]] QString placeName(const RunEdit& edit);
[[nodiscard]] QString originName(const RunFact& fact, const Reading& run);

} // namespace shardwise::io
