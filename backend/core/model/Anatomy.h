#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

namespace shardwise {

/// A number of values, sorted by what tensor parallelism does to them.
struct Width {
    double whole = 0;   ///< Every GPU has them. Sequence parallelism shares out their tokens instead.
    double cut = 0;     ///< Each GPU has its share.
    double grouped = 0; ///< Cut into no more pieces than the layer has groups, and repeated beyond that.

    [[nodiscard]] constexpr double total() const { return whole + cut + grouped; }

    constexpr Width& operator+=(const Width& other) { return *this = *this + other; }

    friend constexpr Width operator+(const Width& one, const Width& other)
    {
        return {one.whole + other.whole, one.cut + other.cut, one.grouped + other.grouped};
    }

    friend constexpr Width operator*(double times, const Width& width)
    {
        return {times * width.whole, times * width.cut, times * width.grouped};
    }
};

[[nodiscard]] constexpr Width uncut(double values)
{
    return {.whole = values};
}

[[nodiscard]] constexpr Width cut(double values)
{
    return {.cut = values};
}

/// What a matrix is for, which decides whether LoRA gives it an adapter.
enum class MatrixRole { QueryOrValue, Attention, Other, Router };

/// One matrix product. TP cuts at most one of its sides.
struct MatrixProduct {
    Width inputs;
    Width outputs;
    bool routed = false; ///< Each visit goes through its own expert's matrix.
};

/// Which of the earlier tokens a token attends to.
struct AttentionPattern {
    enum class Kind {
        Full,
        Sliding,  ///< The last few.
        Chunked,  ///< Those of its own chunk.
        Selected, ///< The few that an indexer picks.
    };

    Kind kind = Kind::Full;
    int tokens = 0;
    int stride = 1; ///< So many tokens are compressed into one key, and `tokens` counts such keys.

    [[nodiscard]] double keysIn(double sequence) const { return sequence / stride; }
    [[nodiscard]] bool isWindow() const { return kind == Kind::Sliding || kind == Kind::Chunked; }

    /// The most that one token sees.
    [[nodiscard]] double widest(double sequence) const
    {
        return kind == Kind::Full ? keysIn(sequence) : std::min<double>(tokens, keysIn(sequence));
    }

    /// The mean over a sequence, whose first tokens have few before them.
    [[nodiscard]] double mean(double sequence) const
    {
        const double most = widest(sequence);
        return kind == Kind::Chunked ? most / 2 : most - (most * most / (2 * keysIn(sequence)));
    }

    bool operator==(const AttentionPattern&) const = default;
};

/// Queries meeting keys.
struct Scores {
    double heads = 0;
    double queryWidth = 0; ///< Of all heads.
    double outputWidth = 0;
    Width keysAndValues;
    AttentionPattern pattern;
};

/// How tokens are sent to a layer's experts.
struct ExpertRouting {
    int experts = 0;
    int visits = 0; ///< Of each token.
    int width = 0;  ///< Of what is sent.
    double parametersEach = 0;
};

/// What one layer holds, and what it does to one token. Each kind of sublayer adds its own part, and all
/// counts, times and memory follow from the sum. Counts are doubles: exact up to 2^53, and they cannot
/// overflow.
struct Anatomy {
    struct Matrix {
        Width outputs;
        MatrixRole role = MatrixRole::Other;
    };

    int hidden = 0;
    int residual = hidden; ///< What it hands to the next layer.
    bool rotary = true;
    int groups = 1; ///< Such as key-value heads.

    Width parameters;                 ///< Without routed experts.
    Width matrices;                   ///< Those of the parameters that are in `products`.
    Width lookedUp;                   ///< Those that are in a table, and never multiplied.
    std::array<Width, 4> sidesByRole; ///< Inputs plus outputs of the matrices of each role.
    ExpertRouting routing;

    std::vector<MatrixProduct> products;
    std::vector<Scores> scores;
    Width scanned;   ///< Multiply-adds of a recurrence.
    Width exchanged; ///< Values that CP has to move for a recurrence to see whole sequences.
    int streams = 0; ///< Kernels that memory bandwidth bounds, with the values that they read and write.
    Width streamedForward;
    Width streamedBackward;
    int reductions = 0; ///< Times that TP adds up the hidden vector.

    Width kept;    ///< Values that the backward pass needs.
    Width unfused; ///< What kernels that are not fused keep besides.
    Width widest;  ///< The widest activation, whose gradients exist while the backward pass works on it.

    /// Matrices that read the same inputs, and so run as one product.
    void project(const Width& inputs, std::initializer_list<Matrix> sideBySide, bool bias = false);

    /// The last matrix of a sublayer, whose results TP adds up.
    void projectBack(const Width& inputs, MatrixRole role, bool bias = false);

    void stream(const Width& forward, const Width& backward);
};

} // namespace shardwise
