#pragma once

#include "core/cluster/Hardware.h"
#include "core/cost/ModelState.h"
#include "core/decide/FitCheck.h"
#include "core/model/Model.h"

#include <array>
#include <optional>
#include <variant>
#include <vector>

namespace shardwise {

enum class WalkQuestion { FitsOneGpu, ZeroShardsIt, WeightsFitGroup };

inline constexpr std::array allQuestions{WalkQuestion::FitsOneGpu, WalkQuestion::ZeroShardsIt,
                                         WalkQuestion::WeightsFitGroup};

/// One of the three questions, with the numbers that answer it.
struct Check {
    WalkQuestion question = WalkQuestion::FitsOneGpu;
    LayoutSettings tried;
    ModelState need; ///< On each GPU.
    Bytes limit = 0;

    [[nodiscard]] bool answer() const { return need.total() <= limit; }
};

enum class Strategy { SingleGpu, Data, ZeroData, TensorData, TensorPipelineData };

/// The verdict when a strategy fits.
struct Fit {
    Strategy strategy = Strategy::SingleGpu;
    Layout layout;
    ModelState perGpu;
    Bytes perGpuOnLongestStage = 0; ///< Above the average where the stages do not divide the layers.
    bool lastResort = false;        ///< ZeRO-3 over slow links.
    FitCheck fitCheck;
};

/// The verdict when no strategy fits.
struct Shortfall {
    enum class Cause {
        Memory,    ///< All the GPUs together are too small.
        Division,  ///< Memory suffices, but no layout divides the GPU count.
        FewLayers, ///< Memory suffices, but even one layer a stage is too much for a GPU.
    };

    Cause cause = Cause::Memory;
    std::optional<int> minimumGpus; ///< The next larger count that fits.
    std::optional<int> fewerGpus;   ///< The next smaller count that fits; only for `Division`.
    std::vector<int> countsInDoubt; ///< Which of those two counts fail the cost model's check.
};

struct Decision {
    Model model;
    Hardware hardware;
    std::vector<Check> checks; ///< The questions that were asked, in order.
    std::variant<Fit, Shortfall> verdict;
    /// ZeRO-3 over all GPUs. Set if its state fits but question 2 rejected it because of slow links.
    std::optional<FitCheck> stageThree;

    [[nodiscard]] const Fit* fit() const { return std::get_if<Fit>(&verdict); }
    [[nodiscard]] const Shortfall* shortfall() const { return std::get_if<Shortfall>(&verdict); }
};

} // namespace shardwise
