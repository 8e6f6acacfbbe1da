#pragma once

#include "core/serve/ServingModel.h"

/// Finds the layout to serve a model with. Both the window and the command line call this.
namespace shardwise {

/// Why a layout cannot be, or cannot run.
struct ServingFault {
    enum class Kind {
        GpusLeftOver,
        Nodes,
        Heads,
        KeyValueHeads,
        Vocabulary,
        Layers,
        Experts,
        ExpertGroup,
        /// The engine's kernels refuse the widths that TP leaves. Such a layout can still be priced.
        Kernel,
    };

    Kind kind = Kind::GpusLeftOver;
    ServingLayout layout;
    int number = 0;
    int divisor = 0;
};

[[nodiscard]] std::optional<ServingFault> faultOf(const ServingModel& served, const ServingLayout& layout);

/// A change after which some layout surely starts and holds every user, or else at least starts.
struct ServingRemedy {
    enum class Lever { Context, Cache, Weights, Gpus };

    std::vector<Lever> levers;
    Workload workload;
    int gpus = 0;
    ServingEstimate after;
};

struct ServingPlan {
    ServingModel served;
    /// Those that start come first, by the time of a request. The rest follow, the nearest miss first.
    std::vector<ServingEstimate> layouts;
    int recommended = 0;               ///< An index. If none starts it is the nearest miss.
    std::optional<ServingFault> fault; ///< Why there is no layout at all.

    [[nodiscard]] const ServingEstimate* best() const
    {
        return layouts.empty() ? nullptr : &layouts[recommended];
    }
    [[nodiscard]] bool servesAll() const
    {
        return best() != nullptr && best()->surelyStarts() && best()->holdsAll();
    }
};

/// It recommends a layout that holds every user, if one does. A layout that is tight, or that few measured
/// runs back, is recommended only if it is clearly quicker.
[[nodiscard]] ServingPlan planServing(const ServingModel& served);

/// Cheapest first: each lever that is enough alone, and else the cheapest that are together. Empty if the
/// plan serves all users.
[[nodiscard]] std::vector<ServingRemedy> remediesFor(const ServingPlan& plan);

} // namespace shardwise
