#pragma once

#include "io/homework/HandIn.h"

/// The marks that a teacher changed, and their comments. It is a stored format: see docs/homework.md.
namespace shardwise::io {

struct Correction {
    static constexpr int longestComment = 1'000;

    QString student; ///< Only for those who read the file.
    std::optional<bool> right;
    QString comment;

    [[nodiscard]] bool isBlank() const { return !right && comment.isEmpty(); }
};

/// By `answerKey`.
using Corrections = QMap<QString, Correction>;

/// A digest of who gave which answer to which task. A later hand-in with another answer is marked afresh.
[[nodiscard]] QString answerKey(const HandIn& handIn, const Task& task);

/// The file beside a teacher's copy that holds its corrections.
[[nodiscard]] QString correctionsPath(const QString& teachersCopy);
[[nodiscard]] Read<Corrections> parseCorrections(const QString& text, const QString& source);
/// There are none if that file does not exist.
[[nodiscard]] Read<Corrections> readCorrections(const QString& teachersCopy);
/// Stores one, or removes it if it is blank. The others in the file stay, whoever wrote them.
[[nodiscard]] Read<void> storeCorrection(const QString& teachersCopy, const QString& key,
                                         const Correction& correction);
/// Adds the corrections of one teacher's copy to those of another.
[[nodiscard]] Read<void> copyCorrections(const QString& from, const QString& to);

} // namespace shardwise::io
