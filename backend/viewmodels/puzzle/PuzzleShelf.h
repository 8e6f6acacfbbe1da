#pragma once

#include "io/puzzle/Puzzle.h"

namespace shardwise {

class Progress;

/// The puzzles, and the student's work on each. It is kept with the rest of their progress.
class PuzzleShelf {
public:
    explicit PuzzleShelf(Progress& progress) : m_progress(progress) {}

    /// The built-in puzzles, and then any others that have a program.
    [[nodiscard]] QList<io::Puzzle> all() const;
    /// The puzzle that was worked on last, or else the first.
    [[nodiscard]] io::Puzzle latest() const;

    [[nodiscard]] QString programOf(const io::Puzzle& puzzle) const;
    void keep(const io::Puzzle& puzzle, const QString& program);

    /// The solution counts as one more hint, after the last.
    [[nodiscard]] int hintsShown(const io::Puzzle& puzzle) const;
    void showHint(const io::Puzzle& puzzle);

    [[nodiscard]] bool isSolved(const io::Puzzle& puzzle) const;
    void markSolved(const io::Puzzle& puzzle);
    /// "Solved", "Begun" and the like.
    [[nodiscard]] QString statusOf(const io::Puzzle& puzzle) const;

private:
    Progress& m_progress;
};

} // namespace shardwise
