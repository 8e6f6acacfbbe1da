#pragma once

#include "io/JsonFields.h"

#include <vector>

namespace shardwise {

enum class QuizMode { Explore, Predict, Challenge };

enum class Mark { Open, Right, Wrong, Shown };

/// How far a round of questions has come.
struct RoundState {
    int turn = 0;
    std::vector<Mark> earlier; ///< Of the questions before this one, in a round that keeps score.
    Mark mark = Mark::Open;
    int chosen = -1;     ///< The option, if one has been picked.
    QStringList answers; ///< As they were given, in a round that keeps score.

    bool operator==(const RoundState&) const = default;
};

/// A round that keeps score, with all that it takes to go on with it.
struct KeptRound {
    QString screen;
    QString topic; ///< As workspaces spell it. Empty on a screen that has none.
    int seed = 0;
    RoundState state;

    bool operator==(const KeptRound&) const = default;
};

/// The mode of a screen that asks questions about its figure.
struct QuizState {
    QuizMode mode = QuizMode::Explore;
    int seed = 1; ///< Of the challenge.
    RoundState round;

    bool operator==(const QuizState&) const = default;
};

void readQuiz(io::JsonFields& fields, QuizState& quiz);
void writeQuiz(const QuizState& quiz, QJsonObject& object);

/// A question that is named starts afresh, and one that is not stays as it is.
void readRound(io::JsonFields& fields, RoundState& round);
void writeRound(const RoundState& round, QJsonObject& object);

} // namespace shardwise
