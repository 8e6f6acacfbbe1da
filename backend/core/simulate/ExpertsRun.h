#pragma once

#include "core/simulate/Replay.h"
#include "core/simulate/StepFault.h"
#include "core/simulate/ToyExperts.h"

#include <optional>

namespace shardwise::sim {

struct ExpertsSetup {
    int gpus = 4;
    ExpertsSize size;
    Routing routing = Routing::Skewed;
    int seed = 0;

    [[nodiscard]] Span tokensOn(int gpu) const { return pieceOf(size.tokens, gpu, gpus); }
    [[nodiscard]] Span expertsOn(int gpu) const { return pieceOf(size.experts, gpu, gpus); }
    [[nodiscard]] int gpuOfToken(int token) const { return (((token + 1) * gpus) - 1) / size.tokens; }
    [[nodiscard]] int gpuOfExpert(int expert) const { return (((expert + 1) * gpus) - 1) / size.experts; }
};

[[nodiscard]] std::optional<fault::BadStep> faultOf(const ExpertsSetup& setup);

/// A token at one of its experts.
struct Visit {
    int token = 0;
    int expert = 0;
    int step = 0; ///< The step in which the expert processes the token.
    Numbers result;
};

/// A simulated MoE layer. Its steps are routing, the dispatch all-to-all, one turn per token on the busiest
/// GPU, the return all-to-all, and the sum of each token's results.
class ExpertsRun {
public:
    static constexpr int routeStep = 1;
    static constexpr int sendStep = 2;

    /// `faultOf(setup)` must be empty.
    explicit ExpertsRun(const ExpertsSetup& setup);

    [[nodiscard]] const ExpertsSetup& setup() const { return m_setup; }
    [[nodiscard]] const ToyExperts& layer() const { return m_layer; }
    [[nodiscard]] const Replay& replay() const { return m_replay; }
    [[nodiscard]] int returnStep() const { return m_replay.lastStep() - 1; }
    [[nodiscard]] int turns() const { return returnStep() - sendStep - 1; }

    /// Sorted by expert, then by token.
    [[nodiscard]] const std::vector<Visit>& visits() const { return m_visits; }
    [[nodiscard]] std::vector<Visit> visitsOf(int token) const;
    [[nodiscard]] bool travels(const Visit& visit) const
    {
        return m_setup.gpuOfToken(visit.token) != m_setup.gpuOfExpert(visit.expert);
    }
    [[nodiscard]] Numbers loads() const;
    [[nodiscard]] Numbers scores(int token) const { return rowOf(Content::Scores, token); }
    [[nodiscard]] Numbers output(int token) const { return rowOf(Content::Outputs, token); }
    /// The number of tokens whose output differs from the single-GPU result.
    [[nodiscard]] int differences() const;

private:
    [[nodiscard]] Numbers rowOf(Content content, int token) const;

    ExpertsSetup m_setup;
    ToyExperts m_layer;
    Replay m_replay;
    std::vector<Visit> m_visits;
};

} // namespace shardwise::sim
