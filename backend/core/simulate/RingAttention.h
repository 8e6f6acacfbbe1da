#pragma once

#include "core/Units.h"
#include "core/simulate/StepFault.h"
#include "core/simulate/Trace.h"

#include <optional>

/// One head of causal attention on a sequence split across GPUs. The softmax uses 2^(query × key) instead of
/// e^(query × key), so that scores stay integers.
namespace shardwise::sim {

inline constexpr Range allowedTokens{.least = 1, .most = 32};
/// The numbers in a query, a key or a value.
inline constexpr int headWidth = 2;

enum class TokenOrder { Contiguous, Zigzag };

struct RingAttentionSetup {
    int gpus = 4;
    int tokens = 8;
    TokenOrder order = TokenOrder::Contiguous;
    int seed = 0;

    [[nodiscard]] int pieces() const { return order == TokenOrder::Zigzag ? 2 * gpus : gpus; }
    [[nodiscard]] int gpuOfPiece(int piece) const { return piece < gpus ? piece : pieces() - 1 - piece; }
};

[[nodiscard]] std::optional<fault::BadStep> faultOf(const RingAttentionSetup& setup);

/// A row is a token.
struct Sequence {
    Grid queries;
    Grid keys;
    Grid values;
};

/// Rounds count from 1, and there is one for each GPU.
class RingAttentionRun {
public:
    /// `faultOf(setup)` must be empty.
    explicit RingAttentionRun(const RingAttentionSetup& setup);

    [[nodiscard]] const RingAttentionSetup& setup() const { return m_setup; }
    [[nodiscard]] const Sequence& sequence() const { return m_sequence; }
    [[nodiscard]] const Trace& trace() const { return m_trace; }

    [[nodiscard]] RowSet queriesOn(int gpu) const;
    [[nodiscard]] RowSet keysOn(int gpu, int round) const;
    [[nodiscard]] int gpuOf(int query) const;
    /// The round in which `query` is scored against `key`.
    [[nodiscard]] int roundOf(int query, int key) const;
    /// 0 where it is masked.
    [[nodiscard]] int score(int query, int key) const;
    [[nodiscard]] int scoresIn(int gpu, int round) const;
    [[nodiscard]] int scoresOf(int gpu) const;
    [[nodiscard]] int mostScores() const;
    [[nodiscard]] int sentBefore(int gpu, int round) const;
    /// The query's running softmax sums after `round`: the numerators, then the denominator.
    [[nodiscard]] Numbers sumsAfter(int query, int round) const;
    /// The final numerators and denominator, in lowest terms.
    [[nodiscard]] Numbers output(int query) const;
    /// The number of tokens whose output differs from the single-GPU result.
    [[nodiscard]] int differences() const;

private:
    [[nodiscard]] const Event& eventOf(Action action, int gpu, int round) const;
    [[nodiscard]] const Block& writtenIn(int round, int gpu, Content content) const;

    RingAttentionSetup m_setup;
    Sequence m_sequence;
    Trace m_trace;
};

} // namespace shardwise::sim
