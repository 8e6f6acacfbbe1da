#pragma once

#include "core/cluster/Hardware.h"
#include "core/search/MemoryFit.h"
#include "core/serve/ServedLayer.h"
#include "core/serve/ServingRates.h"

namespace shardwise {

/// One GPU of the stage that has the least room.
struct ServingMemory {
    Bytes usable = 0; ///< The share of the GPU that the engine takes.
    Bytes weights = 0;
    Bytes working = 0; ///< The peak of a step, the libraries' buffers and the CUDA graphs.
    Bytes perRequest = 0;
    Bytes perLongest = 0;
    Bytes toStart = 0; ///< The least cache with which the engine starts.

    /// Negative if the weights and the working memory alone do not fit.
    [[nodiscard]] Bytes cache() const { return usable - weights - working; }
    [[nodiscard]] Bytes spare() const { return cache() - toStart; }
};

/// The parts of one step of a copy.
struct ServingStep {
    Seconds weights = 0; ///< Reading them, or multiplying by them if that takes longer.
    Seconds cache = 0;   ///< Reading it, and the attention of a prompt.
    Seconds traffic = 0;
    Seconds fixed = 0;
    // What the products and the reading of the weights would each take alone. They overlap.
    Seconds arithmetic = 0;
    Seconds reading = 0;

    [[nodiscard]] Seconds total() const { return weights + cache + traffic + fixed; }
};

struct ServingSpeed {
    double users = 0;   ///< Of all copies.
    double running = 0; ///< Those of them that do not wait.
    ServingStep decoding;
    Seconds perToken = 0;
    Seconds firstToken = 0;
    Seconds request = 0; ///< From sending it to its last token.
    double tokensPerSecond = 0;
};

struct ServingEstimate {
    ServingLayout layout;
    ServingMemory memory;
    FitVerdict verdict = FitVerdict::Fits;
    int mostRequests = 0; ///< The engine's limit on the requests that a copy runs at once.
    double usersHeld = 0; ///< How many users the caches of all copies hold.
    double longestHeld = 0;
    ServingSpeed speed; ///< If it does not start, as if the cache held every user.

    [[nodiscard]] bool starts() const { return verdict != FitVerdict::TooLarge; }
    [[nodiscard]] bool surelyStarts() const { return verdict <= FitVerdict::Tight; }
    [[nodiscard]] bool holdsAll() const { return usersHeld >= speed.users; }
};

/// Prices layouts of one workload on one cluster, as vLLM runs them. docs/serve.md has the formulas.
class ServingModel {
public:
    ServingModel(Model model, const Checkpoint& checkpoint, Hardware hardware, const Workload& workload,
                 const ServingRates& rates = {});

    [[nodiscard]] const Model& model() const { return m_model; }
    [[nodiscard]] const Checkpoint& checkpoint() const { return m_checkpoint; }
    [[nodiscard]] const Hardware& hardware() const { return m_hardware; }
    [[nodiscard]] const Workload& workload() const { return m_workload; }
    [[nodiscard]] ServingModel with(const Workload& workload) const
    {
        return {m_model, m_checkpoint, m_hardware, workload, m_rates};
    }
    [[nodiscard]] ServingModel on(const Hardware& hardware) const
    {
        return {m_model, m_checkpoint, hardware, m_workload, m_rates};
    }

    /// The checkpoint as it is served: in another format if the workload asks for one.
    [[nodiscard]] const Checkpoint& weights() const { return m_weights; }
    /// The workload's, or else 32,768 tokens if the model allows it, or what a request takes if that is more.
    [[nodiscard]] int context() const;
    [[nodiscard]] int mostTokens() const;

    [[nodiscard]] ServingEstimate estimate(const ServingLayout& layout) const;
    /// One token for each of `requests`, beside a prompt of that many tokens.
    [[nodiscard]] ServingStep stepOf(const ServingLayout& layout, double requests, double prompt) const;
    /// The speed of the same layout at each of these numbers of users.
    [[nodiscard]] std::vector<ServingSpeed> speedsOf(const ServingEstimate& estimate,
                                                     const std::vector<double>& users) const;

private:
    class Copy;

    [[nodiscard]] bool hasLargeDefaults() const;

    Model m_model;
    Checkpoint m_checkpoint;
    Checkpoint m_weights;
    Hardware m_hardware;
    Workload m_workload;
    ServingRates m_rates;
};

/// The layers of each stage, as vLLM deals them out: spare ones go to the stages before the last, backwards.
[[nodiscard]] std::vector<int> layersOfServingStages(int layers, int stages);

} // namespace shardwise
