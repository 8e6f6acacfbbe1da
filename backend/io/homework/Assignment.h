#pragma once

#include "core/learn/Exercises.h"
#include "io/puzzle/Puzzle.h"
#include "text/Question.h"

/// Homework as a teacher sets it. It is a stored format: see docs/homework.md.
namespace shardwise::io {

/// A question in the teacher's words. The students' copy has only what is asked, and the margin.
struct OwnQuestion {
    static constexpr int longestText = 2'000;
    static constexpr int longestOption = 200;
    static constexpr int mostOptions = 8;
    static constexpr int longestUnit = 20;
    static constexpr Range allowedAnswer{.least = -1e30, .most = 1e30};
    static constexpr Range allowedPercent{.least = 0, .most = 50};

    text::Question question;
};

/// One question of an assignment.
struct Task {
    /// Answers and drawn numbers go by it, so that questions can be moved or dropped after the hand-out.
    QString id;
    std::variant<ExerciseKind, Puzzle, OwnQuestion> content;

    [[nodiscard]] const Puzzle* puzzle() const { return std::get_if<Puzzle>(&content); }
    [[nodiscard]] QString title() const;
};

struct Assignment {
    static constexpr int version = 1;
    static constexpr int mostTasks = 40;
    static constexpr int longestTitle = 100;
    static constexpr Bytes largestFile = 2 * mebibyte;

    QJsonObject stored;
    QString id;
    QString title;
    QString instructions;
    bool hasKey = false; ///< Whether it is the teacher's copy.
    QList<Task> tasks;

    [[nodiscard]] QString key() const;
};

/// A question with one student's numbers.
struct PosedTask {
    text::Question question;
    std::optional<NodeTopology> node; ///< The link matrix that goes with it.
};

[[nodiscard]] Words<ExerciseKind> exerciseWords();

/// An assignment without questions, with an id of its own.
[[nodiscard]] QJsonObject blankAssignment();
[[nodiscard]] QString freshId();

/// Whether it calls itself one, even if it is damaged.
[[nodiscard]] bool isAssignmentFile(const QString& path);
[[nodiscard]] Read<Assignment> readAssignmentFile(const QString& path);
[[nodiscard]] Read<Assignment> readAssignment(const QJsonObject& object, const QString& source);
[[nodiscard]] Task readTask(JsonFields& fields, bool hasKey);

/// The same without answers, working, hints or solutions.
[[nodiscard]] QJsonObject studentsCopy(const Assignment& assignment);

/// A digest of these names that ignores letter case and spacing. It is the same in every release.
[[nodiscard]] QString keyOf(const QStringList& names);

[[nodiscard]] PosedTask pose(const Assignment& assignment, const Task& task, const QString& student);

} // namespace shardwise::io
