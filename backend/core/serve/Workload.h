#pragma once

#include "core/Units.h"

#include <optional>

namespace shardwise {

inline constexpr Range allowedServedTokens{.least = 1, .most = 1 << 24};
inline constexpr Range allowedContext{.least = 2, .most = 1 << 25};
inline constexpr Range allowedUsers{.least = 1, .most = 1 << 24};
inline constexpr Range allowedUtilization{.least = 0.05, .most = 1};
inline constexpr Range allowedServingDegree{.least = 1, .most = 1024};
/// At a higher share, a server has been seen to run out of memory while it warms up.
inline constexpr double usualUtilization = 0.92;

enum class WeightFormat { Bf16, Fp8, Int4, Mxfp4, Nvfp4 };
enum class CacheFormat { Bf16, Fp8 };
enum class Engine { Vllm, Sglang };

/// What a model's published files say of its weights, beyond their shape.
struct Checkpoint {
    WeightFormat format = WeightFormat::Bf16;
    int groupSize = 128;   ///< The 4-bit integers that share a scale.
    bool inBlocks = false; ///< Its FP8 has a scale for each block of 128 × 128.
    // Which matrices are quantised, beside those of the routed experts.
    bool attention = true;
    bool mlps = true;
    bool denseInFp8 = false; ///< Only the routed experts have `format`. The other quantised matrices are FP8.
    bool wideState = false;  ///< Recurrent layers keep their state in 32 bits.
    double visionParameters = 0;
    std::optional<int> longestContext;

    bool operator==(const Checkpoint&) const = default;
};

/// What is served, and to how many. Unset fields get defaults that suit the model and the GPU.
struct Workload {
    std::optional<WeightFormat> weights; ///< Unset: as the checkpoint has them.
    CacheFormat cache = CacheFormat::Bf16;
    Engine engine = Engine::Vllm;
    int prompt = 1000;
    int answer = 500;
    int users = 16;
    std::optional<int> context; ///< The longest request that the server accepts.
    double utilization = usualUtilization;
    std::optional<int> mostRequests; ///< In one step of one copy.
    std::optional<int> mostTokens;
    std::optional<int> tp;
    std::optional<int> pp;
    std::optional<int> ep;
    bool isPublic = false; ///< The server listens on every interface, and not only on loopback.

    [[nodiscard]] int length() const { return prompt + answer; }

    bool operator==(const Workload&) const = default;
};

/// A copy of the model takes TP × PP GPUs, and there are DP copies.
struct ServingLayout {
    int tp = 1;
    int pp = 1;
    int dp = 1;
    /// 1, or TP if each GPU holds whole experts, or TP × DP if the copies share one set of them.
    int ep = 1;

    [[nodiscard]] int gpusPerCopy() const { return tp * pp; }
    [[nodiscard]] int gpus() const { return tp * pp * dp; }
    [[nodiscard]] bool sharesExperts() const { return ep > tp; }

    bool operator==(const ServingLayout&) const = default;
};

} // namespace shardwise
