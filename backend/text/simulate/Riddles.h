#pragma once

#include "core/SeededRandom.h"
#include "core/simulate/CollectiveRun.h"
#include "core/simulate/ExpertsRun.h"
#include "core/simulate/Passes.h"
#include "core/simulate/RingAttention.h"
#include "text/Question.h"

/// The questions of Predict and Challenge. Each answer is read from the trace, and the turn picks the kind.
namespace shardwise::text {

struct Riddle {
    Question question;
    // The steps of the trace at which it is asked, and at which the answer shows.
    int asked = 0;
    int shown = 0;
};

[[nodiscard]] Riddle collectiveRiddle(const sim::CollectiveRun& run, bool byRound, int turn,
                                      SeededRandom& random);
[[nodiscard]] Riddle stepRiddle(const sim::StepRun& run, int turn, SeededRandom& random);
[[nodiscard]] Riddle ringRiddle(const sim::RingRun& run, int turn, SeededRandom& random);
[[nodiscard]] Riddle expertsRiddle(const sim::ExpertsRun& run, int turn, SeededRandom& random);
[[nodiscard]] Riddle pipelineRiddle(const sim::PipelineRun& pipeline, int turn, SeededRandom& random);

} // namespace shardwise::text
