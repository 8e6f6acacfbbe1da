#pragma once

#include "io/homework/Corrections.h"
#include "io/homework/Inbox.h"

/// A class's hand-ins, marked afresh against the teacher's copy.
namespace shardwise::io {

struct TaskMark {
    bool right = false; ///< By the key.
    QString slip; ///< What went wrong, in the same words for all who did the same. Empty if it is not known.
    Correction correction;

    [[nodiscard]] bool earned() const { return correction.right.value_or(right); }
    [[nodiscard]] bool changed() const { return earned() != right; }
};

struct StudentMarks {
    HandIn handIn;
    QString file;
    QList<TaskMark> marks; ///< In the order of the tasks.
    int score = 0;
};

struct SlipCount {
    QString slip;
    QStringList students;
    bool blank = false; ///< Whether they gave no answer, which is not a slip.
};

struct MissedTask {
    int task = 0; ///< Its index.
    int missed = 0;
    QList<SlipCount> slips; ///< The commonest first. Unknown slips and blanks come last.

    /// Null if no slip is known.
    [[nodiscard]] const SlipCount* commonest() const
    {
        return slips.isEmpty() || slips.first().slip.isEmpty() || slips.first().blank ? nullptr
                                                                                      : &slips.first();
    }
};

struct Gradebook {
    Assignment assignment;
    QList<StudentMarks> students; ///< By name.
    QList<InputError> notCounted; ///< The source of each is a file. Those that are no hand-ins come last.
    QList<MissedTask> tasks;      ///< The most missed first.

    [[nodiscard]] double medianScore() const;
    /// Replaces the correction of one answer, and counts again.
    void correct(int student, int task, const Correction& correction);
};

[[nodiscard]] Gradebook markHandIns(const Assignment& teachersCopy, const QList<Delivery>& deliveries,
                                    const Corrections& corrections = {});

/// Runs a puzzle's program. The error is that of a line which cannot be read.
[[nodiscard]] Read<sim::Attempt> runProgram(const Puzzle& puzzle, const QString& program);

} // namespace shardwise::io
