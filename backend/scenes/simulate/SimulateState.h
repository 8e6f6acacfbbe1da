#pragma once

#include "core/simulate/Experiment.h"
#include "scenes/RoundState.h"
#include "scenes/ScreenFormat.h"

namespace shardwise {

/// What the user has made on Simulate. Each topic keeps its own settings.
struct Bench {
    sim::Topic topic = sim::Topic::Collectives;
    std::array<sim::Experiment, sim::topics.size()> experiments{
        sim::Experiment(sim::Topic::Collectives), sim::Experiment(sim::Topic::Zero),
        sim::Experiment(sim::Topic::Pipeline),    sim::Experiment(sim::Topic::Together),
        sim::Experiment(sim::Topic::Context),     sim::Experiment(sim::Topic::Experts)};
    int seed = 0;

    [[nodiscard]] const sim::Experiment& current() const { return experiments.at(static_cast<int>(topic)); }
    /// It goes to that experiment's topic.
    void show(const sim::Experiment& experiment)
    {
        topic = experiment.topic();
        experiments.at(static_cast<int>(topic)) = experiment;
    }

    bool operator==(const Bench&) const = default;
};

struct SimulateState {
    static constexpr Range allowedStepDuration{.least = 80, .most = 60'000};

    Bench bench;
    int stepDuration = 1000; ///< Milliseconds.
    QuizMode mode = QuizMode::Explore;
    int roundSeed = 1;
    RoundState round;

    bool operator==(const SimulateState&) const = default;
};

[[nodiscard]] io::Words<sim::Topic> topicWords();
[[nodiscard]] ScreenFormat simulateFormat();

} // namespace shardwise
