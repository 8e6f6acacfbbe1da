#pragma once

#include "core/cost/FrameworkProfile.h"

#include <string>

namespace shardwise {

class CostModel;

/// A question to a framework's rules.
struct RuleQuery {
    enum class Scope {
        Model,    ///< Can it train the model as shipped? If not, its layouts can still be priced.
        Job,      ///< Does it support the job's techniques on this GPU?
        Split,    ///< Can it run the layout, ignoring the schedule?
        Schedule, ///< Can it run the layout's micro-batches and chunks?
    };

    Scope scope = Scope::Model;
    const CostModel& costs;
    const Layout& layout;
    bool worded = false; ///< Whether to format the reason. A search skips that to save time.
};

/// All that the core knows of a framework.
struct FrameworkSpec {
    /// Limits the layouts that a search tries for this framework.
    struct Space {
        LayoutSettings usual{.zero = ZeroStage::Optimizer}; ///< Defaults, which its rules must accept.
        bool onlyReplicates = false;      ///< It has only DP, so families differ by ZeRO stage and recompute.
        bool needsCodeForPpAndEp = false; ///< PP and EP lack launch files: searched only if pinned.
        bool shardsPipelines = false;     ///< It routinely combines PP with ZeRO-2 or ZeRO-3.
        bool hasZeroOnOneGpu = false;     ///< ZeRO-1 makes a difference even without replicas.
    };

    std::string key; ///< As options and files spell it.
    std::string name;
    // A job that names no framework tries them in these orders, lowest first.
    int preTrainingRank = 100;
    int fineTuningRank = 100;
    bool trainsAdapters = false;
    bool impliesFineTuning = false;
    Space space;
    FrameworkProfile profile;
    /// Empty if no rule is broken. Otherwise the reason, as a translated UTF-8 sentence if the query is
    /// `worded`.
    std::optional<std::string> (*objection)(const RuleQuery&) = nullptr;
};

} // namespace shardwise
