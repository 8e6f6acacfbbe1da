#pragma once

#include "core/cost/FrameworkProfile.h"

#include <string>

namespace shardwise {

class CostModel;

/// A question to a framework's rules.
struct RuleQuery {
    enum class Scope {
        Model, ///< Whether it can train the model as it is shipped. If not, its layouts can still be priced.
        Job,   ///< Whether it has the job's techniques on this GPU.
        Split, ///< Whether it runs the layout, apart from its schedule.
        Schedule, ///< Whether it runs the layout's micro-batches and chunks.
    };

    Scope scope = Scope::Model;
    const CostModel& costs;
    const Layout& layout;
    bool worded = false; ///< A search does not need the reason, and spares the time that wording takes.
};

/// All that the core knows of a framework.
struct FrameworkSpec {
    /// Which of its layouts a search goes through.
    struct Space {
        LayoutSettings usual{.zero = ZeroStage::Optimizer}; ///< For the settings that a user leaves out. It
                                                            ///< must not object to them.
        bool onlyReplicates = false; ///< It has no axis but DP, so ZeRO and recompute set its families apart.
        bool needsCodeForPpAndEp =
            false; ///< They have no launch files, so they are searched only if they are pinned.
        bool shardsPipelines = false; ///< Its pipelines take ZeRO-2 or ZeRO-3 as a matter of course.
        bool hasZeroOnOneGpu = false; ///< ZeRO-1 makes a difference even without replicas.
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
    /// Nothing if no rule is broken. Otherwise the reason as a translated sentence in UTF-8, if the query
    /// asks for one.
    std::optional<std::string> (*objection)(const RuleQuery&) = nullptr;
};

} // namespace shardwise
