#pragma once

#include "core/learn/Exercises.h"
#include "scenes/RoundState.h"
#include "scenes/ScreenFormat.h"

namespace shardwise {

struct LearnState {
    std::optional<int> selfCheckSeed; ///< Set while a self-check is in progress.
    Subject subject = Subject::Topology;
    RoundState round;

    bool operator==(const LearnState&) const = default;
};

[[nodiscard]] io::Words<Subject> subjectWords();
[[nodiscard]] ScreenFormat learnFormat();

} // namespace shardwise
