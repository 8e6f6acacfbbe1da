#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string_view>
#include <variant>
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

/// A kernel that memory bandwidth bounds, with the values that it reads and writes for each token.
struct Elementwise {
    Width forward;
    Width backward;
};

/// A recurrence along the sequence.
struct Recurrence {
    Elementwise traffic;
    Width multiplyAdds;
    Width exchanged; ///< The values that CP has to move for it to see whole sequences.
};

/// One step of a layer, for one token. Counts are doubles, which are exact up to 2^53 and cannot overflow.
struct LayerOperation {
    /// It has no kernel of its own, since it is fused into a neighbour.
    struct Fused {};

    std::string_view name; ///< As Megatron-LM or the model's paper names it, such as "qkv".
    std::variant<Fused, MatrixProduct, Scores, Elementwise, Recurrence> work;
    Width parameters;                 ///< Without those of routed experts.
    Width matrices;                   ///< Those of the parameters that it multiplies.
    Width lookedUp;                   ///< Those that are in a table, and never multiplied.
    std::array<Width, 4> sidesByRole; ///< The inputs plus the outputs of its matrices of each role.
    Width kept;                       ///< The values that the backward pass needs.
    Width unfused;                    ///< What it keeps besides, unless its kernel is fused.
    Width widest;         ///< Its activation, if the gradients of that are the largest of the backward pass.
    bool reduces = false; ///< TP adds up its result.

    LayerOperation& learns(const Width& values)
    {
        parameters += values;
        return *this;
    }
    LayerOperation& keeps(const Width& values, const Width& unlessFused = {})
    {
        kept += values;
        unfused += unlessFused;
        return *this;
    }
};

/// What the operations of a layer have in common.
struct LayerFrame {
    int hidden = 0;
    int residual = hidden; ///< What it hands to the next layer.
    bool rotary = true;
    int groups = 1; ///< Such as key-value heads.
    ExpertRouting routing;
};

/// The sum of a layer's operations, from which all counts, times and memory follow.
struct LayerTotals : LayerFrame {
    Width parameters;
    Width matrices;
    Width lookedUp;
    std::array<Width, 4> sidesByRole;
    std::vector<MatrixProduct> products;
    std::vector<Scores> scores;
    Width scanned; ///< The multiply-adds of recurrences.
    Width exchanged;
    int streams = 0; ///< The kernels that memory bandwidth bounds.
    Width streamedForward;
    Width streamedBackward;
    int reductions = 0;
    Width kept;
    Width unfused;
    Width widest;
};

/// A layer as its operations, in the order of the forward pass. Each kind of sublayer appends its own.
struct LayerOperations : LayerFrame {
    struct Matrix {
        Width outputs;
        MatrixRole role = MatrixRole::Other;
    };

    std::vector<LayerOperation> list;

    // Each returns the new operation, which stays valid until the next is added.
    LayerOperation& add(std::string_view name, const decltype(LayerOperation::work)& work = {});
    LayerOperation& stream(std::string_view name, const Width& forward, const Width& backward)
    {
        return add(name, Elementwise{forward, backward});
    }
    /// Matrices that read the same inputs, and so run as one product.
    LayerOperation& project(std::string_view name, const Width& inputs,
                            std::initializer_list<Matrix> sideBySide, bool bias = false);
    /// The last matrix of a sublayer, whose results TP adds up.
    LayerOperation& projectBack(std::string_view name, const Width& inputs, MatrixRole role,
                                bool bias = false);
    /// The function between an MLP's matrices.
    void activate(std::string_view name, const Width& values, bool gated);
    /// A short convolution along the sequence.
    void convolve(const Width& channels, int kernel, bool bias);
    /// A recurrence from `inputs` to `outputs`, and the gated norm after it, which is returned.
    LayerOperation& scan(const Width& inputs, const Width& outputs, const Width& multiplyAdds);

    [[nodiscard]] LayerTotals totals() const;
};

/// Marks a text for translation, since the core cannot translate it itself.
[[nodiscard]] constexpr const char* translatable(const char* /*context*/, const char* text)
{
    return text;
}

/// What a sublayer is, as people name it.
struct LayerFeature {
    std::string_view key;      ///< In JSON.
    const char* name = "";     ///< It follows "52 layers with".
    bool isInEveryRun = false; ///< No set of measured runs has to vouch for it.

    bool operator==(const LayerFeature& other) const { return key == other.key; }
};

} // namespace shardwise
