#pragma once

#include "io/homework/Gradebook.h"

/// A gradebook as data and in words.
namespace shardwise::io {

[[nodiscard]] QJsonObject toJson(const Gradebook& book);
/// A row for each student.
[[nodiscard]] QString toCsv(const Gradebook& book);

/// "78 of 80 files count. The median is 6 of 8. Question 4 was missed most."
[[nodiscard]] QString marksSummary(const Gradebook& book);
/// "6 of 8".
[[nodiscard]] QString scoreOf(const StudentMarks& student);
/// "36 students: Only one layer is counted."
[[nodiscard]] QString slipSentence(const SlipCount& count);
/// The commonest slip, or why there is none.
[[nodiscard]] QString commonestSlip(const MissedTask& task);

/// An answer as a page shows it.
[[nodiscard]] QString shownAnswer(const text::Question& question, const GivenAnswer& given);
/// What a student is told about one task: whether it is right, their slip, the answer and its working.
[[nodiscard]] QStringList feedbackOn(const Task& task, const text::Question& question,
                                     const GivenAnswer& given, const TaskMark& mark);
/// Empty without a comment.
[[nodiscard]] QString commentSentence(const TaskMark& mark);

/// Writes a page for each student into a folder that exists.
[[nodiscard]] Read<void> writeFeedback(const Gradebook& book, const QString& folder);

} // namespace shardwise::io
