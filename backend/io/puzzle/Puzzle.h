#pragma once

#include "core/puzzle/Attempt.h"
#include "io/JsonFields.h"
#include "io/puzzle/ProgramText.h"

/// A puzzle for Build. It is a stored format: see docs/build.md.
namespace shardwise::io {

struct Puzzle {
    /// The id of a built-in puzzle, or else the whole puzzle. It is what a workspace keeps.
    QJsonValue stored;
    QJsonObject definition; ///< As in its file.
    QString id;
    QString title;
    QString brief;
    QString topic;    ///< The key of the topic that it belongs to, or empty.
    QString lesson;   ///< The id of the lesson that leads to it, or empty.
    QString homework; ///< Names the answer that its program is, if it was opened from an assignment.
    PuzzleRules rules;
    std::vector<sim::Goal> goals;
    QStringList hints;
    QString start;
    QString solution; ///< A teacher may leave it out.

    [[nodiscard]] bool isBuiltIn() const { return stored.isString(); }
};

[[nodiscard]] Words<sim::Measure> measureWords();

/// Those that ship with the program, in teaching order and in the installed language.
[[nodiscard]] QList<Puzzle> builtInPuzzles();

[[nodiscard]] Read<Puzzle> readPuzzleFile(const QString& path);
/// Reads `Puzzle::stored`.
[[nodiscard]] Read<Puzzle> readPuzzle(const QJsonValue& stored, const QString& source);

/// Its definition without hints and solution.
[[nodiscard]] QJsonObject withoutHelp(const Puzzle& puzzle);
/// The puzzle without help, as the answer that `slot` names.
[[nodiscard]] Puzzle asHomework(const Puzzle& puzzle, const QString& slot);

/// The textbook's program for this setup, with every card allowed and no limits.
[[nodiscard]] Puzzle freePuzzle(const sim::StepSetup& setup, const QString& title, const QString& topic);

} // namespace shardwise::io
