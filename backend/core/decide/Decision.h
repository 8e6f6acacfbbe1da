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

enum class Question { FitsOneGpu, ZeroShardsIt, WeightsFitGroup };

inline constexpr std::array allQuestions{Question::FitsOneGpu, Question::ZeroShardsIt,
                                         Question::WeightsFitGroup};

/// One question of a walk, with the arithmetic that answers it.
struct Check {
    Question question = Question::FitsOneGpu;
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

/// The verdict when none does.
struct Shortfall {
    enum class Cause {
        Memory,    ///< All the GPUs together are too small.
        Division,  ///< Memory suffices, but the count splits into no layout.
        FewLayers, ///< Memory suffices, but even one layer a stage is too much for a GPU.
    };

    Cause cause = Cause::Memory;
    std::optional<int> minimumGpus; ///< The next larger count that fits.
    std::optional<int> fewerGpus;   ///< The next smaller one, where division is the cause.
    std::vector<int> countsInDoubt; ///< Those of the two whose layout the cost model does not run.
};

struct Decision {
    Model model;
    Hardware hardware;
    std::vector<Check> checks; ///< The questions that were asked, in order.
    std::variant<Fit, Shortfall> verdict;
    /// ZeRO-3 over all the GPUs, where its state fits and question 2 passed it over for its slow links.
    std::optional<FitCheck> stageThree;

    [[nodiscard]] const Fit* fit() const { return std::get_if<Fit>(&verdict); }
    [[nodiscard]] const Shortfall* shortfall() const { return std::get_if<Shortfall>(&verdict); }
};

} // namespace shardwise
